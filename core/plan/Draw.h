#pragma once

#include "core/model/ClassData.h"
#include "core/model/Note.h"
#include "core/random/Random.h"
#include "core/solve/Progress.h"

namespace fairteams {

/// A class whose plan holds only the rounds that stay. The rest are drawn.
struct DrawRequest : ClassData {
    std::optional<Split> avoid = {}; ///< The split on screen, which "Shuffle again" skips.
    bool mayBreakRules = false;      ///< Where rules clash, break as few as possible instead of refusing.
};

/// Rounds that are played stay through a draw, unless all are.
bool keepsPlayedRounds(const ClassData& data);

/// What a draw for the class asks. With `shuffle` it skips the teams that the class has.
DrawRequest requestFor(const ClassData& data, bool shuffle, bool mayBreakRules);

/// Whether the teams of one should be drawn again for the other. Locks don't count: they are set to keep teams.
bool callsForRedraw(const ClassData& before, const ClassData& after);

struct Draw {
    Plan plan;
    Notes notes;
    std::optional<People> leaders = {}; ///< Where leaders take turns: those whose turn it is.
};

/// Makes the draw the class's own.
void adopt(ClassData& data, const Draw& drawn);

/// Draws all rounds. Searches are limited by steps, never by the clock, so a seed fixes the result.
Result<Draw> draw(const DrawRequest& request, Random& random, Progress& progress);

} // namespace fairteams
