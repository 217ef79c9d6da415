#include "core/view/Audience.h"

#include <algorithm>

namespace fairteams {

namespace {

Roster publicRoster(const Roster& roster)
{
    Roster shown;
    std::ranges::copy_if(roster.columns, std::back_inserter(shown.columns), &Column::isShown);
    shown.people.reserve(roster.people.size());
    for (const Participant& person : roster.people) {
        Participant seen{
            {.id = person.id, .name = person.name, .attendance = person.attendance, .nameParts = person.nameParts}};
        seen.leader = person.leader;
        for (const Column& column : shown.columns)
            seen.setCell(column.id, person.cells.value(column.id));
        shown.people.push_back(std::move(seen));
    }
    return shown;
}

ActivityView publicPartOf(const ActivityView& data)
{
    ActivityView shown{data.name,
                       publicRoster(data.roster),
                       {},
                       data.options,
                       data.teams,
                       data.plan,
                       data.history,
                       data.attendanceDate,
                       data.activity,
                       data.agendaRounds,
                       data.logo};
    // That teams are by level would tell each pupil theirs.
    shown.options.mode = data.options.modeFor(data.roster) == Mode::Random ? Mode::Random : Mode::Equal;
    shown.options.splitStrongest = false;
    shown.options.wishes.clear();
    shown.options.places.clear();
    shown.options.basis.reset();
    std::erase_if(shown.options.goals, [&](const Goal& goal) {
        const bool tellsOfValuesOnly =
            goal.kind == GoalKind::Mix || goal.kind == GoalKind::Same || goal.kind == GoalKind::NeverAlone;
        return !tellsOfValuesOnly || shown.roster.column(goal.column) == nullptr;
    });
    return shown;
}

} // namespace

ShownView::ShownView(const ActivityView& view, Audience audience)
    : ActivityView(audience == Audience::Pupils ? publicPartOf(view) : view)
    , m_audience(audience)
{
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
    case NoteKind::LeftOut:
    case NoteKind::AboutGoals:
        break;
    }
    return true;
}

} // namespace fairteams
