#pragma once

#include "ui/common/Surroundings.h"
#include "ui/document/DrawControl.h"

#include <QWidget>

class QScrollArea;

namespace fairteams {

class RosterPanel;
class RulesPanel;
class Section;

/// The left side of the window: people, rules and options, over the button that creates the teams.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    /// `create` is the action of the big button, and `redraw` the one that redraws on every change.
    Sidebar(Document* document, DrawControl* draws, const Surroundings& surroundings, QAction* create, QAction* redraw,
            QWidget* parent = nullptr);

    RosterPanel* roster() const { return m_roster; }

private:
    void showRuleCount();
    void pointOut(const Problem& problem);

    Document* m_document;
    RosterPanel* m_roster;
    RulesPanel* m_rules;
    Section* m_rulesSection;
    QScrollArea* m_scroll;
};

} // namespace fairteams
