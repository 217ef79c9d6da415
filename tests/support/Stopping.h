#pragma once

#include "tests/support/Workshop.h"

#include "tests/support/Views.h"
#include <functional>

namespace fairteams::testing {

/// Adds a column with the cell that `cellOf` gives for each position, and a goal that reads it.
inline void addGoal(DrawRequest& request, GoalKind kind, const std::function<QString(int)>& cellOf)
{
    const int number = count(request.roster.columns) + 1;
    const Column column{QStringLiteral("Column %1").arg(number),
                        kind == GoalKind::Even ? ColumnKind::Number : ColumnKind::Text, ColumnId{number}};
    request.roster.columns.push_back(column);
    request.options.goals.push_back({kind, column.id});
    for (int person = 0; person < count(request.roster.people); ++person) {
        if (const QString cell = cellOf(person); !cell.isEmpty())
            request.roster.people[person].cells[columnOf(request.roster, column.name)] = cell;
    }
}

inline DrawRequest rated(DrawRequest request, int highest = 1000)
{
    Random random = Random::seeded(7);
    rateByChance(request, highest, random);
    return request;
}

/// Early topics are more popular than late ones.
inline DrawRequest withChoices(DrawRequest request, int topics, SizeRange places, int columns = 3)
{
    Random random = Random::seeded(8);
    for (int column = 0; column < columns; ++column)
        addGoal(request, GoalKind::Choices,
                [&](int) { return QString::number(random.below(1 + random.below(topics))); });
    request.options.by = SplitBy::Choices;
    request.options.places.push_back({everyOtherTopic, places});
    return request;
}

/// Keeps pairs apart by chance. The rules can all be kept with as many teams as `kinds`.
inline DrawRequest withRivals(DrawRequest request, int pairs, int kinds)
{
    Random random = Random::seeded(9);
    while (count(request.rules) < pairs) {
        const int a = random.below(count(request.roster.people));
        const int b = random.below(count(request.roster.people));
        if (a % kinds != b % kinds)
            addRule(request, RuleKind::Apart, {a, b});
    }
    return request;
}

inline DrawRequest withGames(DrawRequest request, GameFormat format)
{
    request.options.games.format = format;
    return request;
}

inline DrawRequest withManyGoals(DrawRequest request)
{
    Random random = Random::seeded(10);
    const int people = count(request.roster.people);
    addGoal(request, GoalKind::Friends, [&](int) { return request.roster.people[random.below(people)].name; });
    addGoal(request, GoalKind::NeverAlone, [&](int) { return QString::number(random.below(4)); });
    for (int values = 2; values < 6; ++values)
        addGoal(request, GoalKind::Mix, [&](int) { return QString::number(random.below(values)); });
    addGoal(request, GoalKind::Even, [&](int) { return QString::number(random.below(1000)); });
    return request;
}

/// A kind of draw that takes long, and a number of people with which it does.
struct HardDraw {
    QString name;
    int people = 0;
    std::function<DrawRequest(int people)> make;
};

inline std::vector<HardDraw> hardDraws()
{
    constexpr int rounds = 50;
    std::vector<HardDraw> draws;
    const auto add = [&](const char* name, const std::vector<int>& sizes, const std::function<DrawRequest(int)>& make) {
        for (const int people : sizes)
            draws.push_back({QLatin1String(name), people, make});
    };
    add("one round", {60, 10'000}, [](int n) { return withManyGoals(rated(workshop(n, n / 10, 1))); });
    add("rounds", {60, 10'000}, [](int n) { return workshop(n, n / 10, rounds); });
    add("rated rounds", {200, 10'000}, [](int n) { return rated(workshop(n, n / 10, rounds)); });
    add("goals in rounds", {10'000}, [](int n) { return withManyGoals(rated(workshop(n, n / 10, rounds))); });
    add("bench", {12, 200, 1'000, 10'000}, [](int n) { return rated(benchedWorkshop(n, n > 12 ? 11 : 5, rounds)); });
    add("stations", {60, 10'000}, [](int n) {
        DrawRequest request = workshop(n, n / 10, rounds, n / 10);
        request.options.hosts = true;
        request.options.stations = true;
        return request;
    });
    add("after played rounds", {60, 10'000}, [](int n) {
        DrawRequest request = workshop(n, n / 10, rounds - 2);
        request.plan = drawSeeded(request, 1)->plan;
        for (Split& round : request.plan.rounds)
            round.played = true;
        request.options.rounds = rounds;
        return rated(request);
    });
    add("couples", {128}, [](int n) {
        DrawRequest request = rated(workshop(n, 2, 3), 1'000'000);
        for (int person = 0; person < n; person += 2)
            addRule(request, RuleKind::Together, {person, person + 1});
        return request;
    });
    add("tight rules", {301, 2'001}, [](int n) { return withRivals(benchedWorkshop(n, n / 4, rounds), 7 * n / 2, 4); });
    add("clash", {150, 2'000}, [](int n) { return withRivals(workshop(n, 3, 1), 5 * n, n); });
    add("broken rules", {150, 2'000}, [](int n) {
        DrawRequest request = withRivals(workshop(n, 3, rounds), 5 * n, n);
        request.mayBreakRules = true;
        return request;
    });
    add("same value", {60, 10'000}, [](int n) {
        DrawRequest request = rated(workshop(n, 3, rounds));
        addGoal(request, GoalKind::Same, [](int at) { return at % 2 == 0 ? QString::number(at % 4) : QString(); });
        return request;
    });
    add("similar level", {10'000}, [](int n) {
        DrawRequest request = rated(workshop(n, n / 11, rounds));
        request.options.mode = Mode::Similar;
        return request;
    });
    add("random sizes", {10'000}, [](int n) {
        DrawRequest request = workshop(n, n / 10, rounds);
        request.options.mode = Mode::Random;
        return request;
    });
    add("topics", {12, 300, 10'000}, [](int n) {
        return withChoices(rated(workshop(n, 2, 1)), n / 11 + 5, {std::min(n / 6, 8), 14});
    });
    add("topics in rounds", {12, 300, 2'000}, [](int n) {
        return withChoices(rated(workshop(n, 2, 4)), n / 11 + 5, {std::min(n / 6, 8), 14});
    });
    add("topics with rules", {300, 10'000}, [](int n) {
        return withRivals(withChoices(workshop(n, 2, 1), n / 11 + 5, {8, 14}), n / 2, n);
    });
    add("topics with values", {300, 10'000}, [](int n) {
        DrawRequest request = withChoices(workshop(n, 2, 1), n / 11 + 5, {0, 20});
        addGoal(request, GoalKind::Same, [](int at) { return QString::number(at % 3); });
        return request;
    });
    add("doubles", {28, 2'000},
        [](int n) { return withGames(rated(benchedWorkshop(n, 2, rounds)), GameFormat::Matches); });
    add("matches", {200, 10'000},
        [](int n) { return withGames(rated(benchedWorkshop(n, 11, rounds)), GameFormat::Matches); });
    add("league", {200}, [](int n) {
        DrawRequest request = withGames(workshop(n, n / 5, rounds), GameFormat::League);
        request.options.games.twice = true;
        request.options.games.pitches = 1;
        return request;
    });
    return draws;
}

/// Every round has everyone once, and keeps the rules unless the request lets them be broken.
inline bool seatsEveryoneByTheRules(const Plan& plan, DrawRequest request)
{
    if (request.mayBreakRules)
        request.rules.clear();
    return isWhole(plan, request);
}

} // namespace fairteams::testing
