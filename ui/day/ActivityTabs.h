#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QPushButton;
class QTabBar;

namespace fairteams {

class ActivityForm;
class Popover;

/// A tab for each activity, and the button that plans them together. Hidden while the class has only one.
class ActivityTabs : public QWidget
{
    Q_OBJECT

public:
    ActivityTabs(Document* document, QAction* planDay, QWidget* parent = nullptr);

    /// Adds an activity, opens it, and asks for its name.
    void addActivity();

signals:
    void refused(const QString& reason);

private:
    void follow();
    void editCurrent();
    void add(const QString& undoText, Result<ActivityId> (*make)(Class&, ActivityId));

    Document* m_document;
    QTabBar* m_tabs;
    QWidget* m_edit;
    ActivityForm* m_form;
    Popover* m_popover;
};

} // namespace fairteams
