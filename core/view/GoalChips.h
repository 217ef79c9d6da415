#pragma once

#include "core/objective/Judge.h"
#include "core/view/Audience.h"
#include "core/view/GoalOffers.h"

namespace fairteams {

/// What a chip lets the user set, beyond removing its goal.
enum class ChipEditor { None, Wishes, Places };

enum class Standing { NotDrawn, Met, Unmet };

/// A goal, or the rules, and how it stands.
struct GoalChip {
    QString label;
    Standing standing = Standing::NotDrawn;
    QString explanation = {};
    People concerned = {};               ///< Those for whom it is not met.
    OptionsEdit remove = {};             ///< None for a tag, which is mixed for as long as it is typed.
    OptionsEdit promote = {};            ///< Ranks it before the goal of its kind that precedes it, if there is one.
    std::optional<GoalOffer> offer = {}; ///< Another goal that would help here.
    ChipEditor editor = ChipEditor::None;
};

/// In order of rank. `verdict` is that of the round; null before the first draw. With `searched`, the teams are as a
/// draw left them.
std::vector<GoalChip> goalChips(const ShownView& data, int round, const Verdict* verdict, bool searched = false);

GoalChip rulesChip(const ShownView& data, const Verdict* verdict);

} // namespace fairteams
