#include "core/plan/designs/Constructions.h"

#include "core/base/Problem.h"
#include "core/plan/designs/FiniteField.h"

#include <algorithm>

namespace fairteams {

namespace {

/// Pairs: the last position stays while the others turn around it, and those opposite each other play.
Design circleDesign(const DesignShape& shape)
{
    const int turning = shape.positions() - 1;
    Design design(std::min(shape.rounds, turning), std::vector<int>(shape.positions()));
    for (int round = 0; round < count(design); ++round) {
        for (int team = 1; team < shape.teams; ++team) {
            design[round][(round + team) % turning] = team;
            design[round][(round + turning - team) % turning] = team;
        }
    }
    return design;
}

/// Positions stand in rows of one for each team, and every team takes one from each row.
template <typename TeamOf>
Design designOfRows(const DesignShape& shape, int rounds, const TeamOf& teamOf)
{
    Design design(std::min(shape.rounds, rounds), std::vector<int>(shape.positions()));
    for (int round = 0; round < count(design); ++round) {
        for (int position = 0; position < shape.positions(); ++position)
            design[round][position] = teamOf(round, position / shape.teams, position % shape.teams);
    }
    return design;
}

/// Row i moves on by i teams each round, until two rows would stand as they did before.
Design steppingDesign(const DesignShape& shape)
{
    const auto comesRound = [&](int rounds) {
        for (int rows = 1; rows < shape.size; ++rows) {
            if (rounds * rows % shape.teams == 0)
                return true;
        }
        return false;
    };
    int rounds = 1;
    while (rounds < shape.teams && !comesRound(rounds))
        ++rounds;
    return designOfRows(shape, rounds,
                        [&](int round, int row, int seat) { return (seat + round * row) % shape.teams; });
}

/// The same in the fields whose orders multiply to the number of teams, which gives a round for each team.
Design fieldDesign(const DesignShape& shape)
{
    const std::vector<FiniteField> fields = FiniteField::factorsOf(shape.teams);
    if (std::ranges::any_of(fields, [&](const FiniteField& field) { return field.order() < shape.size; }))
        return {};
    return designOfRows(shape, shape.teams, [&](int round, int row, int seat) {
        int team = 0;
        int unit = 1;
        for (const FiniteField& field : fields) {
            team += unit * field.add(seat / unit % field.order(), field.multiply(round / unit % field.order(), row));
            unit *= field.order();
        }
        return team;
    });
}

/// The people of a row have not met yet, so where a row fills whole teams it can play rounds of its own.
void addRoundsWithinRows(Design& design, const DesignShape& shape)
{
    const int teamsInRow = shape.teams / shape.size;
    if (count(design) == shape.rounds || shape.size < 2 || shape.teams % shape.size != 0 ||
        shape.strangers > teamsInRow)
        return;
    for (const auto& inRow : constructDesign({teamsInRow, shape.size, shape.rounds - count(design), shape.strangers})) {
        std::vector<int>& round = design.emplace_back(shape.positions());
        for (int position = 0; position < shape.positions(); ++position)
            round[position] = position / shape.teams * teamsInRow + inRow[position % shape.teams];
    }
}

} // namespace

Design constructDesign(const DesignShape& shape)
{
    if (shape.size == 2 && shape.strangers < 2 && shape.rounds > shape.teams)
        return circleDesign(shape);
    Design design = fieldDesign(shape);
    if (design.empty())
        design = steppingDesign(shape);
    addRoundsWithinRows(design, shape);
    return design;
}

} // namespace fairteams
