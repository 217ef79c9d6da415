#pragma once

#include "core/model/ActivityView.h"
#include "core/model/Plan.h"

namespace fairteams {

/// One row of the table.
struct LeagueStanding {
    int entrant = 0; ///< A team from 0 or, in a table by person, a PersonId.
    int rank = 0;    ///< From 1. Those whom no rule tells apart share one.
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int scored = 0;
    int conceded = 0;
    int points = 0; ///< With the extra ones.
    int extraPoints = 0;
    int group = 0; ///< From 1, where the rank is within a group.

    int played() const { return won + drawn + lost; }
    int difference() const { return scored - conceded; }
};

/// Over several rounds the teams change, so each person gets the results of the teams that they were in.
bool countsByPerson(const Plan& plan);

/// Group by group and best first, by the rule that rankingRule() states. Finals do not count in it. Empty if the plan
/// has no games.
std::vector<LeagueStanding> standingsOf(const Plan& plan, const RosterIndex& index, const LeaguePoints& points,
                                        const TeamList& teams = {});
std::vector<LeagueStanding> standingsOf(const ActivityView& data);

/// The points and how ties are broken, in words.
QString rankingRule(const LeaguePoints& points);

} // namespace fairteams
