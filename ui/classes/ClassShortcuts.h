#pragma once

#include <QWidget>

class QToolButton;

namespace fairteams {

/// A button for each saved class, as many as there is room for, so that changing class is one click. The switcher's
/// menu has them all.
class ClassShortcuts : public QWidget
{
    Q_OBJECT

public:
    explicit ClassShortcuts(QString dataFolder, QWidget* parent = nullptr);

    /// Lists the folder again, and marks the class at this path.
    void refresh(const QString& openPath);

signals:
    void classPicked(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QString m_dataFolder;
    std::vector<QToolButton*> m_buttons;
};

} // namespace fairteams
