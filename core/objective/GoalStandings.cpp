#include "core/objective/GoalStandings.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/NamedPeople.h"
#include "core/cells/Numbers.h"
#include "core/objective/Proof.h"
#include "core/objective/goals/Goals.h"

#include "core/cells/HeldValues.h"
#include <map>
#include <set>

namespace fairteams {

namespace {

class GoalJudge
{
public:
    GoalJudge(const RoundProblem& problem, const Split& split)
        : m_problem(problem)
        , m_roster(problem.roster)
        , m_index(problem.roster)
        , m_teams(split.teams)
        , m_proven(provenGoalLines(problem, split))
    {
        for (int team = 0; team < count(m_teams); ++team) {
            for (const PersonId id : m_teams[team])
                m_teamOf.emplace(id, team);
        }
    }

    GoalVerdict run()
    {
        std::ranges::for_each(columns(GoalKind::Same), [&](const GoalColumn& column) { judgeSame(column); });
        std::ranges::for_each(columns(GoalKind::NotWith), [&](const GoalColumn& column) { judgeNotWith(column); });
        judgeChoices();
        if (m_problem.mode() == Mode::Random)
            return m_verdict;
        std::ranges::for_each(columns(GoalKind::NeverAlone), [&](const GoalColumn& column) { judgeAlone(column); });
        judgeFriends();
        judgeMix();
        judgeSimilar();
        std::ranges::for_each(columns(GoalKind::Even), [&](const GoalColumn& column) { judgeEven(column); });
        for (GoalStanding& standing : m_verdict.goals) {
            const bool forChoices = standing.goal.kind == GoalKind::Choices;
            if (!standing.best)
                standing.best = forChoices ? standing.byRank.front() == standing.asked : standing.cost == 0;
        }
        return m_verdict;
    }

private:
    std::vector<GoalColumn> columns(GoalKind kind) const { return columnsFor(kind, m_roster, m_problem.options); }
    const Participant& person(PersonId id) const { return *m_index.find(id); }
    int teamOf(PersonId id) const { return m_teamOf.contains(id) ? m_teamOf.at(id) : noPlace; }
    void note(const QString& text) { m_verdict.notes.push_back({NoteKind::AboutGoals, text}); }

    /// For a goal that has a line of its own among those of its kind.
    bool isProven(LineId id, GoalKind kind)
    {
        const auto earlier =
            std::ranges::count(m_verdict.goals, kind, [](const GoalStanding& each) { return each.goal.kind; });
        return earlier < std::ssize(m_proven[id]) && m_proven[id][earlier];
    }
    bool areAllProven(LineId id) { return !m_proven[id].empty() && std::ranges::count(m_proven[id], false) == 0; }

    GoalStanding& add(const GoalColumn& column, bool proven)
    {
        return m_verdict.goals.emplace_back(GoalStanding{column.goal, column.column.name, 0, proven});
    }

    template <typename ValueOf>
    std::map<QString, People> holdersIn(const People& team, ValueOf valueOf) const
    {
        std::map<QString, People> holders;
        for (const PersonId id : team)
            holders[valueOf(person(id))].push_back(id);
        holders.erase(QString());
        return holders;
    }

    void noteUnmatched(const NamedPeople& named, const QString& text)
    {
        if (!named.unmatched.isEmpty())
            note(text.arg(joinNames(named.unmatched, 12)));
    }

    /// Points to those who differ from most of their team.
    void judgeSame(const GoalColumn& column)
    {
        GoalStanding& standing = add(column, false);
        for (const People& team : m_teams) {
            std::map<QString, People> holders =
                holdersIn(team, [&](const Participant& each) { return column.keyOf(each); });
            if (holders.size() < 2)
                continue;
            ++standing.cost;
            holders.erase(std::ranges::max_element(holders, {}, [](const auto& entry) { return entry.second.size(); }));
            for (const auto& [value, people] : holders)
                std::ranges::copy(people, std::back_inserter(standing.concerned));
        }
        standing.best = standing.cost == 0;
    }

    void judgeNotWith(const GoalColumn& column)
    {
        GoalStanding& standing = add(column, false);
        const NamedPeople named = readNames(m_roster, {column});
        std::set<std::pair<PersonId, PersonId>> pairs;
        std::set<PersonId> concerned;
        for (const auto& [id, team] : m_teamOf) {
            for (const PersonId other : named.byPerson[m_index.position(id)]) {
                if (teamOf(other) == team) {
                    pairs.insert(std::minmax(id, other));
                    concerned.insert({id, other});
                }
            }
        }
        standing.cost = count(pairs);
        standing.best = pairs.empty();
        standing.concerned.assign(concerned.begin(), concerned.end());
        noteUnmatched(named,
                      Tr::tr("These names fit nobody on the list, or several people, so they keep nobody apart: %1."));
    }

    void judgeChoices()
    {
        const BallotReader ballots(m_roster, m_problem.options, m_problem.topics);
        if (ballots.ranks() == 0 || count(m_problem.topics) != count(m_teams))
            return;
        GoalStanding& standing = add(columns(GoalKind::Choices).front(), areAllProven(LineId::Choices));
        std::vector<People> ranked(ballots.ranks() + 1);
        const std::vector<SizeRange> places = placesOf(m_problem.topics, m_problem.options);
        QStringList misfits;
        for (int team = 0; team < count(m_teams); ++team) {
            for (const PersonId id : m_teams[team]) {
                if (const Ballot ballot = ballots.of(person(id)); !ballot.blank)
                    ranked[ballot.rankOf(team)].push_back(id);
            }
            if (PlacesTerm{{places[team]}}.misfit(0, count(m_teams[team])) > 0)
                misfits += m_problem.topics[team];
        }
        for (const People& people : ranked) {
            if (!standing.byRank.empty() && !people.empty())
                standing.concerned = people;
            standing.asked += standing.byRank.emplace_back(count(people));
        }
        standing.cost = standing.byRank.back();
        standing.byRank.pop_back();
        QStringList closed = allTopics(m_roster, m_problem.options);
        if (const QString doubt = doubtAboutTopics(m_roster, count(closed)); !doubt.isEmpty())
            note(doubt);
        closed.removeIf([&](const QString& topic) { return m_problem.topics.contains(topic, Qt::CaseInsensitive); });
        if (!closed.isEmpty())
            note(Tr::tr("Not running: %1.").arg(joinNames(closed, 12)));
        if (!misfits.isEmpty())
            note(Tr::tr("Too many or too few people for the places: %1.").arg(joinNames(misfits, 12)));
    }

    void judgeAlone(const GoalColumn& column)
    {
        GoalStanding& standing = add(column, isProven(LineId::NeverAlone, GoalKind::NeverAlone));
        const HeldValues values(m_roster, {column});
        for (const People& team : m_teams) {
            const std::map<HeldValue, int> holders = values.holdersAmong(team, m_index);
            for (const PersonId id : team) {
                const auto alone = std::ranges::count_if(
                    values.of(person(id)), [&](const HeldValue& value) { return holders.at(value) == 1; });
                standing.cost += static_cast<double>(alone);
                if (alone > 0)
                    standing.concerned.push_back(id);
            }
        }
    }

    void judgeFriends()
    {
        if (!hasWishes(m_problem.options))
            return;
        const std::vector<GoalColumn> own = columns(GoalKind::Friends);
        GoalStanding& standing =
            add(own.empty() ? GoalColumn{{GoalKind::Friends}, {}} : own.front(), areAllProven(LineId::Friends));
        const NamedPeople named = friendsNamed(m_roster, m_problem.options);
        for (int team = 0; team < count(m_teams); ++team) {
            for (const PersonId id : m_teams[team]) {
                const People& friends = named.byPerson[m_index.position(id)];
                standing.asked += friends.empty() ? 0 : 1;
                if (!friends.empty() &&
                    std::ranges::none_of(friends, [&](PersonId other) { return teamOf(other) == team; }))
                    standing.concerned.push_back(id);
            }
        }
        standing.cost = count(standing.concerned);
        noteUnmatched(named,
                      Tr::tr("These names fit nobody on the list, or several people, so they count as no wish: %1."));
    }

    /// One pass over the cells serves every column, as there may be thousands of tags.
    void judgeMix()
    {
        const std::vector<GoalColumn> mixed = mixedColumns(m_roster, m_problem.options);
        if (mixed.empty())
            return;
        const int first = count(m_verdict.goals);
        for (int rank = 0; rank < count(mixed); ++rank)
            add(mixed[rank], rank < count(m_proven[LineId::Mix]) && m_proven[LineId::Mix][rank]);

        const HeldValues values(m_roster, mixed);
        std::map<HeldValue, std::map<int, People>> held;
        for (int team = 0; team < count(m_teams); ++team) {
            for (const PersonId id : m_teams[team]) {
                for (const HeldValue& value : values.of(person(id)))
                    held[value][team].push_back(id);
            }
        }
        for (const auto& [value, byTeam] : held)
            judgeShares(byTeam, m_verdict.goals[first + value.goal]);
    }

    /// Points to the holders of one value who would be spread better if one of them stood in another team.
    void judgeShares(const std::map<int, People>& byTeam, GoalStanding& standing) const
    {
        const qint64 people = count(m_teamOf);
        qint64 holders = 0;
        for (const auto& [team, own] : byTeam)
            holders += count(own);
        // What a team has beyond its share, times the number of people.
        const auto surplus = [&](int team) {
            const auto own = byTeam.find(team);
            return (own == byTeam.end() ? 0 : count(own->second)) * people - holders * count(m_teams[team]);
        };
        qint64 least = 0;
        double squares = 0;
        for (int team = 0; team < count(m_teams); ++team) {
            least = std::min(least, surplus(team));
            squares += static_cast<double>(surplus(team) * surplus(team));
        }
        standing.cost += squares / static_cast<double>(people * people);
        for (const auto& [team, own] : byTeam) {
            if (own.size() > 1 && surplus(team) - least > people)
                standing.concerned.insert(standing.concerned.end(), own.begin(), own.end());
        }
    }

    void judgeSimilar()
    {
        if (m_problem.mode() != Mode::Similar || !m_roster.hasRatings())
            return;
        const Strengths strengths(m_roster, m_problem.options.unrated);
        const auto levelOf = [&](PersonId id) { return strengths.of(person(id)).milli; };
        LevelStanding& standing = m_verdict.similar.emplace();
        for (const People& team : m_teams) {
            if (team.empty())
                continue;
            const auto [lowest, highest] = std::ranges::minmax(team, {}, levelOf);
            const Rating range{levelOf(highest) - levelOf(lowest)};
            standing.sum.milli += range.milli;
            if (range > standing.widest)
                standing.concerned.clear();
            standing.widest = std::max(standing.widest, range);
            if (range == standing.widest && range.milli > 0)
                standing.concerned.insert(standing.concerned.end(), {lowest, highest});
        }
        standing.best = standing.sum.milli == 0 || areAllProven(LineId::Similar);
    }

    /// Points to the teams with the lowest and the highest average.
    void judgeEven(const GoalColumn& column)
    {
        GoalStanding& standing = add(column, areAllProven(LineId::Even));
        const NumberColumn numbers = readNumbers(column, m_roster);
        std::map<double, const People*> averages;
        for (const People& team : m_teams) {
            qint64 total = 0;
            for (const PersonId id : team)
                total += numbers.values[m_index.position(id)];
            if (!team.empty())
                averages.emplace(static_cast<double>(total) / count(team), &team);
        }
        if (!averages.empty())
            std::tie(standing.lowest, standing.highest) =
                std::pair(averages.begin()->first / Rating::scale, averages.rbegin()->first / Rating::scale);
        if (averages.size() > 1 && numbers.deviation > 0) {
            standing.cost = (averages.rbegin()->first - averages.begin()->first) / numbers.deviation;
            standing.concerned = *averages.begin()->second;
            std::ranges::copy(*averages.rbegin()->second, std::back_inserter(standing.concerned));
        }
        if (!numbers.unread.empty()) {
            note(Tr::tr("“%1” holds no number for %2, so its average counts there.")
                     .arg(column.column.name, joinNames(m_index.names(numbers.unread), 6)));
        }
    }

    const RoundProblem& m_problem;
    const Roster& m_roster;
    RosterIndex m_index;
    const std::vector<People>& m_teams;
    ProvenLines m_proven;
    std::unordered_map<PersonId, int> m_teamOf;
    GoalVerdict m_verdict;
};

} // namespace

GoalVerdict judgeGoals(const RoundProblem& problem, const Split& split)
{
    return GoalJudge(problem, split).run();
}

} // namespace fairteams
