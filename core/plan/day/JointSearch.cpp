#include "core/plan/day/JointSearch.h"

#include "core/objective/IncrementalCost.h"
#include "core/objective/RoundProblem.h"
#include "core/objective/Sizes.h"
#include "core/solve/StepBudget.h"

#include <algorithm>
#include <deque>

namespace fairteams {

namespace {

/// How often each pair meets, by position in the roster. The cost is the sum over pairs of C(meetings, 2).
class MeetingTally
{
public:
    explicit MeetingTally(int people)
        : m_people(people)
        , m_meetings(static_cast<std::size_t>(people) * people)
    {
    }

    int between(int a, int b) const { return m_meetings[a * m_people + b]; }
    qint64 cost() const { return m_cost; }

    void add(int a, int b, int sign)
    {
        m_cost += sign > 0 ? between(a, b) : 1 - between(a, b);
        m_meetings[a * m_people + b] = m_meetings[b * m_people + a] = static_cast<qint16>(between(a, b) + sign);
    }

    void addRound(const Split& round, const RosterIndex& index)
    {
        for (const People& team : round.teams) {
            std::vector<int> members;
            for (const PersonId id : team) {
                if (const int person = index.position(id); person >= 0) {
                    std::ranges::for_each(members, [&](int other) { add(person, other, 1); });
                    members.push_back(person);
                }
            }
        }
    }

private:
    int m_people;
    std::vector<qint16> m_meetings;
    qint64 m_cost = 0;
};

/// A round in which people may trade places.
struct OpenRound {
    Split* split;
    Instance instance;
    std::optional<IncrementalCost> now = {};
    Cost ceilings = {};
    std::vector<std::vector<int>> peopleOf = {}; ///< By unit: positions in the roster.
    std::vector<int> best = {};
};

Instance compileAsItStands(const ActivityView& view, int round, const Split& split)
{
    const RoundProblem problem = problemFor(view, round);
    Sizes sizes;
    People people;
    for (const People& team : split.teams) {
        sizes.teams.push_back(count(team));
        people.insert(people.end(), team.begin(), team.end());
    }
    return compile(problem, people, constraintsFor(problem.allRules(), people), sizes, Scope::Round);
}

/// None where the round breaks a rule that binds people into a unit, as after "Draw anyway".
std::optional<std::vector<int>> teamsOfUnits(const Instance& instance, const Split& split)
{
    const Seating seating(split);
    std::vector<int> teamOf(instance.units.size(), noPlace);
    for (int person = 0; person < count(instance.people); ++person) {
        const int before = std::exchange(teamOf[instance.unitOf[person]], seating.places[person]);
        if (before != noPlace && before != seating.places[person])
            return std::nullopt;
    }
    return instance.contradictory ? std::nullopt : std::optional(teamOf);
}

/// Stations have a line that spans rounds, and a lone person's team is no part of the round's instance. Matches
/// are drawn for their opponents too, which this search does not count.
bool mayOpen(const ActivityView& view, const Split& split)
{
    const auto isTiny = [](const People& team) { return team.size() < 2; };
    return !split.played && view.options.games.format != GameFormat::Matches && split.teams.size() > 1 &&
           !(view.options.stations && view.options.rounds > 1) && std::ranges::none_of(split.teams, isTiny);
}

class JointSearch
{
public:
    JointSearch(std::vector<ActivityView>& views, const std::vector<bool>& fixed, Random& random)
        : m_index(views.front().roster)
        , m_tally(count(views.front().roster.people))
        , m_random(random)
    {
        countHistory(views);
        const qint64 past = m_tally.cost();
        for (int at = 0; at < count(views); ++at) {
            const RosterIndex attendance(views[at].roster);
            for (int round = 0; round < count(views[at].plan.rounds); ++round) {
                Split& split = views[at].plan.rounds[round];
                m_tally.addRound(attending(split, attendance), m_index);
                if (!fixed[at] && mayOpen(views[at], split) && attending(split, attendance) == split)
                    open(views[at], round, split);
            }
        }
        m_floor = past;
        m_first = m_bestCost = m_tally.cost();
    }

    void run(const Progress& progress)
    {
        constexpr int coolings = 3;
        constexpr int stages = 40;
        const qint64 triesAStage =
            qMin(budgets::agendaTries, budgets::agendaTriesAUnit * count(m_picks)) / (coolings * stages);
        for (int stage = 0; stage < coolings * stages && !progress.stop; ++stage) {
            // The chance to accept one more repeat falls from about 1 in 30 to 1 in 20,000, by products alone, which
            // round alike on every platform.
            if (stage % stages == 0)
                m_uphill = 0.035;
            else
                m_uphill *= 0.845;
            for (qint64 tries = 0; tries < triesAStage && m_bestCost > m_floor; ++tries)
                tryOneSwap();
        }
        if (m_bestCost < m_first)
            std::ranges::for_each(m_rounds, keepBest);
    }

private:
    void countHistory(const std::vector<ActivityView>& views)
    {
        for (const PastDraw& past : views.front().history.draws) {
            const auto isCurrent = [&](const ActivityView& view) { return past.records(view.plan.id); };
            for (const Split& round : past.plan.rounds) {
                if (views.front().history.on && std::ranges::none_of(views, isCurrent))
                    m_tally.addRound(round, m_index);
            }
        }
    }

    void open(const ActivityView& view, int position, Split& split)
    {
        OpenRound& round = m_rounds.emplace_back(OpenRound{&split, compileAsItStands(view, position, split)});
        const std::optional<std::vector<int>> teamOf = teamsOfUnits(round.instance, split);
        if (!teamOf) {
            m_rounds.pop_back();
            return;
        }
        round.ceilings = round.now.emplace(round.instance, *teamOf).cost();
        round.best = *teamOf;
        for (const Unit& unit : round.instance.units) {
            if (unit.pin == unpinned)
                m_picks.push_back(&round);
            std::vector<int>& people = round.peopleOf.emplace_back();
            for (const int person : unit.people)
                people.push_back(m_index.position(round.instance.people[person]));
        }
    }

    static void keepBest(const OpenRound& round)
    {
        round.split->teams = toSplit(round.instance, round.best).teams;
        for (Fingerprint* proof : {&round.split->proof, &round.split->goalProof.print}) {
            if (*proof != Fingerprint::None)
                *proof = Fingerprint::Fresh;
        }
    }

    /// Calls `visit` with each pair of one of the unit's people and one of a team's, but for those of `skipped`.
    template <typename Visit>
    static void forEachPair(const OpenRound& round, int unit, int team, int skipped, Visit visit)
    {
        for (const int mate : round.now->members(team)) {
            if (mate == skipped)
                continue;
            for (const int a : round.peopleOf[unit]) {
                for (const int b : round.peopleOf[mate])
                    visit(a, b);
            }
        }
    }

    /// Calls `part` with each pair that the swap separates, and `join` with each that it brings together.
    template <typename Part, typename Join>
    static void forEachChange(const OpenRound& round, int first, int second, Part part, Join join)
    {
        for (const auto& [leaver, comer] : {std::pair(first, second), std::pair(second, first)}) {
            forEachPair(round, leaver, round.now->teamOf()[leaver], leaver, part);
            forEachPair(round, comer, round.now->teamOf()[leaver], leaver, join);
        }
    }

    bool accepts(int change)
    {
        double chance = 1;
        for (int step = 0; step < qMin(change, 8); ++step)
            chance *= m_uphill;
        return change <= 0 || m_random.fraction() < chance;
    }

    /// Whether the round is within its ceilings after the swap, which it takes back.
    static bool allows(OpenRound& round, int first, int second)
    {
        const int a = round.now->teamOf()[first];
        const int b = round.now->teamOf()[second];
        round.now->exchange({first}, a, {second}, b);
        const bool within = std::ranges::equal(round.now->cost(), round.ceilings, std::less_equal());
        round.now->exchange({first}, b, {second}, a);
        return within;
    }

    void tryOneSwap()
    {
        OpenRound& round = *m_picks[m_random.below(count(m_picks))];
        const int first = m_random.below(count(round.peopleOf));
        const int second = m_random.below(count(round.peopleOf));
        const std::vector<Unit>& units = round.instance.units;
        const std::vector<int>& teamOf = round.now->teamOf();
        if (teamOf[first] == teamOf[second] || units[first].size() != units[second].size() ||
            units[first].pin != unpinned || units[second].pin != unpinned)
            return;
        int change = 0;
        forEachChange(
            round, first, second, [&](int a, int b) { change -= m_tally.between(a, b) - 1; },
            [&](int a, int b) { change += m_tally.between(a, b); });
        if (!accepts(change) || !allows(round, first, second))
            return;
        forEachChange(
            round, first, second, [&](int a, int b) { m_tally.add(a, b, -1); },
            [&](int a, int b) { m_tally.add(a, b, 1); });
        round.now->exchange({first}, int{teamOf[first]}, {second}, int{teamOf[second]});
        if (m_tally.cost() < m_bestCost) {
            m_bestCost = m_tally.cost();
            for (OpenRound& each : m_rounds)
                each.best = each.now->teamOf();
        }
    }

    RosterIndex m_index;
    MeetingTally m_tally;
    Random& m_random;
    std::deque<OpenRound> m_rounds;
    std::vector<OpenRound*> m_picks; ///< Each round, once for each unit that can move.
    qint64 m_floor = 0;              ///< The cost of the history alone.
    qint64 m_first = 0;
    qint64 m_bestCost = 0;
    double m_uphill = 0;
};

} // namespace

void reduceRepeats(std::vector<ActivityView>& views, const std::vector<bool>& fixed, Random& random, Progress& progress)
{
    // The table has a cell for every pair. Among more people than this, drawing in turn leaves next to no repeats.
    constexpr int mostPeople = 2'000;
    if (count(views.front().roster.people) > mostPeople)
        return;
    Random fast = random.fork();
    JointSearch(views, fixed, fast).run(progress);
}

} // namespace fairteams
