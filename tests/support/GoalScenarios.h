#pragma once

#include "tests/support/AnyScenario.h"
#include "tests/support/Views.h"

namespace fairteams::testing {

/// Adds a column with a cell for each person, and a goal that reads it.
inline void addGoalColumn(Scenario& scenario, GoalKind kind, const QStringList& cells, const QString& value = {})
{
    const int number = count(scenario.roster.columns) + 1;
    const Column column{QStringLiteral("Column %1").arg(number),
                        kind == GoalKind::Even ? ColumnKind::Number : ColumnKind::Text, ColumnId{number}};
    scenario.roster.columns.push_back(column);
    scenario.options.goals.push_back({kind, column.id, value});
    for (int person = 0; person < count(cells); ++person) {
        if (!cells[person].trimmed().isEmpty())
            scenario.roster.people[person].cells[columnOf(scenario.roster, column.name)] = cells[person];
    }
    scenario.options.by = kind == GoalKind::Choices ? SplitBy::Choices : scenario.options.by;
}

/// One letter a person; a space is a blank cell.
inline Scenario withGoal(Scenario scenario, GoalKind kind, const QString& letters, const QString& value = {})
{
    addGoalColumn(scenario, kind, letters.split(QString(), Qt::SkipEmptyParts), value);
    return scenario;
}

/// What a random scenario can ask for.
enum class Ask {
    Same,
    NotWith,
    NeverAlone,
    Friends,
    Mix,
    Even,
    Similar,
    Strength,
    Capacities,
    Choices,
    IfPossible,
    Meet,
    OnlyIn,
    Across
};
constexpr int askCount = 14;

/// For a comparison with brute force. A build with assertions takes ten times as long for each.
#ifdef NDEBUG
constexpr int manyRosters = 1'000;
#else
constexpr int manyRosters = 110;
#endif

template <typename Cell>
QStringList cellsBy(const Scenario& scenario, Cell cell)
{
    QStringList cells;
    while (count(cells) < count(scenario.roster.people))
        cells += cell();
    return cells;
}

inline void askForChoices(Scenario& scenario, Random& random)
{
    const int topics = count(scenario.roster.people) > 6 ? 3 : scenario.options.teamCount + 1;
    const auto topic = [&] { return random.below(8) == 0 ? QString() : QString(QChar(u'A' + random.below(topics))); };
    for (int columns = 1 + random.below(3); columns > 0; --columns)
        addGoalColumn(scenario, GoalKind::Choices, cellsBy(scenario, topic));
    for (const QString& name : {everyOtherTopic, QStringLiteral("A")}) {
        const int least = random.below(4);
        if (random.below(4) > 0)
            scenario.options.places.push_back({name, {least, least + 1 + random.below(3)}});
    }
}

/// As a view has them, whose basis has so many teams.
inline void inheritTeams(Scenario& scenario, Relation relation, int teams, Random& random)
{
    scenario.options.basis = {ActivityId{2}, relation};
    std::vector<std::vector<int>> members(teams);
    for (int person = 0; person < count(scenario.roster.people); ++person)
        members[random.below(teams)].push_back(person);
    for (const std::vector<int>& team : members) {
        if (team.size() > 1)
            scenario.rule(relation == Relation::Across ? RuleKind::Across : RuleKind::Together, team)
                .rules.back()
                .isInherited = true;
    }
}

inline void ask(Scenario& scenario, Ask what, Random& random)
{
    const int people = count(scenario.roster.people);
    const auto letters = [&](const QString& among) {
        return cellsBy(scenario, [&] { return QString(among[random.below(count(among))]); });
    };
    const auto names = [&](int oneIn, int most) {
        return cellsBy(scenario, [&] {
            QStringList named;
            for (int left = random.below(oneIn) == 0 ? 1 + random.below(most) : 0; left > 0; --left)
                named += scenario.roster.people[random.below(people)].name;
            return named.join(u", ");
        });
    };
    switch (what) {
    case Ask::Same:
        return addGoalColumn(scenario, GoalKind::Same, letters(random.below(2) == 0 ? "aab" : "ab  "));
    case Ask::NotWith:
        return addGoalColumn(scenario, GoalKind::NotWith, names(3, 1));
    case Ask::NeverAlone:
        return addGoalColumn(scenario, GoalKind::NeverAlone, letters("ffmmm x"), random.below(2) == 0 ? "F" : "");
    case Ask::Friends:
        return addGoalColumn(scenario, GoalKind::Friends, names(1 + random.below(2), 2));
    case Ask::Mix:
        return addGoalColumn(scenario, GoalKind::Mix, letters("aabbc "));
    case Ask::Even:
        for (int columns = 1 + random.below(2); columns > 0; --columns)
            addGoalColumn(scenario, GoalKind::Even,
                          cellsBy(scenario, [&] { return QString::number(random.below(40) - 5); }));
        return;
    case Ask::Similar:
    case Ask::Strength:
        scenario.options.mode = what == Ask::Similar ? Mode::Similar : Mode::Skill;
        scenario.roster.lowerIsBetter = random.below(2) == 0;
        for (Participant& person : scenario.roster.people)
            person.rating = Rating::whole(1 + random.below(9));
        return;
    case Ask::Capacities:
        scenario.options.by = SplitBy::Capacities;
        while (count(scenario.options.capacities) < scenario.options.teamCount)
            scenario.options.capacities.push_back(1 + random.below(people));
        return;
    case Ask::Choices:
        return askForChoices(scenario, random);
    case Ask::IfPossible:
        for (int rules = 1 + random.below(3); rules > 0; --rules)
            scenario.rule(random.below(2) == 0 ? RuleKind::PreferApart : RuleKind::PreferTogether,
                          somePeople(people, 2 + random.below(3), random));
        return;
    case Ask::Meet:
        for (int rules = 1 + random.below(2); rules > 0; --rules)
            scenario.rule(RuleKind::Meet, somePeople(people, 2 + random.below(3), random));
        return;
    case Ask::OnlyIn:
        for (int rules = 1 + random.below(4); rules > 0; --rules)
            scenario.onlyIn(somePeople(people, 1 + random.below(2), random),
                            somePeople(scenario.options.teamCount, 1 + random.below(2), random));
        return;
    case Ask::Across:
        return scenario.options.basis ? void() : inheritTeams(scenario, Relation::Across, 2 + people / 6, random);
    }
}

/// Up to 7 people with a few rules and leaders, one goal, and so many more by chance.
inline Scenario goalScenario(Ask first, int more, Random& random)
{
    const int people = 4 + random.below(4);
    Scenario scenario = Scenario::unrated(people, 2 + random.below(2));
    ask(scenario, first, random);
    for (const int other : somePeople(askCount, more, random))
        ask(scenario, static_cast<Ask>(other), random);
    scenario.leaders(somePeople(people, random.below(3) == 0 ? 2 : 0, random));
    for (int rules = random.below(4) - 1; rules > 0; --rules) {
        // Which team a pin means depends on the topics that run.
        const auto kind = static_cast<RuleKind>(random.below(scenario.options.by == SplitBy::Choices ? 2 : 3));
        scenario.rule(kind, somePeople(people, kind == RuleKind::Pin ? 1 : 2, random), random.below(2));
    }
    for (Rule& rule : scenario.rules) {
        for (TeamMention& team : rule.teams) {
            if (scenario.options.by == SplitBy::Choices)
                team = {0, QString(QChar(u'A' + team.position))};
        }
    }
    return scenario;
}

} // namespace fairteams::testing
