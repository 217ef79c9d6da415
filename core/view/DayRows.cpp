#include "core/view/DayRows.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/edit/TeamEdits.h"

namespace fairteams {

namespace {

QString teamsText(const Activity& activity)
{
    const SplitOptions& options = activity.options;
    if (activity.info.isBreak)
        return {};
    QStringList parts;
    if (!activity.rounds.empty())
        parts += Tr::tr("%Ln team(s)", nullptr, count(activity.rounds.back().teams));
    else if (options.by == SplitBy::TeamCount)
        parts += Tr::tr("%Ln team(s)", nullptr, options.teamCount);
    else if (options.by == SplitBy::TeamSize)
        parts += Tr::tr("%L1 per team").arg(options.teamSize);
    if (options.by == SplitBy::Choices)
        parts += Tr::tr("by choice");
    if (options.rounds > 1)
        parts += Tr::tr("%L1 rounds").arg(options.rounds);
    return parts.isEmpty() ? Tr::tr("Teams") : parts.join(u", ");
}

} // namespace

QString DayRow::stateText() const
{
    switch (state) {
    case ActivityState::Missing:
        return Tr::tr("no teams yet");
    case ActivityState::ToRedraw:
    case ActivityState::ToUpdate:
        return Tr::tr("out of date");
    case ActivityState::Ready:
        return Tr::tr("ready");
    case ActivityState::Locked:
        return Tr::tr("locked");
    case ActivityState::Done:
        return Tr::tr("done");
    case ActivityState::Break:
        break;
    }
    return Tr::tr("no teams needed");
}

std::vector<DayRow> dayRows(const Class& whole)
{
    const std::map<ActivityId, ActivityState> states = activityStates(whole);
    std::vector<DayRow> rows;
    QTime end;
    for (const Activity* activity : whole.agendaOrder()) {
        const ActivityInfo& info = activity->info;
        rows.push_back({info, asTypedList(roomsOf(*activity)), teamsText(*activity), states.at(info.id),
                        activity->options.rounds, !activity->rounds.empty(), !info.time.isNull() && info.time < end});
        end = info.endOf(activity->options.rounds - 1);
    }
    return rows;
}

QString workText(const std::vector<DayRow>& rows)
{
    QStringList sentences;
    const auto add = [&](ActivityState state, const QString& sentence) {
        QStringList names;
        for (const DayRow& row : rows) {
            if (row.state == state)
                names += row.info.name;
        }
        if (!names.isEmpty())
            sentences += sentence.arg(joinNames(names, 5));
    };
    add(ActivityState::Missing, Tr::tr("It creates the teams of %1."));
    add(ActivityState::ToRedraw, Tr::tr("It replaces the teams of %1."));
    add(ActivityState::ToUpdate, Tr::tr("It moves as few as it can in %1."));
    return sentences.join(u' ');
}

} // namespace fairteams
