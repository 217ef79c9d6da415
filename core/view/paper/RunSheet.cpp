#include "core/view/paper/RunSheet.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/view/paper/SheetContent.h"
#include <algorithm>

namespace fairteams {

namespace {

QString spanText(QTime start, QTime end)
{
    return end.isNull() ? withTime(start, {}) : withTime(start, {}) + u'–' + withTime(end, {});
}

QString teamsOfDayText(const Handout& activity)
{
    std::set<int> sizes;
    for (const HandoutRound& round : activity.rounds) {
        for (const HandoutTeam& team : round.teams)
            sizes.insert(count(team.members));
    }
    const QString teams = Tr::tr("%Ln team(s)", nullptr, count(fullestRound(activity).teams));
    return sizes.size() == 1 ? Tr::tr("%1 of %L2").arg(teams).arg(*sizes.begin())
                             : Tr::tr("%1 of %L2 to %L3").arg(teams).arg(*sizes.begin()).arg(*sizes.rbegin());
}

RunSheetRow rowOfActivity(const Handout& activity)
{
    const HandoutRound& first = activity.rounds.front();
    RunSheetRow row{spanText(first.time, activity.rounds.back().end), first.activity, {}, {teamsOfDayText(activity)}};
    QStringList starts;
    for (const HandoutRound& round : activity.rounds)
        starts += withTime(round.time, {});
    if (starts.size() > 1)
        row.details += starts.contains(QString()) ? Tr::tr("%L1 rounds").arg(starts.size())
                                                  : Tr::tr("Rounds at %1").arg(joinNames(starts, limits::maxRounds));
    QStringList rooms;
    QStringList hosts;
    for (const HandoutTeam& team : activity.rounds.back().teams) {
        rooms += team.room;
        for (const HandoutEntry& member : team.members) {
            if (member.leader)
                hosts += QStringLiteral("%1 (%2)").arg(member.name, team.name);
        }
    }
    rooms.removeAll(QString());
    rooms.removeDuplicates();
    row.rooms = joinNames(rooms, 8);
    if (!hosts.isEmpty())
        row.details += QStringLiteral("%1: %2").arg(first.leaderWord, joinNames(hosts, 24));
    if (!first.question.isEmpty())
        row.details += first.question;
    return row;
}

} // namespace

std::vector<RunSheetRow> runSheetOf(const Handout& handout)
{
    std::vector<RunSheetRow> rows;
    auto pause = handout.breaks.begin();
    int rounds = 0;
    const auto addBreaks = [&] {
        for (; pause != handout.breaks.end() && pause->roundsBefore <= rounds; ++pause)
            rows.push_back({spanText(pause->time, pause->end), pause->name, pause->room, {}});
    };
    for (const Handout& activity : byActivity(handout)) {
        addBreaks();
        rows.push_back(rowOfActivity(activity));
        rounds += count(activity.rounds);
    }
    addBreaks();
    return rows;
}

} // namespace fairteams
