#include "core/view/Audience.h"

#include <algorithm>

namespace fairteams {

namespace {

Roster publicRoster(const Roster& roster)
{
    Roster shown;
    shown.nextId = roster.nextId;
    std::ranges::copy_if(roster.columns, std::back_inserter(shown.columns), &Column::isShown);
    shown.people.reserve(roster.people.size());
    for (const Participant& person : roster.people) {
        shown.people.push_back({.id = person.id,
                                .name = person.name,
                                .leader = person.leader,
                                .absent = person.absent,
                                .absence = person.absence,
                                .nameParts = person.nameParts});
        for (const Column& column : shown.columns) {
            if (const QString cell = person.cells.value(column.name); !cell.isEmpty())
                shown.people.back().cells.insert(column.name, cell);
        }
    }
    return shown;
}

} // namespace

ActivityView publicPartOf(const ActivityView& data)
{
    ActivityView shown{data.name,
                       publicRoster(data.roster),
                       {},
                       data.options,
                       data.style,
                       data.plan,
                       data.history,
                       data.attendanceDate,
                       data.activity,
                       data.agendaRounds,
                       data.logo};
    shown.options.mode = data.options.modeFor(data.roster);
    shown.options.splitStrongest = false;
    shown.options.wishes.clear();
    shown.options.places.clear();
    std::erase_if(shown.options.goals, [&](const Goal& goal) {
        const bool tellsOfValuesOnly =
            goal.kind == GoalKind::Mix || goal.kind == GoalKind::Same || goal.kind == GoalKind::NeverAlone;
        return !tellsOfValuesOnly || shown.roster.column(goal.column) == nullptr;
    });
    return shown;
}

bool isPrivate(NoteKind kind)
{
    switch (kind) {
    case NoteKind::AboutSizes:
    case NoteKind::OnlyBest:
    case NoteKind::Hostless:
    case NoteKind::EarlyReturn:
    case NoteKind::Stopped:
        return false;
    case NoteKind::AboutRules:
    case NoteKind::AboutRatings:
    case NoteKind::Unrated:
    case NoteKind::ForcedRepeats:
    case NoteKind::LeftOut:
    case NoteKind::AboutGoals:
        break;
    }
    return true;
}

} // namespace fairteams
