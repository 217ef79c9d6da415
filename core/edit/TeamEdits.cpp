#include "core/edit/TeamEdits.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include <algorithm>

namespace fairteams {
namespace {

void setName(TeamList& teams, int position, const QString& name)
{
    teams.all[position].name.clear();
    if (teams.name(position) != name)
        teams.all[position].name = name;
}

} // namespace

void renameTeam(Class& whole, TeamId team, const QString& name)
{
    for (Activity& activity : whole.activities) {
        if (const int position = activity.teams.positionOf(team); position >= 0)
            setName(activity.teams, position, tidied(name).left(limits::maxNameLength));
    }
}

std::optional<Problem> objectionToName(const ActivityView& data, TeamId team, const QString& name)
{
    int shown = 0;
    for (const Split& round : data.plan.rounds)
        shown = std::max(shown, count(round.teams));
    for (int other = 0; other < shown; ++other) {
        if (data.teams.all[other].id != team && data.teams.name(other).compare(tidied(name), Qt::CaseInsensitive) == 0)
            return Problem{
                Tr::tr("Another team is called “%1”. Choose a name of its own.").arg(data.teams.name(other))};
    }
    return std::nullopt;
}

void nameTeams(Class& whole, ActivityId activity, const QStringList& names)
{
    TeamList& teams = whole.activity(activity).teams;
    teams.growTo(count(names), whole.nextTeamId);
    for (int position = 0; position < count(names); ++position)
        setName(teams, position, names[position]);
}

void setNaming(Class& whole, ActivityId activity, Naming naming, const QStringList& ownNames)
{
    TeamList& teams = whole.activity(activity).teams;
    teams.style.naming = naming;
    teams.style.ownNames = ownNames;
    for (Rule& rule : whole.rules) {
        for (TeamMention& mention : rule.teams) {
            const auto found = std::ranges::find(teams.all, mention.number, &Team::number);
            if (rule.activity == activity && found != teams.all.end())
                mention.number = static_cast<int>(found - teams.all.begin()) + 1;
        }
    }
    for (int position = 0; position < count(teams.all); ++position) {
        teams.all[position].number = position + 1;
        teams.all[position].name.clear();
    }
}

void setBibs(Class& whole, ActivityId activity, const std::vector<Bib>& bibs)
{
    TeamList& teams = whole.activity(activity).teams;
    teams.style.bibs = bibs;
    for (int position = 0; position < count(teams.all); ++position)
        teams.all[position].bib = position < count(bibs) ? std::optional(bibs[position]) : std::nullopt;
}

QStringList roomsOf(const Activity& activity)
{
    QStringList rooms;
    for (const Team& team : activity.teams.all)
        rooms += team.room;
    while (!rooms.isEmpty() && rooms.last().isEmpty())
        rooms.removeLast();
    return rooms.isEmpty() && !activity.info.room.isEmpty() ? QStringList{activity.info.room} : rooms;
}

void setRooms(Class& whole, ActivityId activity, const QStringList& rooms)
{
    TeamList& teams = whole.activity(activity).teams;
    const bool isShared = rooms.size() == 1;
    whole.activity(activity).info.room = isShared ? rooms.front() : QString();
    if (!isShared)
        teams.growTo(count(rooms), whole.nextTeamId);
    for (int position = 0; position < count(teams.all); ++position)
        teams.all[position].room = isShared ? QString() : rooms.value(position);
}

QString asQuestion(const QString& typed)
{
    return tidied(typed).left(limits::maxQuestionLength);
}

void setQuestion(Class& whole, ActivityId activity, int team, const QString& typed)
{
    Activity& own = whole.activity(activity);
    if (team < 0) {
        own.info.question = asQuestion(typed);
        return;
    }
    own.teams.growTo(team + 1, whole.nextTeamId);
    own.teams.all[team].question = asQuestion(typed);
}

} // namespace fairteams
