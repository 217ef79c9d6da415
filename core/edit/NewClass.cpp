#include "core/edit/NewClass.h"

namespace fairteams {

Class newClassLike(const Activity& previous)
{
    Class fresh;
    SplitOptions& options = fresh.activities.front().options;
    options.by = previous.options.by == SplitBy::TeamSize ? SplitBy::TeamSize : SplitBy::TeamCount;
    options.teamCount = previous.options.teamCount;
    options.teamSize = previous.options.teamSize;
    options.leftover = previous.options.leftover;
    if (previous.options.mode != Mode::Random)
        options.mode = previous.options.mode;
    options.balance = previous.options.balance;
    options.splitStrongest = previous.options.splitStrongest;
    TeamStyle& style = fresh.activities.front().teams.style;
    style.bibs = previous.teams.style.bibs;
    style.naming = previous.teams.style.naming == Naming::Own ? Naming::Numbered : previous.teams.style.naming;
    return fresh;
}

} // namespace fairteams
