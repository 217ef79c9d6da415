#pragma once

#include <QtGlobal>

namespace fairteams::limits {

constexpr int minPeople = 2;
constexpr int maxPeople = 10'000;
constexpr int maxTeams = 1'000;
constexpr int maxRules = 10'000;
constexpr int maxPairsThatBend = 20'000; ///< Of one kind: apart or together if possible, or to meet.
constexpr int maxRounds = 50;
constexpr int maxRoundMinutes = 720;
constexpr int maxPeopleTimesTopics = 500'000; ///< For choices over several rounds.
constexpr int maxActivities = 100;
constexpr int maxLeagueTeams = 50;
constexpr int maxGames = 10'000; ///< In one round of teams.
constexpr int maxStations = 50;
constexpr int maxStationSeconds = 3'600;
constexpr int maxPitches = maxTeams / 2;
constexpr int maxScore = 999;
constexpr int maxPoints = 99;
constexpr int maxGameMinutes = 180;
constexpr int maxMinutesLeft = 999;
constexpr int maxChoices = 10;
constexpr int maxNameLength = 200;
constexpr int maxQuestionLength = 300;
constexpr int maxLogoWidth = 640; ///< In pixels, as it is stored.
constexpr int maxLogoHeight = 320;
constexpr int maxLogoBytes = 1024 * 1024;
constexpr int maxPictureMegapixels = 25; ///< Of a picture that is to become a logo.
constexpr int maxColumns = 2'000;        ///< With tags counted in.
constexpr int maxTagUses = 100'000;
constexpr qint64 maxRating = 100'000;
constexpr qint64 maxFileBytes = qint64{20} * 1024 * 1024;
constexpr qint64 maxUnpackedBytes = qint64{100} * 1024 * 1024;

} // namespace fairteams::limits
