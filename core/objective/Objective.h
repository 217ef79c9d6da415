#pragma once

#include "core/objective/terms/ChoiceTerm.h"
#include "core/objective/terms/CountTerms.h"
#include "core/objective/terms/EvenTerm.h"
#include "core/objective/terms/FriendTerm.h"
#include "core/objective/terms/PlacesTerm.h"
#include "core/objective/terms/RangeTerm.h"
#include "core/objective/terms/SameTerm.h"
#include "core/objective/terms/SeatTerms.h"
#include "core/objective/terms/SpreadTerm.h"
#include "core/objective/terms/TurnTerm.h"
#include "core/objective/terms/VarianceTerm.h"

#include <tuple>

namespace fairteams {

enum class LineId {
    BrokenRules,
    Sizes,
    SizeOrder,
    Choices,
    Leaders,
    Meet,
    IfPossible,
    NeverAlone,
    Friends,
    Across,
    Mix,
    Strongest,
    Spread,
    Variance,
    Similar,
    Even,
    Stations,
    Repeats,
    Turns,
    Recency
};

/// One level of the cost, with all that searches and proofs need to know of it. Its goal says so.
struct Line {
    /// The allowance of a line that gives way altogether.
    static constexpr qint64 unbounded = std::numeric_limits<qint64>::max() / 4;

    LineId id;
    bool summed = true;        ///< It is the sum of the teams' costs.
    bool followed = false;     ///< It is no such sum, but the exact searches have code for it.
    bool reported = false;     ///< A standing says whether it is proven.
    bool rugged = false;       ///< The best exchange between two teams gets stuck on it, so it takes annealing.
    bool gathers = false;      ///< It brings people together. That takes annealing too, but the lines after it do not.
    bool aboutCompany = false; ///< It might be better with someone else on the bench.
    bool comparable = false;   ///< Its figure means the same whatever the number of teams.
    qint64 allowance = 0;      ///< How far it may exceed its best, for fewer repeats.
    bool ofThisRound = false;  ///< Another round of the same people asks for something else on it.
    qint64 least = 0;          ///< A floor that its terms do not see, for teams of up to `leastUpToSize`.
    int leastUpToSize = 0;

    bool hasBoundedAllowance() const { return allowance > 0 && allowance < unbounded; }
};

/// The lines of the guarantee that apply to one round, most important first, and the terms that price them.
struct Objective {
    std::vector<Line> lines{{LineId::BrokenRules}, {LineId::Sizes}, {LineId::SizeOrder}};
    int roundLevels = 0; ///< So many lines judge the round by itself. The others look at earlier rounds.
    CountTerms counts;
    SpreadTerm spread;
    VarianceTerm variance;
    SeatTerms seats;
    TurnTerm turns;
    SameTerm same;
    PlacesTerm places;
    ChoiceTerm choices;
    FriendTerm friends;
    RangeTerm ranges;
    EvenTerm even;

    /// A new kind of term is a member above and an entry here.
    auto kinds() const
    {
        return std::tie(counts, spread, variance, seats, turns, same, places, choices, friends, ranges, even);
    }

    /// Gives the new line's level.
    int add(Line line);
    int lastLevel() const { return count(lines) - 1; }
    /// Of the first such line, or noLevel.
    int levelOf(LineId id) const;
    /// A bit for each level whose line has the property.
    quint64 levelsThatAre(bool Line::*property) const;
    Cost zeroCost() const;
    /// No split with these sizes has a smaller cost at the level, which is a goal's.
    qint64 floor(int level, const std::vector<int>& sizes) const;
    Key keyOf(int unit, int lastLevel) const;
    bool tellsTeamsApart(int lastLevel) const;
};

template <typename Visit>
void forEachKind(const Objective& objective, Visit visit)
{
    std::apply([&](const TermKind auto&... kind) { (visit(kind), ...); }, objective.kinds());
}

/// A tally of each kind, for so many empty teams.
inline auto talliesOf(const Objective& objective, int teams)
{
    return std::apply(
        [&]<typename... Kind>(const Kind&... kind) { return std::tuple(typename Kind::Tally(kind, teams)...); },
        objective.kinds());
}

} // namespace fairteams
