#include "core/view/DropText.h"

#include "core/base/Tr.h"
#include "core/cells/Numbers.h"
#include "core/edit/Moves.h"
#include "core/view/CardContent.h"
#include "core/view/GoalWords.h"
#include "core/view/Headline.h"

#include <algorithm>

namespace fairteams {

DropText dropTextFor(const Class& whole, const ShownView& data, int round, const People& people, int place,
                     PersonId onto)
{
    const RosterIndex index(data.roster);
    Class moved = whole;
    if (onto == PersonId::None)
        movePeople(moved, data.activity.id, round, people, place);
    else
        swapPeople(moved, data.activity.id, round, people.front(), onto);
    const ShownView after(viewOf(moved, data.activity.id), data.audience());
    const Verdict now = judge(data, round);
    const Verdict then = judge(after, round);
    DropText preview{onto == PersonId::None ? Tr::tr("Drop to move here")
                                            : Tr::tr("Drop to swap with %1").arg(index.nameOf(onto))};
    if (then.spread && place >= 0)
        preview.figures += figuresText(then.teams[place], Strengths(data.roster, data.options.unrated));
    if (then.spread)
        preview.figures += balanceSentences(then, false);
    for (const GoalWords& goal : changedGoals(now, then, index)) {
        if (goal.met)
            preview.figures += goal.label;
        else
            preview.warnings += goal.label;
    }
    // A lock may go with the move, so a rule is known by its people and not by its position.
    for (const int rule : then.brokenRules) {
        const auto isSame = [&](int broken) { return data.rules[broken].members == after.rules[rule].members; };
        if (std::ranges::none_of(now.brokenRules, isSame))
            preview.warnings += Tr::tr("Would break a rule: %1").arg(describe(after.rules[rule], index, after.teams));
    }
    return preview;
}

} // namespace fairteams
