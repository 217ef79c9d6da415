#include "core/edit/Invariants.h"

#include "core/base/Tr.h"
#include "core/edit/BasisEdits.h"
#include <unordered_set>

namespace fairteams {
namespace {

QString itemAt(const QString& list, int position)
{
    return QStringLiteral("%1[%2]").arg(list, QString::number(position));
}

class InvariantCheck
{
public:
    explicit InvariantCheck(const Class& whole)
        : m_whole(whole)
    {
    }

    std::optional<Breach> run()
    {
        checkColumns();
        checkPeople();
        checkRules();
        for (int at = 0; at < count(m_whole.activities); ++at)
            checkActivity(m_whole.activities[at], itemAt("activities", at));
        for (int at = 0; at < count(m_whole.history.draws); ++at)
            checkPastDraw(m_whole.history.draws[at], itemAt("history.draws", at));
        return m_breach;
    }

private:
    void fail(const QString& place, const QString& reason)
    {
        if (!m_breach)
            m_breach = {place, reason};
    }

    template <typename Id>
    void claimId(std::unordered_set<Id>& taken, Id id, int next, const QString& list, int position)
    {
        const bool isNew = taken.insert(id).second;
        if (id == Id::None || static_cast<int>(id) >= next)
            fail(itemAt(list, position) + ".id",
                 Tr::tr("It must be a whole number from %1 to %2.").arg(1).arg(next - 1));
        else if (!isNew)
            fail(itemAt(list, position), Tr::tr("Two entries have the same id."));
    }

    void requireColumn(ColumnId id, const QString& place)
    {
        if (!m_columns.contains(id))
            fail(place, Tr::tr("No column has this id."));
    }

    void checkColumns()
    {
        std::set<QString> names;
        for (int at = 0; at < count(m_whole.columns); ++at) {
            claimId(m_columns, m_whole.columns[at].id, m_whole.nextColumnId, "columns", at);
            const bool isNew = names.insert(m_whole.columns[at].name).second;
            if (!isNew)
                fail(itemAt("columns", at), Tr::tr("Two columns have the same name."));
        }
    }

    void checkPeople()
    {
        const QString list = QStringLiteral("people");
        std::unordered_set<PersonId> ids;
        for (int at = 0; at < count(m_whole.people); ++at) {
            const Person& person = m_whole.people[at];
            claimId(ids, person.id, m_whole.nextPersonId, list, at);
            if (!std::all_of(person.cells.keyBegin(), person.cells.keyEnd(),
                             [this](ColumnId id) { return m_columns.contains(id); }))
                fail(itemAt(list, at) + ".cells", Tr::tr("No column has this id."));
        }
    }

    void checkRules()
    {
        for (int at = 0; at < count(m_whole.rules); ++at) {
            const Rule& rule = m_whole.rules[at];
            if (rule.kind == RuleKind::Pin)
                fail(itemAt("rules", at), Tr::tr("A lock belongs to its activity."));
            if (rule.kind == RuleKind::Across)
                fail(itemAt("rules", at), Tr::tr("Teams across those of another activity are one of its options."));
            if (rule.activity != ActivityId::None && !m_whole.hasActivity(rule.activity))
                fail(itemAt("rules", at) + ".activity", Tr::tr("No activity has this id."));
        }
    }

    void checkActivity(const Activity& activity, const QString& place)
    {
        claimId(m_activities, activity.info.id, m_whole.nextActivityId, "activities", count(m_activities));
        if (activity.rating != ColumnId::None)
            requireColumn(activity.rating, place + ".rating");
        for (const Goal& goal : activity.options.goals)
            requireColumn(goal.column, place + ".options.goals");
        if (activity.info.isBreak && (!activity.rounds.empty() || m_whole.activity(ActivityId::None).info.isBreak))
            fail(place + ".break", Tr::tr("A break has no teams, and a class needs an activity that is no break."));
        if (const std::optional<Basis>& basis = activity.options.basis) {
            if (!m_whole.hasActivity(basis->activity))
                fail(place + ".options.basis", Tr::tr("No activity has this id."));
            else if (const std::optional<Problem> problem =
                         objectionToBasis(m_whole, activity.info.id, basis->activity))
                fail(place + ".options.basis", problem->text);
        }
        if (!activity.rounds.empty()) {
            const bool isNew = m_plans.insert(activity.planId).second;
            if (!isNew || activity.planId == PlanId::None || static_cast<int>(activity.planId) >= m_whole.nextPlanId)
                fail(place + ".plan", Tr::tr("Teams need a number that those of no other activity have."));
        }
        const std::unordered_set<TeamId> teams = checkTeams(activity.teams, place + ".teams");
        for (const Lock& lock : activity.locks) {
            if (!teams.contains(lock.team))
                fail(place + ".locks", Tr::tr("No team has this id."));
        }
        for (int at = 0; at < count(activity.rounds); ++at)
            checkRound(activity.rounds[at], teams, itemAt(place + ".rounds", at));
    }

    std::unordered_set<TeamId> checkTeams(const TeamList& teams, const QString& place)
    {
        if (count(std::set(teams.style.bibs.begin(), teams.style.bibs.end())) < count(teams.style.bibs))
            fail(place, Tr::tr("Two teams have the same colour."));
        std::unordered_set<TeamId> ids;
        std::set<Bib> bibs;
        for (int at = 0; at < count(teams.all); ++at) {
            const Team& team = teams.all[at];
            claimId(m_teams, team.id, m_whole.nextTeamId, place, at);
            ids.insert(team.id);
            if (team.bib && bibs.contains(*team.bib))
                fail(itemAt(place, at), Tr::tr("Two teams have the same colour."));
            else if (team.bib)
                bibs.insert(*team.bib);
        }
        return ids;
    }

    void checkRound(const ActivityRound& round, const std::unordered_set<TeamId>& teams, const QString& place)
    {
        People seated = round.bench;
        for (const auto& [team, people] : round.teams) {
            if (!teams.contains(team))
                fail(place + ".teamIds", Tr::tr("No team has this id."));
            seated.insert(seated.end(), people.begin(), people.end());
        }
        checkSeats(std::move(seated), count(round.teams), place);
        checkGames(
            round.games, [&](TeamId team) { return round.teams.contains(team); }, place + ".games");
    }

    void checkPastDraw(const PastDraw& past, const QString& place)
    {
        if (past.plan.rounds.empty())
            fail(place + ".rounds", Tr::tr("A past draw has at least one round."));
        for (const Split& round : past.plan.rounds) {
            checkSeats(Seating(round).people, count(round.teams), place + ".rounds");
            checkGames(
                round.games, [&](int team) { return team < count(round.teams); }, place + ".rounds");
        }
    }

    void checkSeats(People seated, int teams, const QString& place)
    {
        if (teams == 0)
            fail(place, Tr::tr("A round has at least one team."));
        std::ranges::sort(seated);
        if (std::ranges::adjacent_find(seated) != seated.end())
            fail(place, Tr::tr("A person has two places in one round."));
    }

    template <typename TeamKey, typename Test>
    void checkGames(const std::vector<GameBetween<TeamKey>>& games, Test isInRound, const QString& place)
    {
        for (const GameBetween<TeamKey>& game : games) {
            if (!isInRound(game.first) || !isInRound(game.second) || (game.referee && !isInRound(*game.referee)))
                fail(place, Tr::tr("No team has this id."));
            if (game.first == game.second)
                fail(place, Tr::tr("A team cannot play itself."));
        }
        const auto when = [](const GameBetween<TeamKey>& game) { return std::pair(game.slot, game.pitch); };
        if (std::ranges::adjacent_find(games, std::greater_equal(), when) != games.end())
            fail(place, Tr::tr("Games are listed by slot and then by pitch, one on each."));
    }

    const Class& m_whole;
    std::unordered_set<ColumnId> m_columns;
    std::unordered_set<ActivityId> m_activities;
    std::unordered_set<TeamId> m_teams;
    std::unordered_set<PlanId> m_plans;
    std::optional<Breach> m_breach;
};

} // namespace

std::optional<Breach> checkInvariants(const Class& whole)
{
    return InvariantCheck(whole).run();
}

} // namespace fairteams
