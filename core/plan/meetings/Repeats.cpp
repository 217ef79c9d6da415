#include "core/plan/meetings/Repeats.h"

#include "core/base/Tr.h"
#include "core/objective/RuleGraph.h"
#include "core/plan/meetings/PairMeetings.h"
#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>
#include <bit>

namespace fairteams {

namespace {

/// Sums up pairs, given 64 at a time.
class RepeatCollector
{
public:
    explicit RepeatCollector(const Roster& roster)
        : m_roster(&roster)
    {
    }

    void add(int person, int word, quint64 mates, int earlier, int planned)
    {
        const int meetings = earlier + planned;
        if (meetings < 2)
            return;
        const qint64 pairs = std::popcount(mates);
        m_sum.pairCount += pairs;
        m_sum.repeats += pairs * (meetings - std::max(earlier, 1));
        m_sum.cost += pairs * (pairsAmong(meetings) - pairsAmong(earlier));
        m_sum.mostMeetings = std::max(m_sum.mostMeetings, meetings);
        m_listed.resize(m_sum.mostMeetings + 1);
        for (; mates != 0 && count(m_listed[meetings]) < Repeats::mostListed; mates &= mates - 1)
            m_listed[meetings].emplace_back(person, word * 64 + std::countr_zero(mates));
    }

    Repeats finish()
    {
        for (int meetings = m_sum.mostMeetings; meetings >= 2; --meetings) {
            std::ranges::sort(m_listed[meetings]);
            for (const auto& [a, b] : m_listed[meetings]) {
                if (count(m_sum.pairs) < Repeats::mostListed)
                    m_sum.pairs.push_back({m_roster->people[a].id, m_roster->people[b].id, meetings});
            }
        }
        return m_sum;
    }

private:
    const Roster* m_roster;
    Repeats m_sum;
    std::vector<std::vector<std::pair<int, int>>> m_listed;
};

Repeats collectRepeats(const Roster& roster, const PairMeetings& planned, const PairMeetings& earlier,
                       const PairMeetings& kept)
{
    RepeatCollector collector(roster);
    BitCounters now = planned.counters();
    BitCounters before = earlier.counters();
    BitCounters bound = kept.counters();
    for (int person = 0; person < count(roster.people); ++person) {
        planned.countMates(person, person / 64, now);
        earlier.countMates(person, person / 64, before);
        kept.countMates(person, person / 64, bound);
        for (int word = person / 64; word < now.wordCount(); ++word) {
            const quint64 later = word == person / 64 ? ~quint64{1} << (person % 64) : ~quint64{0};
            now.forEachCount(word, now.counted(word) & ~bound.counted(word) & later, [&](int times, quint64 some) {
                before.forEachCount(word, some, [&](int timesBefore, quint64 mates) {
                    collector.add(person, word, mates, timesBefore, times);
                });
            });
        }
    }
    return collector.finish();
}

qint64 pairsWhoMet(const PairMeetings& meetings, int people)
{
    BitCounters mates = meetings.counters();
    qint64 ends = 0;
    for (int person = 0; person < people; ++person) {
        if (!meetings.hasPlayed(person))
            continue;
        meetings.countMates(person, 0, mates);
        --ends; // They are among their own mates.
        for (int word = 0; word < mates.wordCount(); ++word)
            ends += std::popcount(mates.counted(word));
    }
    return ends / 2;
}

qint64 boundOfRounds(const std::vector<Split>& rounds, const Roster& roster, const RosterIndex& index, qint64 keptPairs)
{
    std::vector<bool> takesPart(roster.people.size());
    const auto mark = [&](const People& people) {
        for (const PersonId id : people)
            takesPart[index.position(id)] = true;
        return count(people);
    };
    std::vector<std::vector<int>> sizes;
    for (const Split& round : rounds) {
        std::ranges::transform(round.teams, std::back_inserter(sizes.emplace_back()), mark);
        mark(round.bench);
    }
    // Someone who is here but has no place yet could take one.
    for (int person = 0; person < count(roster.people); ++person) {
        if (!roster.people[person].isOut())
            takesPart[person] = true;
    }
    return leastRepeatCost(sizes, static_cast<int>(std::ranges::count(takesPart, true)), keptPairs);
}

Repeats repeatsAfter(const std::vector<Split>& past, const Plan& plan, const Roster& roster, const Rules& rules)
{
    const RosterIndex index(roster);
    std::vector<Split> rounds;
    for (const Split& round : plan.rounds)
        rounds.push_back(attending(round, index));
    // In a day the teams of several activities are inherited, and those do not merge.
    Rules typed = rules;
    std::erase_if(typed, [](const Rule& rule) { return rule.isInherited; });
    const RuleGraph graph = buildRuleGraph(roster, typed);
    PairMeetings kept(roster, {});
    for (const std::vector<int>& group : keptGroups(graph))
        kept.addTeam(group);
    qint64 pairsKept = keptPairs(graph);
    Rules beside = rules;
    std::erase_if(beside, [](const Rule& rule) {
        return rule.kind != (rule.isInherited ? RuleKind::Together : RuleKind::PreferTogether);
    });
    for (const Rule& rule : beside)
        kept.addTeam(rosterPositions(boundPeople(rule, index), index));
    if (!beside.empty())
        pairsKept = pairsWhoMet(kept, count(roster.people));
    Repeats repeats =
        rounds.size() > 1 || !past.empty() ? collectRepeats(roster, {roster, rounds}, {roster, past}, kept) : Repeats{};
    repeats.bound = boundOfRounds(rounds, roster, index, pairsKept);
    repeats.withHistory = !past.empty();
    repeats.withKeptPairs = pairsKept > 0;
    return repeats;
}

QString repeatedPairsText(const Repeats& repeats)
{
    const int pairs = static_cast<int>(repeats.pairCount);
    if (repeats.withHistory)
        return Tr::tr("%Ln pair(s) meet again, counting earlier teams.", nullptr, pairs);
    if (repeats.mostMeetings == 2)
        return Tr::tr("%Ln pair(s) meet twice.", nullptr, pairs);
    return Tr::tr("%Ln pair(s) meet more than once, none more than %1 times.", nullptr, pairs)
        .arg(QLocale().toString(repeats.mostMeetings));
}

} // namespace

Repeats findRepeats(const ActivityView& data, bool hideRules)
{
    return repeatsAfter(pastRounds(data), data.plan, data.roster, hideRules ? Rules{} : data.rules);
}

QString describe(const Repeats& repeats)
{
    if (repeats.pairCount > 0) {
        QStringList sentences{repeatedPairsText(repeats)};
        if (repeats.withKeptPairs)
            sentences += Tr::tr("Those kept together are not counted.");
        if (repeats.provenFewest())
            sentences += Tr::tr("With these team sizes, meetings cannot be spread more evenly.");
        return sentences.join(u' ');
    }
    if (repeats.withKeptPairs)
        return Tr::tr("Nobody meets twice, except those kept together.");
    return repeats.withHistory ? Tr::tr("Nobody meets twice, counting earlier teams.") : Tr::tr("Nobody meets twice.");
}

QString describeAsMetBefore(const Repeats& repeats)
{
    if (repeats.pairCount == 0)
        return repeats.withKeptPairs ? Tr::tr("No pair has met before, except those kept together.")
                                     : Tr::tr("No pair has met before.");
    return Tr::tr("%Ln pair(s) have met before.", nullptr, static_cast<int>(repeats.pairCount));
}

QString describe(const RepeatedPair& pair, const RosterIndex& index)
{
    const QString first = index.nameOf(pair.first);
    const QString second = index.nameOf(pair.second);
    return pair.meetings == 2
               ? Tr::tr("%1 and %2 meet twice.").arg(first, second)
               : Tr::tr("%1 and %2 meet %3 times.").arg(first, second, QLocale().toString(pair.meetings));
}

} // namespace fairteams
