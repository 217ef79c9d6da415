#include "core/view/paper/SheetContent.h"

#include <algorithm>

namespace fairteams {

namespace {

std::set<PersonId> recipients(const Roster& roster, const People& only)
{
    std::set<PersonId> people(only.begin(), only.end());
    for (const Participant& person : roster.people) {
        if (only.empty() && person.attendance != Attendance::Absent)
            people.insert(person.id);
    }
    return people;
}

/// The total of a team of one would be that person's rating, and so would a gap to it.
void keepOnlyTotals(Handout& handout)
{
    const auto unrate = [](std::vector<HandoutEntry>& members) {
        for (HandoutEntry& member : members) {
            member.rating.reset();
            member.mark.clear();
        }
    };
    for (HandoutRound& round : handout.rounds) {
        for (HandoutTeam& team : round.teams) {
            unrate(team.members);
            if (team.members.size() > 1)
                continue;
            team.total.reset();
            team.average.reset();
            round.balance.clear();
        }
        for (std::vector<HandoutEntry>* others : {&round.bench, &round.notPlaying, &round.unplaced})
            unrate(*others);
    }
}

/// Leaves each person with their cell in one column, if everyone may see that.
void keepDetailsOf(Handout& handout, const Roster& roster, ColumnId id)
{
    const RosterIndex index(roster);
    const Column* column = roster.column(id);
    const auto narrow = [&](std::vector<HandoutEntry>& members) {
        for (HandoutEntry& member : members) {
            const Participant& person = *index.find(member.id);
            if (column == nullptr || !column->isShown())
                member.details.clear();
            else
                member.details = cellText(person, *column);
        }
    };
    for (HandoutRound& round : handout.rounds) {
        for (HandoutTeam& team : round.teams)
            narrow(team.members);
        narrow(round.bench);
        narrow(round.notPlaying);
    }
}

} // namespace

SheetContent sheetContent(const Programme& programme, const ActivityView& open, const SheetRequest& request)
{
    if (request.kind == SheetKind::Substitute && isAllowed(request.kind, request.onScreen))
        return {makeHandout(ShownView(open, Audience::Pupils)),
                substituteSheetOf(open, request.substituteColumns, request.instructions)};
    const bool onlyTotals = request.includeTotals && !request.includeRatings && request.kind == SheetKind::Teams;
    const Audience audience = audienceFor(request.kind, request.includeRatings || onlyTotals, request.onScreen);
    Handout handout = request.onlyOpen ? Programme(open).handout(audience) : programme.handout(audience);
    if (onlyTotals)
        keepOnlyTotals(handout);
    if (readerOf(request.kind) == SheetReader::EachPupil)
        handout.recipients = recipients(open.roster, request.only);
    if (request.kind == SheetKind::Badges)
        keepDetailsOf(handout, open.roster, request.badgeColumn);
    return {std::move(handout)};
}

std::vector<Handout> byActivity(const Handout& handout)
{
    std::vector<Handout> activities;
    for (const HandoutRound& round : handout.rounds) {
        if (activities.empty() || activities.back().rounds.back().activity != round.activity)
            activities.push_back({handout.title, handout.audience, {}, {}, {}});
        activities.back().rounds.push_back(round);
    }
    return activities;
}

const HandoutRound& fullestRound(const Handout& handout)
{
    return *std::ranges::max_element(handout.rounds, {}, [](const HandoutRound& round) { return round.teams.size(); });
}

} // namespace fairteams
