#include "core/plan/meetings/RepeatBound.h"

#include "core/base/Problem.h"

#include <algorithm>
#include <map>

namespace fairteams {

namespace {

/// The pairs of items that share a box when the items are spread evenly.
qint64 pairsWhenScattered(qint64 items, qint64 boxes)
{
    if (items <= 0 || boxes <= 0)
        return 0;
    const qint64 each = items / boxes;
    return boxes * pairsAmong(each) + items % boxes * each;
}

struct RoundShape {
    std::map<int, int> teamsOfSize;
    int teams = 0;
    int playing = 0;
    qint64 meetings = 0;
};

RoundShape shapeOfRound(const std::vector<int>& sizes)
{
    RoundShape shape{{}, count(sizes)};
    for (const int size : sizes) {
        ++shape.teamsOfSize[size];
        shape.playing += size;
        shape.meetings += pairsAmong(size);
    }
    return shape;
}

/// The pairs of one round that another must keep, however its teams and its bench scatter them.
qint64 pairsKeptBy(const RoundShape& round, const RoundShape& other, int people)
{
    const int away = people - other.playing;
    qint64 byTeam = 0;
    for (const auto& [size, teams] : round.teamsOfSize)
        byTeam += teams * pairsWhenScattered(size - away, other.teams);
    return std::max(byTeam, pairsWhenScattered(round.playing - away, qint64{round.teams} * other.teams));
}

} // namespace

qint64 leastRepeatCost(const std::vector<std::vector<int>>& sizes, int people, qint64 keptPairs)
{
    std::vector<RoundShape> rounds(sizes.size());
    std::ranges::transform(sizes, rounds.begin(), shapeOfRound);
    qint64 byRounds = 0;
    qint64 meetings = 0;
    for (int a = 0; a < count(rounds); ++a) {
        meetings += rounds[a].meetings - keptPairs;
        for (int b = 0; b < a; ++b) {
            const qint64 shared =
                std::max(pairsKeptBy(rounds[a], rounds[b], people), pairsKeptBy(rounds[b], rounds[a], people));
            byRounds += std::max<qint64>(0, shared - keptPairs);
        }
    }
    return std::max(byRounds, pairsWhenScattered(meetings, pairsAmong(people) - keptPairs));
}

} // namespace fairteams
