#include "core/view/paper/Slips.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/view/CardContent.h"
#include <algorithm>

namespace fairteams {

namespace {

/// A pair that had to take in a third is still one.
bool isOfPairs(const HandoutRound& round)
{
    const auto pairs =
        std::ranges::count(round.teams, std::size_t{2}, [](const HandoutTeam& team) { return team.members.size(); });
    return 2 * pairs > count(round.teams);
}

QString noteFor(PersonId person, const HandoutTeam& team, const HandoutRound& round, bool ofPairs)
{
    QStringList partners;
    bool leads = false;
    for (const HandoutEntry& member : team.members) {
        if (member.id == person)
            leads = member.leader;
        else if (ofPairs)
            partners += member.name;
    }
    return dotted({leads ? round.leaderWord : QString(),
                   partners.isEmpty() ? QString() : Tr::tr("with %1").arg(joinNames(partners, 3))});
}

SlipStop stopIn(const Handout& handout, int position, int place)
{
    const HandoutRound& round = handout.rounds[position];
    SlipStop stop{round.time, round.title, round.room};
    if (!handout.isAgenda() && handout.rounds.size() > 1)
        stop.title = Tr::tr("Round %1").arg(position + 1);
    if (place < 0) {
        stop.team = placeName({}, place);
        return stop;
    }
    const HandoutTeam& team = round.teams[place];
    stop.team = team.name;
    stop.bib = team.bib;
    stop.room = team.room;
    return stop;
}

} // namespace

std::vector<Slip> slipsOf(const Handout& handout, const std::vector<Route>& routes)
{
    std::vector<bool> ofPairs;
    std::ranges::transform(handout.rounds, std::back_inserter(ofPairs), isOfPairs);
    std::vector<Slip> slips;
    for (const Route& route : routes) {
        if (handout.recipients && !handout.recipients->contains(route.person.id))
            continue;
        Slip& slip = slips.emplace_back(Slip{route.person, {}});
        auto pause = handout.breaks.begin();
        for (int round = 0; round <= count(handout.rounds); ++round) {
            for (; pause != handout.breaks.end() && pause->roundsBefore == round; ++pause)
                slip.stops.push_back({.time = pause->time, .title = pause->name, .room = pause->room, .isBreak = true});
            const int place = round < count(handout.rounds) ? route.places[round] : noPlace;
            if (place != noPlace)
                slip.stops.push_back(stopIn(handout, round, place));
            if (place >= 0)
                slip.stops.back().note =
                    noteFor(route.person.id, handout.rounds[round].teams[place], handout.rounds[round], ofPairs[round]);
        }
    }
    return slips;
}

std::vector<SlipStop> stopsOnBadge(const Slip& slip)
{
    std::vector<SlipStop> stops = slip.stops;
    std::erase_if(stops, [](const SlipStop& stop) { return stop.isBreak; });
    for (SlipStop& stop : stops)
        stop.note.clear();
    return stops;
}

} // namespace fairteams
