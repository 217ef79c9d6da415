#include "core/model/ActivityView.h"

#include <QHash>
#include <algorithm>
#include <unordered_set>

namespace fairteams {
namespace {

Attendance attendanceIn(const Activity& activity, const Person& person)
{
    const bool elsewhere = person.attendance == Attendance::Here && activity.away.contains(person.id);
    return elsewhere ? Attendance::Elsewhere : person.attendance;
}

Participant participantWith(const Mark& mark, const Person& person, const Activity& activity)
{
    Participant participant{person};
    participant.attendance = attendanceIn(activity, person);
    participant.leader = activity.leaders.contains(person.id);
    setMark(participant, mark);
    return participant;
}

void addAgendaRounds(ActivityView& view, const Plan& other, const std::unordered_set<PersonId>& missing)
{
    const auto recordsIt = [&](const PastDraw& past) { return past.records(other.id); };
    if (view.history.on && std::ranges::any_of(view.history.draws, recordsIt))
        return;
    for (Split round : other.rounds) {
        for (People& team : round.teams)
            std::erase_if(team, [&](PersonId id) { return !round.played && missing.contains(id); });
        view.agendaRounds.push_back(std::move(round));
    }
}

/// Where each value makes a team, it names that team, if everyone may see it.
QStringList valuesOfTeams(const ActivityView& view)
{
    const Goals& goals = view.options.goals;
    if (std::ranges::count(goals, GoalKind::Same, &Goal::kind) != 1 || view.plan.rounds.empty())
        return {};
    const Column* column = view.roster.column(std::ranges::find(goals, GoalKind::Same, &Goal::kind)->column);
    if (column == nullptr || !column->isShown() || column->isTag())
        return {};
    const RosterIndex index(view.roster);
    QStringList names;
    for (const People& team : view.plan.rounds.front().teams) {
        QHash<QString, int> holders;
        QString commonest;
        for (const PersonId id : team) {
            const QString cell = index.find(id) != nullptr ? index.find(id)->cells.value(column->id) : QString();
            if (cell.isEmpty())
                continue;
            const int held = ++holders[cell];
            if (held > holders.value(commonest))
                commonest = cell;
        }
        names += names.contains(commonest) ? QString() : commonest;
    }
    return names;
}

ActivityView viewWithoutAgenda(const Class& whole, const Activity& activity, Roster roster)
{
    ActivityView view{.name = whole.name,
                      .roster = std::move(roster),
                      .rules = rulesOf(whole.rules, activity.info.id),
                      .options = activity.options,
                      .teams = activity.teams,
                      .plan = planOf(activity),
                      .history = whole.history,
                      .attendanceDate = whole.attendanceDate,
                      .activity = activity.info,
                      .logo = whole.logo};
    for (const Lock& lock : activity.locks)
        view.rules.push_back({RuleKind::Pin, {lock.person}, activity.teams.positionOf(lock.team), activity.info.id});
    if (activity.options.by == SplitBy::Values) {
        const QStringList values = valuesOfTeams(view);
        for (int position = 0; position < count(view.teams.all); ++position)
            view.teams.all[position].topic = values.value(position);
    }
    return view;
}

} // namespace

Participant participantOf(const Person& person, const Activity& activity)
{
    return participantWith(readMark(person.cells.value(activity.rating)), person, activity);
}

Roster rosterOf(const Class& whole, const Activity& activity)
{
    std::vector<Mark> marks;
    marks.reserve(whole.people.size());
    for (const Person& person : whole.people)
        marks.push_back(readMark(person.cells.value(activity.rating)));

    Roster roster;
    for (const Column& column : whole.columns) {
        if (column.id != activity.rating) {
            roster.columns.push_back(column);
            continue;
        }
        roster.ratingName = column.name;
        roster.markKind = settleMarks(marks, column.name);
        // An A is the best letter, whichever end the user takes it for.
        const bool isSaid = column.lowerIsBetter && roster.markKind != MarkKind::LetterGrade;
        roster.lowerIsBetter = isSaid || (isLowerBetter(roster.markKind) && !column.higherIsBetter);
    }

    roster.people.reserve(whole.people.size());
    for (int at = 0; at < count(whole.people); ++at)
        roster.people.push_back(participantWith(marks[at], whole.people[at], activity));
    return roster;
}

ActivityView viewOf(const Class& whole, ActivityId activity)
{
    return viewOf(whole, activity, rosterOf(whole, whole.activity(activity)));
}

ActivityView viewOf(const Class& whole, ActivityId activity, Roster roster)
{
    const Activity& own = whole.activity(activity);
    ActivityView view = viewWithoutAgenda(whole, own, std::move(roster));
    if (!whole.isOnAgenda(activity))
        return view;
    for (const Activity* other : whole.dayOrder()) {
        if (other == &own)
            continue;
        std::unordered_set<PersonId> missing;
        for (const Person& person : whole.people) {
            if (attendanceIn(*other, person) != Attendance::Here)
                missing.insert(person.id);
        }
        addAgendaRounds(view, planOf(*other), missing);
    }
    return view;
}

std::vector<ActivityView> viewsOfDay(const Class& whole)
{
    std::vector<ActivityView> day;
    for (const Activity* activity : whole.dayOrder()) {
        if (!activity->info.isBreak)
            day.push_back(viewWithoutAgenda(whole, *activity, rosterOf(whole, *activity)));
    }
    return day;
}

void shareRounds(std::vector<ActivityView>& day, int own)
{
    day[own].agendaRounds.clear();
    for (int other = 0; other < count(day); ++other) {
        if (other == own)
            continue;
        std::unordered_set<PersonId> missing;
        for (const Participant& person : day[other].roster.people) {
            if (person.isOut())
                missing.insert(person.id);
        }
        addAgendaRounds(day[own], day[other].plan, missing);
    }
}

Plan planAsUsed(const ActivityView& data)
{
    const RosterIndex index(data.roster);
    Plan plan{{}, data.plan.id};
    for (const Split& round : data.plan.rounds) {
        const Split used = attending(round, index);
        plan.rounds.push_back({used.teams, used.bench});
        if (!data.options.hasMatches())
            continue;
        // Later matches avoid these opponents.
        for (const Game& game : used.games)
            plan.rounds.back().games.push_back({game.first, game.second, game.slot, game.pitch});
    }
    return plan;
}

std::vector<Split> pastRounds(const ActivityView& data)
{
    std::vector<Split> rounds;
    for (const PastDraw& past : data.history.draws) {
        if (data.history.on && !past.records(data.plan.id))
            std::ranges::copy(past.plan.rounds, std::back_inserter(rounds));
    }
    std::ranges::copy(data.agendaRounds, std::back_inserter(rounds));
    return rounds;
}

bool isRemembered(const ActivityView& data)
{
    const auto latest = std::find_if(data.history.draws.rbegin(), data.history.draws.rend(),
                                     [&](const PastDraw& past) { return past.records(data.plan.id); });
    return latest != data.history.draws.rend() && latest->plan == planAsUsed(data);
}

} // namespace fairteams
