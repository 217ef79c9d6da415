#include "ui/document/Actions.h"

#include "core/base/Tr.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/Attendance.h"
#include "core/edit/CardEdits.h"
#include "core/edit/Moves.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/TeamEdits.h"

namespace fairteams {

void changeOptions(Document& document, const QString& undoText, const std::function<void(SplitOptions&)>& change,
                   Merge merge)
{
    document.edit(
        undoText, [&](Class& whole, ActivityId open) { change(whole.activity(open).options); }, merge);
}

void setAttendance(Document& document, const People& people, Attendance attendance, QDate today)
{
    People late;
    document.edit(Tr::tr("Change the attendance"), [&](Class& whole, ActivityId open) {
        late = setAttendance(whole, open, people, attendance, today, document.random());
    });
    if (!late.empty())
        emit document.seated(late);
}

void setAbsent(Document& document, const People& people, bool absent, QDate today)
{
    setAttendance(document, people, absent ? Attendance::Absent : Attendance::Here, today);
}

void movePeople(Document& document, int round, const People& people, int place)
{
    document.edit(
        Tr::tr("Move people"), [&](Class& whole, ActivityId open) { movePeople(whole, open, round, people, place); },
        Merge::Never, Meant::Seating);
}

void swapPeople(Document& document, int round, PersonId first, PersonId second)
{
    document.edit(
        Tr::tr("Swap two people"),
        [&](Class& whole, ActivityId open) { swapPeople(whole, open, round, first, second); }, Merge::Never,
        Meant::Seating);
}

void addTeam(Document& document, int round, const People& people)
{
    const auto add = [&](Class& whole, ActivityId open) {
        const int team = addTeam(whole, open);
        if (!people.empty())
            movePeople(whole, open, round, people, team);
    };
    document.edit(Tr::tr("Add a team"), add, Merge::Never, Meant::Seating);
}

void removeTeam(Document& document, int team)
{
    const int teams = openTeams(document.shown());
    if (teams < 2 || team >= teams)
        return;
    document.edit(
        Tr::tr("Remove a team"), [&](Class& whole, ActivityId open) { removeTeam(whole, open, team); }, Merge::Never,
        Meant::Seating);
}

void moveTeam(Document& document, int from, int to)
{
    document.edit(Tr::tr("Move a card"), [&](Class& whole, ActivityId open) { moveTeam(whole, open, from, to); });
}

void startWithEmptyTeams(Document& document)
{
    document.edit(Tr::tr("Start with empty teams"),
                  [](Class& whole, ActivityId open) { startWithEmptyTeams(whole, open); });
}

void nameTeams(Document& document, int first, const QStringList& names)
{
    QStringList all;
    for (int team = 0; team < first; ++team)
        all += document.shown().teams.name(team);
    document.edit(Tr::tr("Name the teams"),
                  [&](Class& whole, ActivityId open) { nameTeams(whole, open, all + names); });
}

void setColourless(Document& document, bool colourless)
{
    document.edit(Tr::tr("Change names and colours"),
                  [=](Class& whole, ActivityId open) { whole.activity(open).teams.style.colourless = colourless; });
}

void renameTeam(Document& document, TeamId team, const QString& name)
{
    document.edit(Tr::tr("Rename a team"), [&](Class& whole, ActivityId) { renameTeam(whole, team, name); });
}

void setLocked(Document& document, int round, const People& people, bool locked)
{
    document.edit(
        locked ? Tr::tr("Lock") : Tr::tr("Unlock"),
        [&](Class& whole, ActivityId open) { setLocked(whole, open, round, people, locked); }, Merge::Never,
        Meant::Unlock);
}

void toggleLock(Document& document, int round, const CardContent& card)
{
    if (card.allAreLocked) {
        setKept(document, false);
        return;
    }
    People people;
    std::ranges::transform(card.rows, std::back_inserter(people), &CardRow::id);
    for (const Lock& lock : document.whole().activity(document.activity()).locks) {
        if (card.isLocked() && lock.team == card.team)
            people.push_back(lock.person.id);
    }
    setLocked(document, round, people, !card.isLocked());
}

void lockInTeam(Document& document, const People& people, std::optional<int> team)
{
    document.edit(
        team ? Tr::tr("Lock") : Tr::tr("Unlock"),
        [&](Class& whole, ActivityId open) { lockInTeam(whole, open, people, team); }, Merge::Never, Meant::Unlock);
}

void setLeader(Document& document, const People& people, bool leader)
{
    document.edit(Tr::tr("Change the leaders"),
                  [&](Class& whole, ActivityId open) { setLeader(whole, open, people, leader); });
}

void setRole(Document& document, const People& people, const QString& role)
{
    document.edit(Tr::tr("Change a role"), [&](Class& whole, ActivityId open) { setRole(whole, open, people, role); });
}

void leaveAfterThisActivity(Document& document, const People& people)
{
    document.edit(Tr::tr("Change the attendance"),
                  [&](Class& whole, ActivityId open) { leaveAfter(whole, open, people); });
}

void setKept(Document& document, bool kept)
{
    document.edit(kept ? Tr::tr("Lock") : Tr::tr("Unlock"),
                  [&](Class& whole, ActivityId open) { whole.activity(open).info.kept = kept; });
}

void setPlayed(Document& document, int round, bool played)
{
    document.edit(
        played ? Tr::tr("Mark as finished") : Tr::tr("Mark as not finished"),
        [&](Class& whole, ActivityId open) { setPlayed(whole, open, round, played); }, Merge::Never, Meant::Seating);
}

} // namespace fairteams
