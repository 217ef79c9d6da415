#pragma once

#include "core/plan/designs/Design.h"

namespace fairteams {

/// A group of shifts that turns each base round into one round for each shift. The first `fixed` positions stay; the
/// others lie on grids of `width` × `height` that wrap around, and a shift moves all grids alike.
struct Symmetry {
    int width = 1;
    int height = 1;
    int fixed = 0;
    int baseRounds = 1;

    int order() const { return width * height; }
    int shifted(int position, int shift) const;
};

/// Pairs of positions that shifts turn into each other are of one class. The developed rounds have no repeat exactly
/// if the base rounds use no class twice and never the barred class.
struct PairClasses {
    /// Strangers, and pairs that a shift turns into themselves.
    static constexpr int barred = 0;

    int classCount = 1;
    std::vector<int> ofPair; ///< At first × positions + second.

    PairClasses(const Symmetry& symmetry, const DesignShape& shape);
};

/// The symmetries that leave enough classes for the shape, those with the fewest base rounds first.
std::vector<Symmetry> symmetriesFor(const DesignShape& shape);

/// A permutation of the positions that turns classes of pairs into classes: it multiplies the cells of each grid by one
/// number, and may rotate some grids and some fixed positions among themselves.
using Twist = std::vector<int>;

/// The twists of a small prime order. A base round that one of them turns into itself has few teams to choose.
std::vector<Twist> twistsFor(const Symmetry& symmetry, const DesignShape& shape);

/// The first rounds that the base rounds develop into.
Design develop(const Design& base, const Symmetry& symmetry, int rounds);

} // namespace fairteams
