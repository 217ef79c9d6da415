#include "core/plan/repair/Replan.h"

#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/plan/Hosts.h"
#include "core/plan/repair/RoundMender.h"

#include <algorithm>

namespace fairteams {

namespace {

template <typename Visit>
void forEachSeat(const Split& split, const Visit& visit)
{
    for (int team = 0; team < count(split.teams); ++team) {
        for (const PersonId id : split.teams[team])
            visit(id, team);
    }
    for (const PersonId id : split.bench)
        visit(id, benchPlace);
}

class GentleReplanner
{
public:
    explicit GentleReplanner(const ClassData& data)
        : m_data(data)
        , m_index(data.roster)
    {
        m_splits = pastRounds(data);
        m_firstRound = count(m_splits);
        for (const Split& round : data.plan.rounds) {
            m_splits.push_back(round.played ? round : attending(round, m_index));
            record(m_splits.back());
            countCrowded(m_splits.back(), 1);
        }
    }

    Replanned replan(Random& random)
    {
        for (int round = 0; round < count(m_data.plan.rounds); ++round) {
            if (const Split& printed = m_data.plan.rounds[round]; !printed.played && !printed.teams.empty())
                mendRound(printed, m_splits[m_firstRound + round], random);
        }
        Replanned result{{{m_splits.begin() + m_firstRound, m_splits.end()}, m_data.plan.id}, {}, {}, {}};
        for (const Person& person : m_data.roster.people) {
            if (m_noShows.contains(person.id))
                result.noShows.push_back(person.id);
            else if (m_others.changed.contains(person.id))
                (m_walkIns.contains(person.id) ? result.walkIns : result.moved).push_back(person.id);
        }
        return result;
    }

private:
    void record(const Split& split)
    {
        forEachSeat(split, [&](PersonId id, int place) { m_others.places[id].push_back(place); });
    }

    void forget(const Split& split)
    {
        forEachSeat(split, [&](PersonId id, int place) {
            std::vector<int>& places = m_others.places[id];
            places.erase(std::ranges::find(places, place));
        });
    }

    /// Notes the people of the largest teams, if the walk-ins cannot fill up the smallest.
    void countCrowded(const Split& split, int sign)
    {
        if (split.played || split.teams.empty())
            return;
        const int largest = count(std::ranges::max(split.teams, {}, &People::size));
        int gaps = 0;
        for (const People& team : split.teams)
            gaps += std::max(0, largest - 1 - count(team));
        if (gaps <= count(unplaced(split, m_data.roster)))
            return;
        forEachSeat(split, [&](PersonId id, int team) {
            m_others.crowded[id] += team != benchPlace && count(split.teams[team]) == largest ? sign : 0;
        });
    }

    /// Hosts stay where this round has them. One who walks in goes where another round has them.
    Rules rulesFor(const Split& split) const
    {
        Rules rules = m_data.rules;
        if (m_data.options.hosts) {
            pinHosts(rules, split, count(split.teams), m_data.roster);
            for (int round = m_firstRound; round < count(m_splits); ++round)
                pinHosts(rules, m_splits[round], count(split.teams), m_data.roster);
        }
        return rules;
    }

    void mendRound(const Split& printed, Split& slot, Random& random)
    {
        const Split here = std::exchange(slot, {});
        const People walkIns = unplaced(here, m_data.roster);
        forget(here);
        countCrowded(here, -1);
        const Rules rules = rulesFor(here);
        const AdjustRequest request{m_data.roster, rules, m_data.options, m_splits};
        slot = m_data.roster.presentCount() > 0 ? RoundMender(request, here, walkIns, m_others).mend(random) : here;
        slot.provenBest = printed.provenBest && slot.teams == printed.teams;
        record(slot);
        m_walkIns.insert(walkIns.begin(), walkIns.end());
        noteChanges(printed, slot);
    }

    void noteChanges(const Split& printed, const Split& mended)
    {
        std::unordered_map<PersonId, int> places;
        forEachSeat(printed, [&](PersonId id, int place) {
            places[id] = place;
            if (!m_index.isPresent(id))
                m_noShows.insert(id);
        });
        forEachSeat(mended, [&](PersonId id, int place) {
            if (const auto found = places.find(id); found == places.end() || found->second != place)
                m_others.changed.insert(id);
        });
    }

    const ClassData& m_data;
    RosterIndex m_index;
    std::vector<Split> m_splits; ///< The history, then the plan.
    int m_firstRound = 0;
    OtherRounds m_others;
    std::set<PersonId> m_noShows;
    std::set<PersonId> m_walkIns;
};

} // namespace

Replanned replanGently(const ClassData& data, Random& random)
{
    return GentleReplanner(data).replan(random);
}

QString describe(const Replanned& replanned, const Roster& roster)
{
    const RosterIndex index(roster);
    const auto names = [&](const People& people) { return joinNames(index.names(people), 40); };
    QStringList sentences;
    if (!replanned.walkIns.empty())
        sentences += Tr::tr("New slips: %1.").arg(names(replanned.walkIns));
    if (!replanned.moved.empty())
        sentences += Tr::tr("Changed slips: %1.").arg(names(replanned.moved));
    sentences += sentences.isEmpty() ? Tr::tr("No slip has changed.") : Tr::tr("All other slips stay as they are.");
    return sentences.join(u' ');
}

} // namespace fairteams
