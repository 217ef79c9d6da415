#pragma once

#include "ui/widgets/Surroundings.h"

#include <QWidget>

class QPushButton;
class QToolButton;

namespace fairteams {

class Document;

/// Gives the class a logo, or takes it away.
class LogoChooser : public QWidget
{
    Q_OBJECT

public:
    LogoChooser(Document* document, Surroundings surroundings, QWidget* parent = nullptr);

signals:
    /// A file was tried. The problem is empty if it became the logo.
    void tried(const QString& problem);

private:
    void choose();
    void store(const QByteArray& logo);
    void followDocument();

    Document* m_document;
    Surroundings m_surroundings;
    QPushButton* m_choose;
    QToolButton* m_remove;
};

} // namespace fairteams
