#pragma once

#include "tests/support/Draws.h"

#include <array>
#include <numeric>

namespace fairteams::testing {

inline std::vector<int> somePeople(int people, int size, Random& random)
{
    std::vector<int> order = random.permutation(people);
    order.resize(qMin(size, people));
    return order;
}

inline void addAnyRatings(Scenario& scenario, Random& random)
{
    const int top = std::array{3, 10, 100, 100'000}.at(random.below(4));
    const int unit = top > 100 ? 1 : 1000;
    const int base = random.below(2) * 7000;
    scenario.options.splitStrongest = random.below(5) == 0;
    const std::vector<int> distinct = random.permutation(qMax(20, count(scenario.roster.people)));
    for (int at = 0; Participant & person : scenario.roster.people) {
        if (random.below(10) > 0)
            person.rating =
                Rating{base + unit * qint64{scenario.options.splitStrongest ? distinct[at++] : random.below(top)}};
    }
    if (const int measure = random.below(4); measure < 2)
        scenario.options.balance = measure == 0 ? Balance::Average : Balance::Total;
    scenario.options.unrated = random.below(2) == 0 ? Unrated::Average : Unrated::Zero;
    scenario.options.tolerance = Rating::whole(random.below(4) == 0 ? random.below(4) : 0);
}

/// Anything that the options and the rules allow, for so many people.
inline Scenario anyScenario(int people, int teams, Random& random)
{
    Scenario scenario = Scenario::unrated(people, teams);
    addAnyRatings(scenario, random);
    scenario.options.mode =
        std::array{Mode::Skill, Mode::Skill, Mode::Skill, Mode::Equal, Mode::Random}.at(random.below(5));
    if (random.below(4) == 0) {
        scenario.options.by = SplitBy::OwnSizes;
        scenario.options.ownSizes.assign(teams, 1);
        for (int seat = teams; seat < people; ++seat)
            ++scenario.options.ownSizes[random.below(teams)];
    }
    scenario.leaders(somePeople(people, random.below(2) == 0 ? random.below(6) : 0, random));
    for (int rules = random.below(6); rules > 0; --rules) {
        const RuleKind kind =
            std::array{RuleKind::Together, RuleKind::Apart, RuleKind::Apart, RuleKind::Pin}.at(random.below(4));
        const std::vector<int> named = somePeople(people, kind == RuleKind::Pin ? 1 : 2 + random.below(4) / 3, random);
        scenario.rule(kind, named, kind == RuleKind::Pin ? random.below(teams) : 0);
    }
    for (int columns = random.below(4) - 1; columns > 0; --columns) {
        QString values;
        for (int person = 0; person < people; ++person)
            values += QStringLiteral(" aabbc")[random.below(6)];
        scenario.mixed(QStringLiteral("Column %1").arg(columns), values);
    }
    for (int rounds = random.below(6) - 2; rounds > 0; --rounds) {
        std::vector<std::vector<int>> past(teams);
        for (int person = 0; person < people; ++person)
            past[random.below(teams)].push_back(person);
        scenario.earlier.push_back(scenario.split(past));
    }
    return scenario;
}

/// Up to 10 people.
inline Scenario smallScenario(Random& random)
{
    const int people = 2 + random.below(9);
    return anyScenario(people, 1 + random.below(qMin(people, people > 8 ? 3 : (people > 6 ? 4 : 5))), random);
}

/// Up to 42 people in at most 7 keep-together groups.
inline Scenario fewUnitScenario(Random& random)
{
    std::vector<std::vector<int>> groups(4 + random.below(4));
    int people = 0;
    for (std::vector<int>& group : groups) {
        group.resize(1 + random.below(6));
        std::iota(group.begin(), group.end(), std::exchange(people, people + count(group)));
    }
    Scenario scenario = anyScenario(people, 2 + random.below(3), random);
    scenario.options.balance = Balance::Total;
    for (const std::vector<int>& group : groups)
        scenario.together(group);
    return scenario;
}

} // namespace fairteams::testing
