#include "core/view/RuleChips.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/plan/meetings/Repeats.h"
#include "core/view/TypedRuleChips.h"
#include <algorithm>

namespace fairteams {

namespace {

std::optional<GoalChip> leadersChip(const ShownView& data, int round, const Verdict* verdict)
{
    const bool takeTurns = data.options.leadersTakeTurns;
    const auto leads = [](const Participant& person) { return person.leader && !person.isOut(); };
    if (!takeTurns && (verdict == nullptr || std::ranges::none_of(data.roster.people, leads)))
        return std::nullopt;
    GoalChip chip{.label = Tr::tr("A leader each"), .explanation = Tr::tr("Leaders go to different teams.")};
    if (takeTurns) {
        chip.label = Tr::tr("Leaders take turns");
        chip.explanation = Tr::tr("Each draw picks those who have led least, by the teams that were handed out.");
        chip.remove = ruleEditOf([](SplitOptions& options) { options.leadersTakeTurns = false; });
    }
    if (verdict == nullptr)
        return chip;

    const RosterIndex index(data.roster);
    std::vector<People> leaders = attending(data.plan.rounds[round], index).teams;
    QStringList without;
    for (int team = 0; team < count(leaders); ++team) {
        std::erase_if(leaders[team], [&](PersonId id) { return index.find(id) == nullptr || !index.find(id)->leader; });
        if (leaders[team].empty())
            without += data.teams.name(team);
    }
    const int fewest = count(std::ranges::min(leaders, {}, &People::size));
    for (const People& own : leaders) {
        if (count(own) > fewest + 1)
            chip.concerned.insert(chip.concerned.end(), own.begin(), own.end());
    }
    QStringList faults;
    if (!without.isEmpty())
        faults += Tr::tr("Without a leader: %1.").arg(joinNames(without, 8));
    if (!chip.concerned.empty())
        faults += Tr::tr("With another leader: %1.").arg(joinNames(index.names(chip.concerned), 8));
    chip.standing = faults.isEmpty() ? Standing::Met : Standing::Unmet;
    if (!faults.isEmpty()) {
        chip.label = without.isEmpty() ? Tr::tr("Leaders uneven")
                                       : Tr::tr("%Ln team(s) without a leader", nullptr, count(without));
        chip.explanation += u'\n' + faults.join(u' ');
    }
    return chip;
}

std::optional<GoalChip> historyChip(const ShownView& data, const Verdict* verdict)
{
    if (!data.history.on)
        return std::nullopt;
    GoalChip chip{.label = Tr::tr("New team-mates"),
                  .explanation =
                      Tr::tr("Teams that you present, print, copy or export are remembered, and so are those "
                             "on the cards when you close the class. Later draws avoid the same team-mates."),
                  .remove = [](Class& whole, ActivityId) { whole.history.on = false; }};
    if (verdict == nullptr || pastRounds(data).empty())
        return chip;
    const Repeats repeats = findRepeats(data, data.audience() == Audience::Pupils);
    chip.standing = repeats.pairCount == 0 ? Standing::Met : Standing::Unmet;
    if (repeats.pairCount == 0)
        return chip;
    chip.label = Tr::tr("%Ln pair(s) met before", nullptr, static_cast<int>(repeats.pairCount));
    chip.explanation += u'\n' + describe(repeats);
    const RosterIndex index(data.roster);
    for (int at = 0; at < count(repeats.pairs); ++at) {
        chip.concerned.insert(chip.concerned.end(), {repeats.pairs[at].first, repeats.pairs[at].second});
        if (constexpr int mostNamed = 5; at < mostNamed)
            chip.explanation += u'\n' + describe(repeats.pairs[at], index);
    }
    return chip;
}

std::optional<GoalChip> lockChip(const ShownView& data, const Verdict* verdict)
{
    GoalChip chip{.label = Tr::tr("All teams locked"),
                  .explanation =
                      Tr::tr("Absentees come back to their team, and newcomers are seated. A new draw asks first."),
                  .remove = [](Class& whole, ActivityId open) { whole.activity(open).info.kept = false; },
                  .isLock = true};
    if (data.activity.kept)
        return chip;
    People astray;
    for (int position = 0; position < count(data.rules); ++position) {
        if (data.rules[position].kind != RuleKind::Pin)
            continue;
        chip.concerned.push_back(data.rules[position].members.front().id);
        if (verdict != nullptr && std::ranges::count(verdict->brokenRules, position) > 0)
            astray.push_back(chip.concerned.back());
    }
    const RosterIndex index(data.roster);
    std::erase_if(chip.concerned, [&](PersonId id) { return index.find(id) == nullptr; });
    if (chip.concerned.empty())
        return std::nullopt;
    chip.label = Tr::tr("%Ln locked", nullptr, count(chip.concerned));
    chip.explanation = Tr::tr("No draw moves %1.").arg(joinNames(index.names(chip.concerned), 8));
    chip.remove = [](Class& whole, ActivityId open) { whole.activity(open).locks.clear(); };
    if (!astray.empty()) {
        chip.standing = Standing::Unmet;
        chip.explanation +=
            u'\n' + Tr::tr("Locked in another team than here: %1.").arg(joinNames(index.names(astray), 8));
    }
    return chip;
}

} // namespace

std::vector<GoalChip> ruleChips(const ShownView& data, int round, const Verdict* verdict, bool searched)
{
    std::vector<GoalChip> chips = goalChips(data, round, verdict, searched);
    std::ranges::move(typedRuleChips(data, verdict, searched), std::back_inserter(chips));
    for (const std::optional<GoalChip>& chip : {basisChip(data, verdict, searched), leadersChip(data, round, verdict),
                                                historyChip(data, verdict), lockChip(data, verdict)}) {
        if (chip)
            chips.push_back(*chip);
    }
    return chips;
}

} // namespace fairteams
