#pragma once

#include "core/view/GoalChips.h"
#include "ui/teams/settings/OptionForm.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace fairteams {

class Chip;
class Popover;
class RulesPanel;

/// One line of chips: each goal, the rules, and "Add a goal". A chip opens its own small editor.
class ChipBar : public OptionForm
{
    Q_OBJECT

public:
    explicit ChipBar(Document* document, QWidget* parent = nullptr);

    /// `verdict` is that of the round on screen, as far as it may be shown; null before the first draw. With
    /// `searched`, the teams are as a draw left them.
    void showStandings(int round, const Verdict* verdict, bool searched = false);

    /// Opens the rules, and marks those that a refused draw names.
    void pointOut(const Problem& problem);

signals:
    /// The people whom the open chip is about; nobody once it is closed.
    void pointedAt(const fairteams::People& people);

private:
    QWidget* makeGoalEditor();
    Chip* chipAt(int position);
    void openGoal(int position);
    void openWishes();
    void followOpenGoal();
    void fillGoalEditor();
    void offerGoals();
    void apply(const OptionsEdit& edit);

    std::vector<GoalChip> m_goals;
    GoalChip m_rulesContent;
    int m_openAt = 0;
    GoalChip m_open; ///< The goal that the editor shows. Wishes have no chip until one is typed.
    QBoxLayout* m_row;
    std::vector<Chip*> m_chips; ///< Those past the goals are hidden.
    Chip* m_rulesChip;
    Chip* m_add;
    RulesPanel* m_rules;
    Popover* m_rulesPopover;
    QLabel* m_explanation;
    QWidget* m_wishes;
    QWidget* m_places;
    QPushButton* m_offer;
    QPushButton* m_promote;
    QPushButton* m_remove;
    Popover* m_goalPopover;
};

} // namespace fairteams
