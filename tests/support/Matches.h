#pragma once

#include "core/plan/Draw.h"

#include "tests/support/Workshop.h"
#include <algorithm>
#include <map>

namespace fairteams::testing {

/// People P0, P1 and so on, rated from 1 to 10 without a pattern if asked, for rounds of doubles.
inline DrawRequest doublesFor(int people, int rounds, int courts = 0, bool rated = false)
{
    DrawRequest request;
    Random ratings = Random::seeded(people);
    for (int person = 0; person < people; ++person) {
        enrol(request.roster, {.name = QStringLiteral("P%1").arg(person),
                               .rating = rated ? std::optional(Rating::whole(1 + ratings.below(10))) : std::nullopt});
    }
    request.options.by = SplitBy::TeamSize;
    request.options.teamSize = 2;
    request.options.rounds = rounds;
    request.options.games = {GameFormat::Matches, courts};
    return request;
}

/// What happens in a plan, by plain counting.
struct MatchCount {
    using Pairs = std::map<std::pair<PersonId, PersonId>, int>;

    explicit MatchCount(const Plan& plan)
    {
        for (const Split& round : plan.rounds) {
            for (const Game& game : round.games) {
                meet(partners, round.teams[game.first], round.teams[game.first]);
                meet(partners, round.teams[game.second], round.teams[game.second]);
                meet(opponents, round.teams[game.first], round.teams[game.second]);
                meet(opponents, round.teams[game.second], round.teams[game.first]);
            }
            for (const PersonId id : round.bench)
                ++sitOuts[id];
        }
    }

    static void meet(Pairs& pairs, const People& some, const People& others)
    {
        for (const PersonId a : some) {
            for (const PersonId b : others) {
                if (a < b)
                    ++pairs[{a, b}];
            }
        }
    }

    template <typename Counts>
    static int most(const Counts& counts)
    {
        return counts.empty() ? 0 : std::ranges::max_element(counts, {}, &Counts::value_type::second)->second;
    }

    /// Each pair of so many people partners once and opposes twice.
    bool isWhist(int people) const
    {
        const int pairs = people * (people - 1) / 2;
        return count(partners) == pairs && most(partners) == 1 && count(opponents) == pairs &&
               std::ranges::all_of(opponents, [](const auto& pair) { return pair.second == 2; });
    }

    Pairs partners;
    Pairs opponents;
    std::map<PersonId, int> sitOuts;
};

/// The mean difference between the totals of opponents.
inline double meanGap(const Plan& plan, const Roster& roster)
{
    double sum = 0;
    int games = 0;
    for (const Split& round : plan.rounds) {
        for (const Game& game : round.games) {
            double gap = 0;
            for (const PersonId id : round.teams[game.first])
                gap += roster.find(id)->rating.value_or(Rating()).toDouble();
            for (const PersonId id : round.teams[game.second])
                gap -= roster.find(id)->rating.value_or(Rating()).toDouble();
            sum += std::abs(gap);
            ++games;
        }
    }
    return sum / games;
}

} // namespace fairteams::testing
