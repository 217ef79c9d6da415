#include "app/cli/GameFlags.h"

#include "core/base/Limits.h"
#include "core/plan/games/Fixtures.h"

namespace fairteams::cli {

namespace {

void applyCircuit(GameOptions& games, Flags& flags)
{
    games.format = GameFormat::Circuit;
    games.stations = stationsInList(flags.text("circuit"));
    if (games.stations.isEmpty() || count(games.stations) > limits::maxStations)
        flags.refuse(
            QStringLiteral("--circuit: Name 1 to %1 stations, with commas between them.").arg(limits::maxStations));
}

} // namespace

void applyGames(SplitOptions& options, Flags& flags)
{
    GameOptions& games = options.games;
    if (flags.has("league") && flags.has("matches"))
        flags.refuse("Choose one of --league and --matches.");
    else if (flags.has("circuit") && (flags.has("league") || flags.has("matches")))
        flags.refuse("--circuit does not go with --league or --matches.");
    else if (flags.has("circuit"))
        applyCircuit(games, flags);
    else if (flags.has("league") || flags.has("matches"))
        games.format = flags.has("league") ? GameFormat::League : GameFormat::Matches;
    for (const QString name : {"pitches", "minutes"}) {
        if (flags.has(name) && (games.format == GameFormat::None || games.format == GameFormat::Circuit))
            flags.refuse(QStringLiteral("--%1 goes with --league or --matches only.").arg(name));
    }
    for (const QString name : {"twice", "groups"}) {
        if (flags.has(name) && games.format != GameFormat::League)
            flags.refuse(QStringLiteral("--%1 goes with --league only.").arg(name));
    }
    games.groups = flags.number("groups", 1, limits::maxLeagueTeams / 2).value_or(games.groups);
    games.pitches = flags.number("pitches", 1, limits::maxPitches).value_or(games.pitches);
    games.twice |= flags.has("twice");
}

void checkSaved(Flags& flags, const ActivityView& saved, const ActivityView& requested)
{
    if (saved.plan.rounds.empty())
        flags.refuse(
            "--saved: This file holds no teams. Make them in the window, or name their column with --team-column.");
    else if (requested.options != saved.options || requested.rules != saved.rules)
        flags.refuse("--saved draws nothing. Leave out the options and rules for a draw.");
}

std::optional<Problem> applyMinutes(Activity& activity, int minutesLeft)
{
    if (minutesLeft == 0)
        return std::nullopt;
    const Plan plan = planOf(activity);
    activity.options.games.minutes = gameMinutes(minutesLeft, openSlots(plan));
    return activity.options.games.minutes > 0 ? std::nullopt : std::optional(Problem{tooLittleTime(plan)});
}

} // namespace fairteams::cli
