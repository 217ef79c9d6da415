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
    NeverAlone,
    Friends,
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

/// One level of the cost.
struct Line {
    LineId id;
    bool summed = true; ///< It is the sum of the teams' costs. The exact search knows the spread and even out besides.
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
