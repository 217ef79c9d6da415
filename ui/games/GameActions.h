#pragma once

#include "core/view/HandoutGames.h"
#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

// What is done to games while they are played, in the window and on the wall alike. Each is one undo step.

void enterScore(Document& document, const HandoutGames& games, const Fixture& fixture, std::optional<GameScore> score);

/// A game without a score starts from 0 : 0.
void addToScore(Document& document, const HandoutGames& games, const Fixture& fixture, Side side, int points);

/// First asks who won each drawn game that needs a winner. Gives the reason if the games cannot go on.
std::optional<Problem> playNextGames(Document& document, const HandoutGames& games, const Surroundings& surroundings,
                                     QWidget* parent);

void playPreviousGames(Document& document, ActivityId activity);

/// "Next round", or what comes instead.
QString nextGamesText(const HandoutGames& games);

} // namespace fairteams
