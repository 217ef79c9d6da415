#include "core/plan/meetings/Repeats.h"

#include "core/model/Tr.h"
#include "core/plan/meetings/KeptGroups.h"
#include "core/plan/meetings/RepeatBound.h"
#include "core/plan/meetings/Tally.h"

#include <algorithm>
#include <bit>

namespace fairteams {

namespace {

/// The teams of some rounds, found by their members' positions in the roster.
class TeamsByPerson
{
public:
    explicit TeamsByPerson(int people)
        : m_teamsOf(people)
    {
    }

    void addTeam(const std::vector<int>& members)
    {
        for (const int person : members)
            m_teamsOf[person].push_back(count(m_teams));
        m_teams.emplace_back(members);
    }

    void addRound(const Split& split, const RosterIndex& index)
    {
        for (const People& team : split.teams) {
            std::vector<int> members(team.size());
            std::ranges::transform(team, members.begin(), [&](PersonId id) { return index.position(id); });
            std::erase(members, -1);
            addTeam(members);
        }
    }

    Tally emptyTally() const
    {
        int most = 0;
        for (const std::vector<int>& teams : m_teamsOf)
            most = std::max(most, count(teams));
        return {count(m_teamsOf), most};
    }

    /// Counts the person's meetings with those after them.
    void countMates(int person, Tally& tally) const
    {
        tally.clear();
        for (const int team : m_teamsOf[person])
            tally.add(m_teams[team], person / 64);
    }

private:
    std::vector<PeopleBits> m_teams;
    std::vector<std::vector<int>> m_teamsOf;
};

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

Repeats collectRepeats(const Roster& roster, const TeamsByPerson& planned, const TeamsByPerson& earlier,
                       const TeamsByPerson& kept)
{
    RepeatCollector collector(roster);
    Tally now = planned.emptyTally();
    Tally before = earlier.emptyTally();
    Tally bound = kept.emptyTally();
    for (int person = 0; person < count(roster.people); ++person) {
        planned.countMates(person, now);
        earlier.countMates(person, before);
        kept.countMates(person, bound);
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
    for (int person = 0; person < count(roster.people); ++person)
        takesPart[person] = takesPart[person] || !roster.people[person].absent;
    return leastRepeatCost(sizes, static_cast<int>(std::ranges::count(takesPart, true)), keptPairs);
}

Repeats repeatsAfter(const std::vector<Split>& past, const Plan& plan, const Roster& roster, const Rules& rules)
{
    const RosterIndex index(roster);
    TeamsByPerson planned(count(roster.people));
    TeamsByPerson earlier = planned;
    TeamsByPerson kept = planned;
    std::vector<Split> rounds;
    for (const Split& round : plan.rounds)
        planned.addRound(rounds.emplace_back(attending(round, index)), index);
    for (const Split& round : past)
        earlier.addRound(round, index);
    qint64 keptPairs = 0;
    for (const std::vector<int>& group : keptGroups(roster, rules)) {
        kept.addTeam(group);
        keptPairs += pairsAmong(count(group));
    }
    Repeats repeats = rounds.size() > 1 || !past.empty() ? collectRepeats(roster, planned, earlier, kept) : Repeats{};
    repeats.bound = boundOfRounds(rounds, roster, index, keptPairs);
    repeats.withHistory = !past.empty();
    repeats.withKeptPairs = keptPairs > 0;
    return repeats;
}

QString repeatedPairsText(const Repeats& repeats)
{
    const QString pairs = QLocale().toString(repeats.pairCount);
    const QString most = QLocale().toString(repeats.mostMeetings);
    if (repeats.withHistory) {
        return repeats.pairCount == 1 ? Tr::tr("1 pair meets again, counting earlier teams.")
                                      : Tr::tr("%1 pairs meet again, counting earlier teams.").arg(pairs);
    }
    if (repeats.mostMeetings == 2)
        return repeats.pairCount == 1 ? Tr::tr("1 pair meets twice.") : Tr::tr("%1 pairs meet twice.").arg(pairs);
    return repeats.pairCount == 1 ? Tr::tr("1 pair meets %1 times.").arg(most)
                                  : Tr::tr("%1 pairs meet more than once, none more than %2 times.").arg(pairs, most);
}

} // namespace

Repeats findRepeats(const Plan& plan, const Roster& roster, const Rules& rules, const History& history)
{
    ClassData data;
    data.history = history;
    return repeatsAfter(pastRounds(data), plan, roster, rules);
}

Repeats findRepeats(const ClassData& data, bool hideRules)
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
            sentences += Tr::tr("No plan with these team sizes does better.");
        return sentences.join(u' ');
    }
    if (repeats.withKeptPairs)
        return Tr::tr("Nobody meets twice, except those kept together.");
    return repeats.withHistory ? Tr::tr("Nobody meets twice, counting earlier teams.") : Tr::tr("Nobody meets twice.");
}

QString describe(const RepeatedPair& pair, const RosterIndex& index)
{
    const QString first = index.find(pair.first)->name;
    const QString second = index.find(pair.second)->name;
    return pair.meetings == 2
               ? Tr::tr("%1 and %2 meet twice.").arg(first, second)
               : Tr::tr("%1 and %2 meet %3 times.").arg(first, second, QLocale().toString(pair.meetings));
}

} // namespace fairteams
