#pragma once

#include "core/objective/Judge.h"
#include "core/view/Audience.h"
#include "core/view/GoalOffers.h"

namespace fairteams {

/// What a chip lets the user set, beyond removing its goal.
enum class ChipEditor { None, Wishes, Places, Typed };

using RuleEdit = std::function<void(Class&, ActivityId)>;

RuleEdit ruleEditOf(OptionsEdit edit);

enum class Standing { NotDrawn, Met, Unmet };

/// Anything that steers a draw, and how it stands. It is Met only if the user got what they meant.
struct GoalChip {
    QString label;
    Standing standing = Standing::NotDrawn;
    QString explanation = {};
    People concerned = {};               ///< Those for whom it is not met.
    RuleEdit remove = {};                ///< None for a tag, which is mixed for as long as it is typed.
    OptionsEdit promote = {};            ///< Ranks it before the goal of its kind that precedes it, if there is one.
    std::optional<GoalOffer> offer = {}; ///< Another goal that would help here.
    ChipEditor editor = ChipEditor::None;
    RuleKind rules = RuleKind::Together; ///< Those that the editor of rules is about.
    bool isLock = false;
};

/// In order of rank. `verdict` is that of the round; null before the first draw. With `searched`, the teams are as a
/// draw left them.
std::vector<GoalChip> goalChips(const ShownView& data, int round, const Verdict* verdict, bool searched = false);

/// A name that fits nobody is never under a tick, and shows before the first draw.
void addUnmatched(GoalChip& chip, const QStringList& names, const Roster& roster);

} // namespace fairteams
