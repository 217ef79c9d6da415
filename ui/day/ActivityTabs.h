#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QPushButton;
class QTabBar;

namespace fairteams {

class ActivityForm;
class Popover;

/// A tab for each activity, in the order of the day, and the way to the day. Hidden while the class has only one.
class ActivityTabs : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityTabs(Document* document, QWidget* parent = nullptr);

    /// Adds an activity, opens it, and asks for its name.
    void addActivity();

signals:
    void refused(const QString& reason);
    void dayWanted();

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
