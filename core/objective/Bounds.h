#pragma once

#include "core/objective/Instance.h"

#include <span>

namespace fairteams {

/// So many teams of one size.
struct SizeClass {
    int size = 0;
    int teams = 0;
};

/// Largest size first.
std::vector<SizeClass> sizeClasses(std::vector<int> sizes);

/// No split has a smaller cost at sizeLevel.
qint64 sizeFloor(const Instance& instance);

/// The least that `holders` people with a trait can cost in these teams, as a sum of Instance::traitCost.
qint64 traitFloor(const Instance& instance, const Trait& trait, int holders, std::span<const SizeClass> classes);

/// No split with these sizes has a smaller cost at this level, which is the leaders' or a later one.
qint64 levelFloor(const Instance& instance, int level, const std::vector<int>& sizes);

/// The totals that a team can have: ratings differ by multiples of their greatest common divisor, so totals of one
/// size do too.
class TotalGrid
{
public:
    explicit TotalGrid(const Instance& instance);

    /// The largest possible total for a team of this size whose strength is at most the given one.
    qint64 atMost(qint64 strength, int size) const;
    /// The smallest possible total whose strength is at least the given one.
    qint64 atLeast(qint64 strength, int size) const;

private:
    const Instance* m_instance;
    qint64 m_base;
    qint64 m_step = 0;
};

struct StrengthBounds {
    qint64 weakestAtMost = 0;
    qint64 strongestAtLeast = 0;
};

/// What holds for every split with these sizes.
StrengthBounds strengthBounds(const Instance& instance, const std::vector<int>& sizes);

} // namespace fairteams
