#pragma once

#include "tests/support/GoalScenarios.h"

namespace fairteams::testing {

/// Bell-shaped, around the middle.
inline int bellBetween(int least, int most, Random& random)
{
    const int die = most - least + 1;
    return least + (random.below(die) + random.below(die) + random.below(die)) / 3;
}

/// Everyone names from `fewest` to `most` others, five in six of them from their own circle.
inline QStringList wishesAmong(const QStringList& circles, int fewest, int most, Random& random)
{
    std::map<QString, std::vector<int>> members;
    for (int person = 0; person < count(circles); ++person)
        members[circles[person]].push_back(person);
    QStringList cells;
    for (int person = 0; person < count(circles); ++person) {
        const std::vector<int>& own = members[circles[person]];
        QStringList named;
        for (const int wishes = fewest + random.below(most - fewest + 1); named.size() < wishes;) {
            const int other = random.below(6) > 0 ? own[random.below(count(own))] : random.below(count(circles));
            if (const QString name = QStringLiteral("P%1").arg(other); other != person && !named.contains(name))
                named += name;
        }
        cells += named.join(u", ");
    }
    return cells;
}

/// Different topics for each rank, of which the early ones are the most popular.
inline void addChoices(Scenario& scenario, int topics, SizeRange places, Random& random, int ranks = 3)
{
    std::vector<QStringList> columns(ranks);
    while (count(columns.front()) < count(scenario.roster.people)) {
        QStringList own;
        while (own.size() < ranks) {
            own += QStringLiteral("T%1").arg(qMin(random.below(topics), random.below(2 * topics)));
            own.removeDuplicates();
        }
        for (int rank = 0; rank < ranks; ++rank)
            columns[rank] += own[rank];
    }
    for (const QStringList& cells : columns)
        addGoalColumn(scenario, GoalKind::Choices, cells);
    scenario.options.places = {{everyOtherTopic, places}};
}

/// People in teams of 3 to 7, with two to four goals, and up to four who must not be with someone.
inline Scenario realClass(int people, Random& random)
{
    enum Wanted { Marks, Gender, Major, Alone, Friends, Age, Choices, Count };
    const int size = 3 + random.below(5);
    Scenario scenario = Scenario::unrated(people, (people + size - 1) / size);
    const QStringList genders = cellsBy(scenario, [&] { return random.below(9) < 4 ? "F" : "M"; });
    for (const int wanted : somePeople(Count, 2 + random.below(3), random)) {
        if (wanted == Marks) {
            const bool outOfTen = random.below(2) == 0;
            for (Participant& person : scenario.roster.people)
                person.rating = Rating::whole(outOfTen ? 1 + random.below(10) : bellBetween(20, 100, random));
        } else if (wanted == Gender) {
            addGoalColumn(scenario, GoalKind::Mix, genders);
        } else if (wanted == Major) {
            addGoalColumn(scenario, GoalKind::Mix, cellsBy(scenario, [&] { return QString::number(random.below(4)); }));
        } else if (wanted == Alone) {
            addGoalColumn(scenario, GoalKind::NeverAlone, genders, "F");
        } else if (wanted == Friends) {
            addGoalColumn(scenario, GoalKind::Friends, wishesAmong(genders, 2, 3, random));
        } else if (wanted == Age) {
            addGoalColumn(scenario, GoalKind::Even,
                          cellsBy(scenario, [&] { return QString::number(bellBetween(18, 32, random)); }));
        } else {
            addChoices(scenario, scenario.options.teamCount + 1, {qMax(2, size - 1), size + 1}, random);
        }
    }
    QStringList avoided(people);
    const std::vector<int> rivals = somePeople(people, 2 * random.below(5), random);
    for (int at = 0; at < count(rivals); at += 2)
        avoided[rivals[at]] = QStringLiteral("P%1").arg(rivals[at + 1]);
    addGoalColumn(scenario, GoalKind::NotWith, avoided);
    return scenario;
}

/// Two wishes each: anyone, or mostly within circles of so many.
inline Scenario yearGroup(int people, int teamSize, int circle, Random& random)
{
    Scenario scenario = Scenario::unrated(people, people / teamSize);
    QStringList circles;
    for (const int seat : random.permutation(people))
        circles += QString::number(seat / circle);
    addGoalColumn(scenario, GoalKind::Friends, wishesAmong(circles, 2, 2, random));
    return scenario;
}

/// 30 to 80 projects with 3 to 4 places, of which a third to nearly all can run, and three to five choices each.
inline Scenario projectBids(Random& random)
{
    const int topics = 30 + random.below(51);
    Scenario scenario = Scenario::unrated(topics + random.below(2 * topics), 2);
    addChoices(scenario, topics, {3, 4}, random, 3 + random.below(3));
    return scenario;
}

} // namespace fairteams::testing
