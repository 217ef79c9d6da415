#include "ui/games/GameActions.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/edit/GameEdits.h"
#include <algorithm>

namespace fairteams {

namespace {

/// On an agenda, rounds are counted over the day.
int ownRound(const HandoutGames& games, const Fixture& fixture)
{
    return fixture.round - games.timetable.front().round;
}

/// Those that are on, and at the end of the timetable the earlier ones too.
std::vector<Fixture> undecidedDraws(const HandoutGames& games)
{
    std::vector<Fixture> draws;
    const bool isLast = games.now + 1 == count(games.timetable);
    for (int at = isLast ? 0 : games.now; at <= games.now && !games.isOver(); ++at) {
        std::ranges::copy_if(games.timetable[at].fixtures, std::back_inserter(draws), [](const Fixture& fixture) {
            return fixture.game.needsWinner() && fixture.game.isDrawn() && !fixture.game.wonDraw;
        });
    }
    return draws;
}

} // namespace

void enterScore(Document& document, const HandoutGames& games, const Fixture& fixture, std::optional<GameScore> score)
{
    document.edit(
        score ? Tr::tr("Enter a score") : Tr::tr("Clear a score"),
        [&](Class& whole, ActivityId) {
            setScore(whole, games.owner, ownRound(games, fixture), fixture.position, score);
        },
        Merge::Never, score ? Meant::Nothing : Meant::Score);
}

void addToScore(Document& document, const HandoutGames& games, const Fixture& fixture, Side side, int points)
{
    GameScore score = fixture.game.score.value_or(GameScore());
    int& own = side == Side::First ? score.first : score.second;
    own = std::clamp(own + points, 0, limits::maxScore);
    enterScore(document, games, fixture, score);
}

std::optional<Problem> playNextGames(Document& document, const HandoutGames& games, const Surroundings& surroundings,
                                     QWidget* parent)
{
    // The screen may show other games by the time that a question is answered.
    const ActivityId activity = games.owner;
    const Activity asked = document.whole().activity(activity);
    std::vector<std::pair<int, Side>> winners;
    for (const Fixture& draw : undecidedDraws(games)) {
        const QString first = draw.first.nameWithBib();
        const QString second = draw.second.nameWithBib();
        const int answer =
            surroundings.choose(parent, Tr::tr("%1 and %2 drew %3. Who won?").arg(first, second, draw.result()),
                                {first, second, Tr::tr("Cancel")});
        if (answer > 1 || document.whole().activity(activity) != asked)
            return std::nullopt;
        winners.emplace_back(draw.position, answer == 0 ? Side::First : Side::Second);
    }
    Result<Done> gone = Done{};
    document.edit(Tr::tr("Next round"), [&](Class& whole, ActivityId) {
        for (const auto& [game, side] : winners)
            decideDraw(whole, activity, game, side);
        gone = goToNextGames(whole, activity);
    });
    return gone ? std::nullopt : std::optional(gone.problem());
}

void playPreviousGames(Document& document, ActivityId activity)
{
    document.edit(Tr::tr("Previous round"), [=](Class& whole, ActivityId) { goToPreviousGames(whole, activity); });
}

QString nextGamesText(const HandoutGames& games)
{
    const bool isLast = games.now + 1 >= count(games.timetable);
    if (isLast && games.goesOn && games.timetable.back().fixtures.front().game.stage == Stage::Scheduled)
        return Tr::tr("Finals");
    if (!isLast || games.goesOn)
        return Tr::tr("Next round");
    return games.isCircuit() ? Tr::tr("Finish") : Tr::tr("Show the winner");
}

} // namespace fairteams
