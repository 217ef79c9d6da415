#pragma once

#include "core/model/SplitOptions.h"

#include <map>

namespace fairteams {

/// The sizes that the options ask for, before any rule forces others.
struct Sizes {
    std::vector<int> teams;
    int bench = 0;
    bool even = false;                  ///< The sizes are just "as even as possible", rather than chosen one by one.
    bool lone = false;                  ///< People per team leaves one person alone in the last team.
    bool free = false;                  ///< Choices decide them. Those in `teams` only stand in.
    std::vector<SizeRange> ranges = {}; ///< With places or capacities: the sizes that each team may have.
    std::vector<int> groups =
        {}; ///< Where values are kept the same: the one of ValueGroups that each team is meant for.
    std::map<int, int> benched = {}; ///< How many of each such group sit out.
};

/// For those who are present. Where choices make the teams, `topics` are those that run; none stands for all.
Result<Sizes> sizesFor(const Roster& roster, const SplitOptions& options, const QStringList& topics = {});

/// From the number of people alone, so without regard to choices or to values that are kept the same.
Result<Sizes> sizesFor(int people, const SplitOptions& options);

/// Whether the last of these teams is one person whom "people per team" left alone, and so outside the spread.
bool endsWithLonePerson(const std::vector<int>& sizes, const SplitOptions& options);

/// Reads "5, 3, 2".
Result<std::vector<int>> parseSizes(const QString& text);

/// "7, 7, 6, 6", or for many teams "5 (12 teams), 4 (3 teams)".
QString sizesText(const std::vector<int>& sizes);

/// The least sum of squares of `teams` numbers that add up to `total`.
inline qint64 evenSquares(qint64 total, qint64 teams)
{
    const qint64 each = total / teams;
    return teams * each * each + total % teams * (2 * each + 1);
}

} // namespace fairteams
