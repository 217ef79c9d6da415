#include "app/cli/KeepTeams.h"

#include "core/base/Names.h"
#include "core/edit/CardEdits.h"
#include "core/objective/Judge.h"
#include "core/objective/Sizes.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/repair/PlaceTheRest.h"

namespace fairteams::cli {

void prepareKeptTeams(Class& whole, ActivityId activity, Flags& flags)
{
    const ActivityView data = viewOf(whole, activity);
    const int teams = openTeams(data);
    for (const char* other : {"saved", "agenda", "rounds", "matches", "choices", "break-rules"}) {
        if (flags.has(other))
            flags.refuse(QStringLiteral("--keep-teams does not go with --%1.").arg(other));
    }
    if (teams == 0) {
        flags.refuse("--keep-teams: This file holds no teams. Name their column with --team-column.");
        return;
    }

    int wanted = teams;
    if (flags.has("teams")) {
        wanted = data.options.teamCount;
    } else if (flags.has("size") || flags.has("sizes") || flags.has("capacities")) {
        const Result<Sizes> sizes = sizesFor(data.roster, data.options);
        if (!sizes) {
            flags.refuse(sizes.problem().text);
            return;
        }
        wanted = count(sizes->teams);
    }
    if (wanted < teams)
        flags.refuse(QStringLiteral("--keep-teams: The file has %1 teams, so there cannot be fewer.").arg(teams));
    for (int added = teams; added < wanted; ++added)
        addTeam(whole, activity);
    whole.activity(activity).options = data.options;
}

Result<Draw> placeAroundKeptTeams(const ActivityView& data, Random& random)
{
    ActivityView placed = data;
    placed.plan = placeTheRest(data, random, {}).plan;
    placed.plan = withGamesFitted(placed).value_or(placed.plan);

    Notes notes;
    for (int round = 0; round < count(placed.plan.rounds); ++round) {
        const Split& split = placed.plan.rounds[round];
        if (const People left = unplaced(split, data.roster); !left.empty() && !split.played) {
            Problem problem{QStringLiteral("With these teams kept, no seats were found that keep the rules for %1.")
                                .arg(joinNames(RosterIndex(data.roster).names(left)))};
            problem.kind = ProblemKind::Impossible;
            return problem;
        }
        if (notes.empty() && !judge(placed, round).brokenRules.empty())
            notes.push_back({NoteKind::AboutRules, QStringLiteral("The teams that are kept break a rule.")});
    }
    return Draw{placed.plan, notes};
}

} // namespace fairteams::cli
