#pragma once

#include <QWidget>

class QToolButton;

namespace fairteams {

/// A heading that folds its content away.
class Section : public QWidget
{
    Q_OBJECT

public:
    Section(const QString& name, QWidget* content, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setOpen(bool open);

signals:
    void toggled(bool open);

private:
    QToolButton* m_heading;
};

} // namespace fairteams
