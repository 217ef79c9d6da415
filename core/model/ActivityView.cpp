#include "core/model/ActivityView.h"

#include "core/model/Inherit.h"
#include <QHash>
#include <algorithm>
#include <numeric>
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

/// Those whom a rule of the activity itself names must meet in it.
PersonPairs pairsToMeetInTheDay(const ActivityView& view)
{
    if (!hasRuleOf(RuleKind::Meet, view.rules))
        return {};
    const RosterIndex index(view.roster);
    Rules own = view.rules;
    std::erase_if(own, [](const Rule& rule) { return rule.activity == ActivityId::None; });
    PersonPairs pairs = pairsOf(RuleKind::Meet, view.rules, index);
    for (const PersonPair& pair : pairsOf(RuleKind::Meet, own, index))
        pairs.erase(pair);
    return pairs;
}

void addAgendaRounds(ActivityView& view, const Plan& other, const std::unordered_set<PersonId>& missing,
                     const PersonPairs& toMeet, PersonPairs& met)
{
    const auto recordsIt = [&](const PastDraw& past) { return past.records(other.id); };
    const bool isInHistory = view.history.on && std::ranges::any_of(view.history.draws, recordsIt);
    for (Split round : other.rounds) {
        for (People& team : round.teams)
            std::erase_if(team, [&](PersonId id) { return !round.played && missing.contains(id); });
        met.merge(pairsTogether(toMeet, round.teams));
        if (!isInHistory)
            view.agendaRounds.push_back(std::move(round));
    }
}

/// A team that no draw has needed yet stands where one would make it.
void findTeamsOfRules(ActivityView& view)
{
    findTopics(view.rules, view.plan.topics);
    TeamList teams = view.teams;
    int anyId = 1;
    for (Rule& rule : view.rules) {
        for (TeamMention& mention : rule.teams) {
            if (mention.number == 0)
                continue;
            teams.growTo(count(view.teams.all) + mention.number, anyId);
            const auto found = std::ranges::find(teams.all, mention.number, &Team::number);
            mention.position = static_cast<int>(found - teams.all.begin());
            mention.name = teams.name(mention.position);
        }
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
    findTeamsOfRules(view);
    if (const std::optional<Basis>& basis = activity.options.basis) {
        const Activity& source = whole.activity(basis->activity);
        inherit(view, source.info.name, source.teams, planOf(source));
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
    DayMeetings& meetings = view.dayMeetings.emplace();
    const PersonPairs toMeet = pairsToMeetInTheDay(view);
    bool isLater = false;
    for (const Activity* other : whole.dayOrder()) {
        if (other == &own) {
            isLater = true;
            continue;
        }
        std::unordered_set<PersonId> missing;
        for (const Person& person : whole.people) {
            if (attendanceIn(*other, person) != Attendance::Here)
                missing.insert(person.id);
        }
        addAgendaRounds(view, planOf(*other), missing, toMeet, isLater ? meetings.after : meetings.before);
    }
    return view;
}

std::vector<ActivityView> viewsOf(const Class& whole, const std::vector<const Activity*>& day)
{
    std::vector<ActivityView> views;
    for (const Activity* activity : day) {
        if (!activity->info.isBreak)
            views.push_back(viewWithoutAgenda(whole, *activity, rosterOf(whole, *activity)));
    }
    return views;
}

void shareRounds(std::vector<ActivityView>& day, int own)
{
    day[own].agendaRounds.clear();
    DayMeetings& meetings = day[own].dayMeetings.emplace();
    const std::optional<Basis> basis = day[own].options.basis;
    const PersonPairs toMeet = pairsToMeetInTheDay(day[own]);
    for (int other = 0; other < count(day); ++other) {
        if (other == own)
            continue;
        std::unordered_set<PersonId> missing;
        for (const Participant& person : day[other].roster.people) {
            if (person.isOut())
                missing.insert(person.id);
        }
        addAgendaRounds(day[own], day[other].plan, missing, toMeet, other > own ? meetings.after : meetings.before);
        if (basis && basis->activity == day[other].activity.id)
            inherit(day[own], day[other].activity.name, day[other].teams, day[other].plan);
    }
}

std::vector<int> inBuildOrder(const std::vector<ActivityView>& day, const Class& whole)
{
    std::vector<int> order(day.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int at) { return whole.basesOf(day[at].activity.id).size(); });
    return order;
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
