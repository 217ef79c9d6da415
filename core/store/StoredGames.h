#pragma once

#include "core/model/Game.h"
#include "core/store/JsonField.h"

namespace fairteams {

// What is as usual, or empty, is encoded as an undefined value, which an object leaves out.
QJsonValue encodeGameOptions(const GameOptions& options);
QJsonValue encodeGames(const Games& games);

GameOptions decodeGameOptions(const JsonField& json);
/// Those of a round with so many teams.
Games decodeGames(const JsonField& list, int teams);

} // namespace fairteams
