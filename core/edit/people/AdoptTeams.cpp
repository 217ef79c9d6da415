#include "core/edit/people/AdoptTeams.h"

#include "core/edit/PlanEdits.h"
#include "core/edit/TeamEdits.h"
#include <algorithm>

namespace fairteams {
namespace {

Split splitByPlaces(const std::vector<int>& places, const People& people, int teams)
{
    Split split{std::vector<People>(teams), {}};
    for (int person = 0; person < count(places); ++person) {
        if (places[person] >= 0)
            split.teams[places[person]].push_back(people[person]);
        else if (places[person] == benchPlace)
            split.bench.push_back(people[person]);
    }
    return split;
}

std::set<PersonId> everyoneIn(const Split& split)
{
    const Seating seating(split);
    return {seating.people.begin(), seating.people.end()};
}

/// A team that is called Blue wears blue, and whoever had that gets its colour.
void dealColours(TeamList& list, const ImportedTeams& teams)
{
    for (int team = 0; team < count(teams.names); ++team) {
        const QStringList words = (teams.colours.value(team) + u' ' + teams.names[team]).split(u' ');
        const auto isNamed = [&](Bib bib) { return words.contains(bibWord(bib), Qt::CaseInsensitive); };
        const std::vector<Bib> bibs = allBibs();
        const auto bib = std::ranges::find_if(bibs, isNamed);
        if (bib == bibs.end())
            continue;
        if (const auto wearer = std::ranges::find(list.all, *bib, &Team::bib); wearer != list.all.end())
            wearer->bib = list.all[team].bib;
        list.all[team].bib = *bib;
    }
}

/// An export does not say so, but where its people change between rounds, the earlier rounds were played and those
/// who are missing from the last one have left.
void inferCourseOfDay(Plan& plan, Class& whole)
{
    const std::set<PersonId> stayed = everyoneIn(plan.rounds.back());
    std::set<PersonId> seen;
    bool played = false;
    for (int round = count(plan.rounds) - 2; round >= 0; --round) {
        const std::set<PersonId> people = everyoneIn(plan.rounds[round]);
        played = played || people != stayed;
        plan.rounds[round].played = played;
        seen.insert(people.begin(), people.end());
    }
    for (Person& person : whole.people) {
        if (seen.contains(person.id) && !stayed.contains(person.id))
            person.attendance = Attendance::Absent;
    }
}

} // namespace

void adoptTeams(Class& whole, ActivityId activity, const ImportedTeams& teams, const People& people)
{
    Activity& own = whole.activity(activity);
    Plan plan;
    for (const std::vector<int>& places : teams.rounds)
        plan.rounds.push_back(splitByPlaces(places, people, count(teams.names)));
    inferCourseOfDay(plan, whole);
    for (int round = 0; round < std::min(count(own.rounds), count(plan.rounds)); ++round)
        plan.rounds[round].played |= own.rounds[round].played;
    adoptPlan(whole, activity, plan);

    own.options.by = SplitBy::TeamCount;
    own.options.teamCount = std::max(2, count(teams.names));
    own.options.rounds = count(plan.rounds);
    own.info.byHand = true;
    dealColours(own.teams, teams);
    nameTeams(whole, activity, teams.names);
    for (int team = 0; team < count(teams.rooms); ++team) {
        if (!teams.rooms[team].isEmpty())
            own.teams.all[team].room = teams.rooms[team];
    }
    std::erase_if(whole.columns, [&](const Column& column) {
        return column.isTag() && teams.tags.contains(column.name, Qt::CaseInsensitive);
    });
}

} // namespace fairteams
