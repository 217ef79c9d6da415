#include "core/plan/designs/Placement.h"

#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace fairteams {

namespace {

/// Whether the lines leave everyone alike, so that a design may also choose who is set aside.
bool isEveryoneAlike(const Instance& instance, const RoundProblem& problem)
{
    const auto leads = [](const Participant& person) { return person.leader && !person.isOut(); };
    return instance.objective.lastLevel() == firstGoalLevel && problem.earlier.empty() && !problem.hasStations() &&
           std::ranges::none_of(problem.roster.people, leads);
}

int meetingsOfPositions(const Design& design, int a, int b)
{
    return static_cast<int>(
        std::ranges::count_if(design, [&](const std::vector<int>& round) { return round[a] == round[b]; }));
}

} // namespace

std::optional<Placement> Placement::of(const Round& round, const RoundProblem& problem)
{
    const Instance& instance = *round.instance;
    if (setsAside(round) && !isEveryoneAlike(instance, problem))
        return std::nullopt;
    Placement placement;
    std::vector<int> sizes(round.split.teams.size());
    std::ranges::transform(round.split.teams, sizes.begin(), [](const People& team) { return count(team); });
    placement.m_lastIsBench = !round.split.bench.empty();
    if (placement.m_lastIsBench)
        sizes.push_back(count(round.split.bench));
    if (!placement.addAnchors(sizes, instance, problem.hasStations()))
        return std::nullopt;
    placement.addGuests(round);
    placement.addAvoidances(instance, problem);
    return placement;
}

DesignShape Placement::shape(int rounds) const
{
    return {m_teams, m_size, rounds, m_strangers};
}

bool Placement::addAnchors(const std::vector<int>& sizes, const Instance& instance, bool stations)
{
    m_teams = count(sizes);
    m_size = std::ranges::max(sizes);
    std::vector<int> anchorsIn(m_teams);
    const auto add = [&](int team, PersonId person) {
        m_anchors.push_back({team, person});
        m_people.push_back(person);
        ++anchorsIn[team];
    };
    for (const Unit& unit : instance.units) {
        for (const int member : unit.people) {
            if (unit.pin != unpinned)
                add(unit.pin, instance.people[member]);
        }
    }
    // Hosts at all stations stand for them: nobody meets a host twice.
    if (stations && count(m_anchors) < m_teams)
        ++m_size;
    for (int team = 0; team < m_teams; ++team) {
        for (int seat = sizes[team]; seat < m_size && anchorsIn[team] < 2; ++seat)
            add(team, PersonId::None);
    }
    return std::ranges::max(anchorsIn) <= 1;
}

/// Formulas give each team one position from each row, so kinds that fill rows are spread evenly.
void Placement::addGuests(const Round& round)
{
    const Instance& instance = *round.instance;
    const Objective& objective = instance.objective;
    const int leaderLevel = objective.levelOf(LineId::Leaders);
    std::map<std::pair<bool, Key>, People> kinds;
    int leaders = 0;
    for (int unit = 0; unit < count(instance.units); ++unit) {
        if (instance.units[unit].pin != unpinned)
            continue;
        const bool leads = objective.keyOf(unit, leaderLevel) != objective.keyOf(unit, leaderLevel - 1);
        leaders += leads ? 1 : 0;
        for (const int member : instance.units[unit].people)
            kinds[{!leads, objective.keyOf(unit, objective.lastLevel())}].push_back(instance.people[member]);
    }
    if (setsAside(round))
        std::ranges::copy(m_lastIsBench ? round.split.bench : round.split.teams.back(),
                          std::back_inserter(kinds.begin()->second));
    m_strangers = std::min(m_teams, count(m_anchors) + leaders);
    m_kindStart.resize(m_people.size());
    m_kindEnd.resize(m_people.size());
    for (const auto& [kind, people] : kinds) {
        const int start = count(m_people);
        std::ranges::copy(people, std::back_inserter(m_people));
        m_kindStart.resize(m_people.size(), start);
        m_kindEnd.resize(m_people.size(), count(m_people));
    }
}

void Placement::addAvoidances(const Instance& instance, const RoundProblem& problem)
{
    std::unordered_map<PersonId, int> places;
    for (int at = 0; at < count(m_people); ++at)
        places[m_people[at]] = at;
    m_avoids.resize(m_people.size());
    qint64 pairsLeft = 200'000;
    const auto keepApart = [&](People people) {
        std::erase_if(people, [&](PersonId id) { return !places.contains(id); });
        pairsLeft -= pairsAmong(count(people));
        if (pairsLeft < 0)
            return;
        for (int a = 0; a < count(people); ++a) {
            for (int b = 0; b < a; ++b) {
                m_avoids[places[people[a]]].push_back(places[people[b]]);
                m_avoids[places[people[b]]].push_back(places[people[a]]);
            }
        }
    };
    for (const std::vector<int>& units : instance.aparts) {
        People people(units.size());
        std::ranges::transform(units, people.begin(),
                               [&](int unit) { return instance.people[instance.units[unit].people.front()]; });
        keepApart(people);
    }
    for (const Split& split : problem.earlier)
        std::ranges::for_each(split.teams, keepApart);
}

/// The position of each of m_people: by chance within their kind, and then swapped within it for as long as someone
/// meets a person whom they should avoid.
std::vector<int> Placement::seatGuests(const Design& design, Random& random) const
{
    const int anchors = count(m_anchors);
    std::vector<int> positions(m_people.size());
    std::iota(positions.begin(), positions.end(), 0);
    for (int guest = anchors; guest < count(positions); ++guest)
        std::swap(positions[guest], positions[guest + random.below(m_kindEnd[guest] - guest)]);
    qint64 stepsLeft = 1'000'000 + qint64{200} * count(positions) * count(design);
    const auto clashesOf = [&](int guest) {
        stepsLeft -= 1 + count(m_avoids[guest]) * count(design);
        return std::accumulate(m_avoids[guest].begin(), m_avoids[guest].end(), 0, [&](int sum, int other) {
            return sum + meetingsOfPositions(design, positions[guest], positions[other]);
        });
    };
    bool clashing = true;
    while (clashing && stepsLeft > 0) {
        clashing = false;
        for (int guest = anchors; guest < count(positions) && stepsLeft > 0; ++guest) {
            const int own = clashesOf(guest);
            if (own == 0)
                continue;
            clashing = true;
            const int other = m_kindStart[guest] + random.below(m_kindEnd[guest] - m_kindStart[guest]);
            const int before = own + clashesOf(other);
            std::swap(positions[guest], positions[other]);
            if (clashesOf(guest) + clashesOf(other) > before && random.below(64) != 0)
                std::swap(positions[guest], positions[other]);
        }
    }
    return positions;
}

/// The team that each team of the design's round becomes.
std::vector<int> Placement::labelTeams(const std::vector<int>& round, Random& random) const
{
    std::vector<int> labels = random.permutation(m_teams);
    std::vector<int> holders(m_teams);
    for (int team = 0; team < m_teams; ++team)
        holders[labels[team]] = team;
    for (int anchor = 0; anchor < count(m_anchors); ++anchor) {
        const int team = round[anchor];
        const int other = holders[m_anchors[anchor].team];
        std::swap(holders[labels[team]], holders[labels[other]]);
        std::swap(labels[team], labels[other]);
    }
    return labels;
}

std::vector<Split> Placement::place(const Design& design, int rounds, Random& random) const
{
    std::vector<Split> splits(rounds);
    std::vector<int> positions;
    std::vector<int> order;
    for (int at = 0; at < rounds; ++at) {
        if (at % count(design) == 0) {
            positions = seatGuests(design, random);
            order = random.permutation(count(design));
        }
        const std::vector<int>& round = design[order[at % count(design)]];
        const std::vector<int> labels = labelTeams(round, random);
        std::vector<People>& teams = splits[at].teams;
        teams.resize(m_teams);
        for (int person = 0; person < count(m_people); ++person) {
            if (m_people[person] != PersonId::None)
                teams[labels[round[positions[person]]]].push_back(m_people[person]);
        }
        std::ranges::for_each(teams, std::ranges::sort);
        if (m_lastIsBench) {
            splits[at].bench = teams.back();
            teams.pop_back();
        }
    }
    return splits;
}

void gatherGroups(Split& split, const Instance& instance, Random& random)
{
    std::set<PersonId> movable;
    for (const Unit& unit : instance.units) {
        if (unit.size() == 1 && unit.pin == unpinned && unit.aparts.empty())
            movable.insert(instance.people[unit.people.front()]);
    }
    for (const Unit& unit : instance.units) {
        for (int at = 1; at < unit.size(); ++at) {
            const PersonId partner = instance.people[unit.people[at]];
            People& from = split.teams[split.placeOf(partner)];
            People& to = split.teams[split.placeOf(instance.people[unit.people.front()])];
            random.shuffle(to);
            const auto giver = std::ranges::find_if(to, [&](PersonId id) { return movable.contains(id); });
            if (&from != &to && giver != to.end())
                std::iter_swap(std::ranges::find(from, partner), giver);
        }
    }
}

} // namespace fairteams
