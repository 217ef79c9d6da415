#pragma once

#include "tests/support/FullCount.h"

#include <bitset>
#include <limits>
#include <unordered_set>

namespace fairteams::testing {

/// A peer for plans with fine ratings: it chooses whole rounds from a list of best splits by tabu search, and gives the
/// fewest repeats that it saw. The class keeps nobody together.
inline int fewestRepeatsByChoosingRounds(const PlainClass& made, int rounds, Random& random)
{
    using Pairs = std::bitset<40 * 39 / 2>;
    const FullCount truth(made, 2'000'000'000);
    std::unordered_set<Pairs> seen;
    std::vector<Pairs> splits;
    for (int picks = 0; picks < 40'000; ++picks) {
        const std::vector<int> teamOf = truth.pick(random);
        Pairs pairs;
        for (int a = 0, pair = 0; a < made.people(); ++a) {
            for (int b = 0; b < a; ++b)
                pairs[pair++] = teamOf[a] == teamOf[b];
        }
        if (seen.insert(pairs).second)
            splits.push_back(pairs);
    }
    std::vector<int> chosen(rounds);
    std::vector shared(rounds, std::vector<int>(splits.size())); // The pairs that each split shares with each round.
    std::vector<int> sharedWithAll(splits.size());
    const auto choose = [&](int round, int split) {
        chosen[round] = split;
        for (int other = 0; other < count(splits); ++other) {
            const int now = static_cast<int>((splits[other] & splits[split]).count());
            sharedWithAll[other] += now - std::exchange(shared[round][other], now);
        }
    };
    for (int round = 0; round < rounds; ++round)
        choose(round, random.below(count(splits)));
    std::vector<int> restsUntil(splits.size());
    int fewest = std::numeric_limits<int>::max();
    for (int step = 1; step <= 100'000'000 / count(splits) && step <= 50'000 && fewest > 0; ++step) {
        const int round = random.below(rounds);
        restsUntil[chosen[round]] = step + random.below(4 * rounds);
        std::pair best{std::numeric_limits<int>::max(), chosen[round]};
        for (int at = 0, first = random.below(count(splits)); at < count(splits); ++at) {
            const int split = (first + at) % count(splits);
            if (const int cost = sharedWithAll[split] - shared[round][split];
                cost < best.first && restsUntil[split] <= step)
                best = {cost, split};
        }
        choose(round, best.second);
        int twice = 0;
        for (int each = 0; each < rounds; ++each)
            twice += sharedWithAll[chosen[each]] - shared[each][chosen[each]];
        fewest = qMin(fewest, twice / 2);
    }
    return fewest;
}

} // namespace fairteams::testing
