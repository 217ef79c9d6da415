#include "core/edit/NewClass.h"

namespace fairteams {

Class newClassLike(const ActivityView& previous)
{
    Class fresh;
    SplitOptions& options = fresh.activities.front().options;
    options.by = previous.options.by == SplitBy::TeamSize ? SplitBy::TeamSize : SplitBy::TeamCount;
    options.teamCount = previous.options.teamCount;
    options.teamSize = previous.options.teamSize;
    options.leftover = previous.options.leftover;
    options.mode = previous.options.mode;
    options.balance = previous.options.balance;
    options.splitStrongest = previous.options.splitStrongest;
    options.unrated = Unrated::Average;
    TeamStyle& style = fresh.activities.front().style;
    style.bibs = previous.style.bibs;
    style.naming = previous.style.naming == Naming::Own ? Naming::Numbered : previous.style.naming;
    return fresh;
}

} // namespace fairteams
