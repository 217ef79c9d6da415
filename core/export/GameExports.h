#pragma once

#include "core/export/TeamTable.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fairteams {

/// "Round 1, Pitch 2: Red – Blue, 3 : 1 (referee: Green)", one line a game.
QStringList fixtureLines(const HandoutGames& games);
/// "1. Red: Played 3, Won 2, …", one line a row. Empty before the first score.
QStringList standingLines(const HandoutGames& games);

// For a workbook. Headers are never translated.
OutputTable fixturesTable(const HandoutGames& games);
OutputTable standingsTable(const HandoutGames& games);

QJsonArray gamesJson(const Games& games);
QJsonArray standingsJson(const HandoutGames& games);

/// Where each team of a round is in each slot.
QJsonArray circuitJson(const QStringList& stations, int teams);

} // namespace fairteams
