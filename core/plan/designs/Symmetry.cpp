#include "core/plan/designs/Symmetry.h"

#include "core/base/Problem.h"
#include "core/plan/meetings/RepeatBound.h"

#include <algorithm>

namespace fairteams {

namespace {

bool leavesEnoughClasses(const Symmetry& symmetry, const DesignShape& shape)
{
    const int grids = (shape.positions() - symmetry.fixed) / symmetry.order();
    // Someone who stays meets a whole grid through each team-mate.
    if (symmetry.fixed > 0 && symmetry.baseRounds * (shape.size - 1) > grids)
        return false;
    const int selfInverse = (2 - symmetry.width % 2) * (2 - symmetry.height % 2);
    const int withinGrid = (symmetry.order() - selfInverse) / 2;
    const int gridsOfStrangers = std::max(0, shape.strangers - symmetry.fixed) / symmetry.order();
    const qint64 classes =
        (pairsAmong(grids) - pairsAmong(gridsOfStrangers)) * symmetry.order() + (grids - gridsOfStrangers) * withinGrid;
    return symmetry.baseRounds * (shape.teams * pairsAmong(shape.size) - symmetry.fixed * (shape.size - 1)) <= classes;
}

/// The item that follows when the first `cycles` runs of `length` items each rotate by one.
int rotatedItem(int item, int length, int cycles)
{
    return item / length < cycles ? item - item % length + (item + 1) % length : item;
}

bool isRootOfOne(int factor, int exponent, int modulus)
{
    int power = 1;
    for (int i = 0; i < exponent; ++i)
        power = power * factor % modulus;
    return power == 1;
}

Twist twistOf(const Symmetry& symmetry, int positions, int period, int factor, int gridCycles, int fixedCycles)
{
    Twist twist(positions);
    for (int position = 0; position < symmetry.fixed; ++position)
        twist[position] = rotatedItem(position, period, fixedCycles);
    for (int at = 0; at < positions - symmetry.fixed; ++at) {
        const int cell = at % symmetry.order();
        twist[symmetry.fixed + at] =
            symmetry.fixed + rotatedItem(at / symmetry.order(), period, gridCycles) * symmetry.order() +
            cell / symmetry.width * factor % symmetry.height * symmetry.width + cell * factor % symmetry.width;
    }
    return twist;
}

} // namespace

int Symmetry::shifted(int position, int shift) const
{
    if (position < fixed)
        return position;
    const int cell = (position - fixed) % order();
    return position - cell + (cell + shift) % width + (cell / width + shift / width) % height * width;
}

PairClasses::PairClasses(const Symmetry& symmetry, const DesignShape& shape)
    : ofPair(shape.positions() * shape.positions(), -1)
{
    const int positions = shape.positions();
    for (int a = 0; a < positions; ++a) {
        for (int b = 0; b <= a; ++b) {
            if (ofPair[a * positions + b] >= 0)
                continue;
            // Pairs of strangers come first, so a class that holds one is met through it.
            bool isBarred = a == b || a < shape.strangers;
            for (int shift = 1; shift < symmetry.order(); ++shift) {
                if (a < symmetry.fixed || (symmetry.shifted(a, shift) == b && symmetry.shifted(b, shift) == a))
                    isBarred = true;
            }
            int pairClass = barred;
            if (!isBarred)
                pairClass = classCount++;
            for (int shift = 0; shift < symmetry.order(); ++shift) {
                const int first = symmetry.shifted(a, shift);
                const int second = symmetry.shifted(b, shift);
                ofPair[first * positions + second] = ofPair[second * positions + first] = pairClass;
            }
        }
    }
}

std::vector<Symmetry> symmetriesFor(const DesignShape& shape)
{
    std::vector<Symmetry> symmetries;
    for (int order = 2; order < shape.positions(); ++order) {
        const int baseRounds = (shape.rounds + order - 1) / order;
        for (int height = 1; height * height <= order; ++height) {
            if (order % (height * height) != 0)
                continue;
            for (int fixed = shape.positions() % order; fixed <= shape.teams; fixed += order) {
                if (const Symmetry symmetry{order / height, height, fixed, baseRounds};
                    leavesEnoughClasses(symmetry, shape))
                    symmetries.push_back(symmetry);
            }
        }
    }
    std::ranges::stable_sort(symmetries, {}, &Symmetry::baseRounds);
    return symmetries;
}

std::vector<Twist> twistsFor(const Symmetry& symmetry, const DesignShape& shape)
{
    const int grids = (shape.positions() - symmetry.fixed) / symmetry.order();
    std::vector<Twist> twists;
    for (const int period : {7, 5, 3, 2}) {
        for (int factor = 1; factor < symmetry.width; ++factor) {
            if (!isRootOfOne(factor, period, symmetry.width))
                continue;
            const int fewestCycles = factor == 1 ? 1 : 0;
            for (int gridCycles = fewestCycles; gridCycles <= grids / period; ++gridCycles) {
                for (int fixedCycles = 0; fixedCycles <= symmetry.fixed / period; ++fixedCycles)
                    twists.push_back(twistOf(symmetry, shape.positions(), period, factor, gridCycles, fixedCycles));
            }
        }
    }
    return twists;
}

Design develop(const Design& base, const Symmetry& symmetry, int rounds)
{
    Design design(rounds, base.front());
    for (int round = 0; round < rounds; ++round) {
        for (int position = 0; position < count(design[round]); ++position)
            design[round][symmetry.shifted(position, round % symmetry.order())] =
                base[round / symmetry.order()][position];
    }
    return design;
}

} // namespace fairteams
