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
    const QString teams = Tr::tr("%Ln team(s)", nullptr, count(activity.rounds.back().teams));
    return sizes.size() == 1 ? Tr::tr("%1 of %L2").arg(teams).arg(*sizes.begin())
                             : Tr::tr("%1 of %L2 to %L3").arg(teams).arg(*sizes.begin()).arg(*sizes.rbegin());
}

/// "Clay (Room 2): 9 + 10" for each team, where topics or rooms tell them apart and they are few.
QStringList teamLines(const Handout& activity)
{
    constexpr int mostListed = 12;
    const HandoutRound& last = activity.rounds.back();
    const auto isOwn = [&](const HandoutTeam& team) { return team.room != last.room || !team.name.back().isDigit(); };
    if (count(last.teams) > mostListed || std::ranges::none_of(last.teams, isOwn))
        return {};
    QStringList lines;
    for (int team = 0; team < count(last.teams); ++team) {
        QStringList sizes;
        for (const HandoutRound& round : activity.rounds)
            sizes += QString::number(team < count(round.teams) ? count(round.teams[team].members) : 0);
        const HandoutTeam& own = last.teams[team];
        lines +=
            QStringLiteral("%1: %2").arg(own.room == last.room ? own.name : own.nameWithRoom(), sizes.join(u" + "));
    }
    return lines;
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
    row.details += teamLines(activity);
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
        row.details += QStringLiteral("%1: %2").arg(first.leaderWord.left(1).toUpper() + first.leaderWord.mid(1),
                                                    joinNames(hosts, 24));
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
