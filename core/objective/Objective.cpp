#include "core/objective/Objective.h"

namespace fairteams {

int Objective::add(Line line)
{
    lines.push_back(line);
    return lastLevel();
}

int Objective::levelOf(LineId id) const
{
    const auto found = std::ranges::find(lines, id, &Line::id);
    return found == lines.end() ? noLevel : static_cast<int>(found - lines.begin());
}

quint64 Objective::levelsThatAre(bool Line::*property) const
{
    quint64 bits = 0;
    for (int level = lastLevel(); level >= 0; --level)
        bits = (bits << 1U) | (lines[level].*property ? 1U : 0U);
    return bits;
}

Cost Objective::zeroCost() const
{
    Cost cost(count(lines));
    std::ranges::fill(cost, 0);
    return cost;
}

qint64 Objective::floor(int level, const std::vector<int>& sizes) const
{
    qint64 least = 0;
    forEachKind(*this, [&](const auto& kind) { least += kind.floor(level, sizes); });
    const Line& line = lines[level];
    return line.least > least && std::ranges::max(sizes) <= line.leastUpToSize ? line.least : least;
}

Key Objective::keyOf(int unit, int lastLevel) const
{
    Key key;
    forEachKind(*this, [&](const auto& kind) {
        kind.addKey(unit, lastLevel, key);
        key.push_back(-1);
    });
    return key;
}

bool Objective::tellsTeamsApart(int lastLevel) const
{
    return std::apply([&](const auto&... kind) { return (kind.tellsTeamsApart(lastLevel) || ...); }, kinds());
}

} // namespace fairteams
