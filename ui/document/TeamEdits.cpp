#include "ui/document/TeamEdits.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/Attendance.h"
#include "core/edit/History.h"
#include "core/edit/Moves.h"
#include "core/edit/PersonEdits.h"

namespace fairteams {

namespace {

bool mayChange(const Document& document, int round)
{
    return !document.data().plan.rounds[round].played ||
           document.confirm(Tr::tr("This round is finished. Change it all the same?"), Tr::tr("Change it"));
}

} // namespace

void movePeople(Document& document, int round, const People& people, int place)
{
    if (mayChange(document, round))
        document.edit(Tr::tr("Move people"), [&](ActivityView& data) { movePeople(data, round, people, place); });
}

void setLeader(Document& document, const People& people, bool leader)
{
    document.edit(Tr::tr("Change the leaders"), [&](ActivityView& data) { setLeader(data, people, leader); });
}

void setRole(Document& document, const People& people, const QString& role)
{
    document.edit(Tr::tr("Change a role"), [&](ActivityView& data) { setRole(data, people, role); });
}

void leaveAfterThisActivity(Document& document, const People& people)
{
    document.editClass(Tr::tr("Change the attendance"),
                       [&](Class& whole) { leaveAfter(whole, document.activity(), people); });
}

void setKept(Document& document, bool kept)
{
    document.edit(Tr::tr("Keep these teams"), [&](ActivityView& data) { data.activity.kept = kept; });
}

void lockInTeam(Document& document, const People& people, std::optional<int> team)
{
    document.edit(team ? Tr::tr("Lock") : Tr::tr("Unlock"),
                  [&](ActivityView& data) { lockInTeam(data, people, team); });
}

void swapPeople(Document& document, int round, PersonId first, PersonId second)
{
    if (mayChange(document, round))
        document.edit(Tr::tr("Swap two people"), [&](ActivityView& data) { swapPeople(data, round, first, second); });
}

void applyMoves(Document& document, int round, const std::vector<Move>& moves)
{
    document.edit(Tr::tr("Even out the teams"), [&](ActivityView& data) { applyMoves(data, round, moves); });
}

void seatWaiting(Document& document)
{
    People people = unplaced(document.data().plan.rounds.front(), document.data().roster);
    document.edit(Tr::tr("Add to the teams"),
                  [&](ActivityView& data) { people = seatWaiting(data, people, document.random()); });
    emit document.seated(people);
}

void useTeams(Document& document, QDate today)
{
    document.edit(Tr::tr("Use these teams"), [&](ActivityView& data) {
        data.history.on = true;
        remember(data, today);
    });
}

void renameTeam(Document& document, int team, const QString& name)
{
    document.edit(Tr::tr("Rename a team"), [&](ActivityView& data) { renameTeam(data, team, name); });
}

void setLocked(Document& document, int round, const People& people, bool locked)
{
    document.edit(locked ? Tr::tr("Lock") : Tr::tr("Unlock"),
                  [&](ActivityView& data) { setLocked(data, round, people, locked); });
}

void setPlayed(Document& document, int round, bool played)
{
    document.edit(played ? Tr::tr("Mark as finished") : Tr::tr("Mark as not finished"),
                  [&](ActivityView& data) { setPlayed(data, round, played); });
}

} // namespace fairteams
