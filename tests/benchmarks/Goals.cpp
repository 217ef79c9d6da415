// Prints one JSON line for each roster, with its cells, our teams and the time; goals.py makes the report.
//   bench-goals class|students|numbers|topics|projects|year COUNT [FIRST-SEED]
//   bench-goals large PEOPLE GOAL
#include "core/model/ChoiceWords.h"
#include "core/objective/Judge.h"
#include "tests/support/GoalScenarios.h"

#include <QCoreApplication>

#include "core/cells/NamedPeople.h"
#include "tests/support/CpuTime.h"
#include "tests/support/RealClasses.h"
#include <cmath>
#include <cstdio>
#include <ctime>

using namespace fairteams;
using testing::addChoices;
using testing::addGoalColumn;
using testing::Ask;
using testing::cellsBy;
using testing::Scenario;

namespace {

void addGoal(Scenario& scenario, Ask goal, Random& random)
{
    const int people = count(scenario.roster.people);
    const int teams = scenario.options.teamCount;
    if (goal == Ask::Choices && people > 30)
        return addChoices(scenario, 20, {people / 30, people / 15}, random);
    if (goal == Ask::Choices)
        return addChoices(scenario, teams + 1, {3, people / teams + 2}, random);
    if (goal != Ask::Capacities)
        return testing::ask(scenario, goal, random);
    scenario.options.by = SplitBy::Capacities;
    while (count(scenario.options.capacities) < teams)
        scenario.options.capacities.push_back(people / teams + (count(scenario.options.capacities) % 2 == 0 ? 3 : -1));
}

/// 24 teams of five that meet every goal, with equal totals, are hidden among four slots. Each student names one of
/// their hidden team-mates and one other in their slot.
Scenario students(Random& random)
{
    Scenario scenario = Scenario::unrated(120, 24);
    const std::vector<int> seats = random.permutation(120);
    QStringList times(120);
    QStringList genders(120);
    QStringList friends(120);
    for (int team = 0; team < 24; ++team) {
        std::vector<int> grades(5, 3);
        for (int step = 0; step < 12; ++step) {
            int& up = grades[random.below(5)];
            int& down = grades[random.below(5)];
            const int change = up < 5 && down > 1 ? 1 : 0;
            up += change;
            down -= change;
        }
        const int women = std::array{0, 2, 2, 3}.at(random.below(4));
        for (int at = 0; at < 5; ++at) {
            const int person = seats[5 * team + at];
            scenario.roster.people[person].rating = Rating::whole(grades[at]);
            times[person] = QString::number(team / 6);
            genders[person] = at < women ? "F" : "M";
            friends[person] = QStringLiteral("P%1, P%2")
                                  .arg(seats[5 * team + (at + 1 + random.below(4)) % 5])
                                  .arg(seats[team / 6 * 30 + random.below(30)]);
        }
    }
    addGoalColumn(scenario, GoalKind::Same, times);
    addGoalColumn(scenario, GoalKind::NeverAlone, genders, "F");
    addGoalColumn(scenario, GoalKind::Friends, friends);
    return scenario;
}

/// Four bell-shaped numbers, from coarse to fine.
Scenario fourNumbers(int teams, Random& random)
{
    Scenario scenario = Scenario::unrated(96, teams);
    for (const int die : {6, 15, 40, 300})
        addGoalColumn(scenario, GoalKind::Even, cellsBy(scenario, [&] {
                          return QString::number(random.below(die) + random.below(die) + random.below(die));
                      }));
    return scenario;
}

std::vector<std::vector<double>> standardised(const Scenario& scenario)
{
    std::vector<std::vector<double>> columns;
    for (const Column& column : scenario.roster.columns) {
        std::vector<double>& values = columns.emplace_back();
        for (const Participant& person : scenario.roster.people)
            values.push_back(person.cells[column.id].toDouble());
        const double mean = std::reduce(values.begin(), values.end()) / count(values);
        const double deviation = std::sqrt(
            std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count(values) - mean * mean);
        std::ranges::for_each(values, [&](double& value) { value = (value - mean) / deviation; });
    }
    return columns;
}

/// The plain method: three million swaps that anneal the sum of squared standardised team totals, cooling from 1 to
/// 0.01. Gives the least largest gap that it met.
double annealPlainly(const Scenario& scenario, Random& random)
{
    constexpr int steps = 3'000'000;
    const std::vector<std::vector<double>> values = standardised(scenario);
    const int teams = scenario.options.teamCount;
    std::vector<int> teamOf = random.permutation(count(scenario.roster.people));
    std::vector totals(values.size(), std::vector<double>(teams));
    for (int person = 0; person < count(teamOf); ++person) {
        teamOf[person] %= teams;
        for (int column = 0; column < count(values); ++column)
            totals[column][teamOf[person]] += values[column][person];
    }
    double best = std::numeric_limits<double>::max();
    const double cooling = std::pow(0.01, 1.0 / steps);
    double temperature = 1;
    for (int step = 0; step < steps; ++step, temperature *= cooling) {
        const int a = random.below(count(teamOf));
        const int b = random.below(count(teamOf));
        double change = 0;
        for (int column = 0; column < count(values); ++column) {
            const double shift = values[column][b] - values[column][a];
            change += 2 * shift * (totals[column][teamOf[a]] - totals[column][teamOf[b]] + shift);
        }
        if (teamOf[a] == teamOf[b] || random.fraction() >= std::exp(-change / temperature))
            continue;
        double gap = 0;
        for (int column = 0; column < count(values); ++column) {
            totals[column][teamOf[a]] += values[column][b] - values[column][a];
            totals[column][teamOf[b]] -= values[column][b] - values[column][a];
            gap = qMax(gap, std::ranges::max(totals[column]) - std::ranges::min(totals[column]));
        }
        std::swap(teamOf[a], teamOf[b]);
        best = qMin(best, gap * teams / count(teamOf));
    }
    return best;
}

/// The plain method for friends: three million swaps, each of which takes someone to the team of a friend or of someone
/// who named them, and prices only the wishes concerned. Gives the fewest friendless that it met.
int annealWishesPlainly(const Scenario& scenario, Random& random)
{
    constexpr int steps = 3'000'000;
    const int people = count(scenario.roster.people);
    const int teams = scenario.options.teamCount;
    std::vector<std::vector<int>> friends(people);
    std::vector<std::vector<int>> namedBy(people);
    const NamedPeople wishes = friendsNamed(scenario.roster, scenario.options);
    for (int person = 0; const People& named : wishes.byPerson) {
        for (const PersonId id : named) {
            friends[person].push_back(static_cast<int>(id) - 1);
            namedBy[friends[person].back()].push_back(person);
        }
        ++person;
    }
    // Seat s is in team s % teams.
    std::vector<int> seatOf = random.permutation(people);
    std::vector<int> sitter(people);
    std::vector<int> teamOf(people);
    for (int person = 0; person < people; ++person) {
        sitter[seatOf[person]] = person;
        teamOf[person] = seatOf[person] % teams;
    }
    const auto friendlessAmong = [&](const std::vector<int>& concerned) {
        return static_cast<int>(std::ranges::count_if(concerned, [&](int person) {
            return std::ranges::none_of(friends[person], [&](int other) { return teamOf[other] == teamOf[person]; });
        }));
    };

    int now = friendlessAmong(seatOf);
    int best = now;
    std::vector<int> concerned;
    const double cooling = std::pow(0.1 / 0.35, 1.0 / steps);
    double temperature = 0.35;
    for (int step = 0; step < steps && best > 0; ++step, temperature *= cooling) {
        const int a = random.below(people);
        const int link = random.below(count(friends[a]) + count(namedBy[a]));
        const int team = teamOf[link < count(friends[a]) ? friends[a][link] : namedBy[a][link - count(friends[a])]];
        const int b = sitter[team + teams * random.below(people / teams)];
        if (team == teamOf[a])
            continue;
        concerned = namedBy[a];
        concerned.insert(concerned.end(), namedBy[b].begin(), namedBy[b].end());
        concerned.insert(concerned.end(), {a, b});
        std::ranges::sort(concerned);
        concerned.erase(std::unique(concerned.begin(), concerned.end()), concerned.end());
        const int before = friendlessAmong(concerned);
        std::swap(teamOf[a], teamOf[b]);
        if (const int change = friendlessAmong(concerned) - before;
            change <= 0 || random.fraction() < std::exp(-change / temperature)) {
            std::swap(sitter[seatOf[a]], sitter[seatOf[b]]);
            std::swap(seatOf[a], seatOf[b]);
            best = std::min(best, now += change);
        } else {
            std::swap(teamOf[a], teamOf[b]);
        }
    }
    return best;
}

void addRoster(QJsonObject& line, const Scenario& scenario)
{
    QJsonArray goals;
    for (const Goal& goal : scenario.options.goals) {
        QJsonArray cells;
        for (const Participant& person : scenario.roster.people)
            cells += person.cells.value(goal.column).toLower();
        goals += QJsonObject{{"kind", choiceWords<GoalKind>().at(static_cast<int>(goal.kind))},
                             {"value", goal.value.toLower()},
                             {"cells", cells}};
    }
    QJsonArray ratings;
    for (const Participant& person : scenario.roster.people)
        ratings += person.rating.value_or(Rating()).toDouble();
    line["goals"] = goals;
    line["ratings"] = ratings;
    if (!scenario.options.places.empty())
        line["places"] =
            QJsonArray{scenario.options.places.front().range.least, scenario.options.places.front().range.most};
    line["mode"] = choiceWords<Mode>().at(static_cast<int>(scenario.mode()));
}

QJsonObject measured(Scenario scenario, int seed)
{
    scenario.roster.lowerIsBetter = false;
    const std::clock_t start = std::clock();
    const Result<Round> round = scenario.drawn(seed);
    QJsonObject line{{"ms", msSince(start)}};
    if (!round) {
        line["refused"] = round.problem().text;
        return line;
    }
    scenario.topics = round->topics;
    const Verdict verdict = judge(scenario, round->split);
    line["proven"] = std::ranges::all_of(verdict.goals, &GoalStanding::best) &&
                     (verdict.similar ? verdict.similar->best : verdict.best || !verdict.spread);
    QJsonArray teams;
    for (const People& team : round->split.teams) {
        QJsonArray members;
        std::ranges::for_each(team, [&](PersonId id) { members += static_cast<int>(id) - 1; });
        teams.append(members);
    }
    line["teams"] = teams;
    line["topics"] = QJsonArray::fromStringList(round->topics);
    if (count(scenario.roster.people) <= 1500)
        addRoster(line, scenario);
    return line;
}

/// The seeds go through eight shapes in turn.
QJsonObject yearBesidePlainAnnealing(int seed, Random& random)
{
    const int people = std::array{240, 300, 600, 1'500}.at(seed % 4);
    const bool inCircles = seed % 8 >= 4;
    const Scenario scenario = testing::yearGroup(people, inCircles ? 6 : 30, inCircles ? 10 : people, random);
    QJsonObject line = measured(scenario, seed);
    const std::clock_t start = std::clock();
    line["plainFriendless"] = annealWishesPlainly(scenario, random);
    line["plainMs"] = msSince(start);
    return line;
}

QJsonObject runJob(const QString& job, int seed)
{
    Random random = Random::seeded(seed);
    if (job == u"class")
        return measured(testing::realClass(24 + random.below(17), random), seed);
    if (job == u"projects")
        return measured(testing::projectBids(random), seed);
    if (job == u"year")
        return yearBesidePlainAnnealing(seed, random);
    if (job == u"students")
        return measured(students(random), seed);
    if (job == u"topics") {
        Scenario scenario = Scenario::unrated(200, 12);
        addChoices(scenario, 12, {12, 22}, random);
        return measured(scenario, seed);
    }
    const Scenario scenario = fourNumbers(std::array{3, 4, 6, 8, 12, 24}.at(seed % 6), random);
    QJsonObject line = measured(scenario, seed);
    const std::clock_t start = std::clock();
    line["plainGap"] = annealPlainly(scenario, random);
    line["plainMs"] = msSince(start);
    return line;
}

void printLine(const QJsonObject& line)
{
    std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData());
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int number = arguments.value(2).toInt();
    if (arguments.value(1) == u"large") {
        Random random = Random::seeded(1);
        Scenario scenario = Scenario::unrated(number, number / 10);
        addGoal(scenario, static_cast<Ask>(arguments.value(3).toInt()), random);
        printLine(measured(scenario, 1));
        return 0;
    }
    const int first = arguments.value(3).toInt();
    for (int seed = first; seed < first + number; ++seed)
        printLine(runJob(arguments.value(1), seed));
    return number > 0 ? 0 : 2;
}
