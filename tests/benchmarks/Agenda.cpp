// Plans several days, counts their repeats in the plainest way, and prints CPU times. It fails if a target is missed.
//   bench-agenda [SEEDS]
#include "tests/support/Agendas.h"

#include <QCoreApplication>
#include <QTextStream>

#include "tests/support/CpuTime.h"
#include "tests/support/RealClasses.h"
#include <cstdio>
#include <ctime>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

struct Runs {
    std::vector<int> repeats;
    double worstMs = 0;
    bool whole = true;

    void add(Class (*plan)(const Class&, int), const Class& day, int seed)
    {
        const std::clock_t start = std::clock();
        const Class planned = plan(day, seed);
        worstMs = std::max(worstMs, msSince(start));
        repeats.push_back(repeatsOfDay(planned));
        whole = whole && isWholeDay(planned);
    }

    QString text(const char* name) const
    {
        return QString::asprintf("%-36s repeats %3d to %3d, mean %5.1f  slowest %5.0f ms%s\n", name,
                                 std::ranges::min(repeats), std::ranges::max(repeats),
                                 std::accumulate(repeats.begin(), repeats.end(), 0.0) / count(repeats), worstMs,
                                 whole ? "" : "  INVALID");
    }
};

/// Pairs, three rounds at mixed tables, workshops by choice, and two sessions in which nobody is alone and ages are
/// even.
Class dayWithGoals(int people, int seed)
{
    Random random = Random::seeded(seed);
    Scenario made = Scenario::unrated(people, 2);
    const auto valuesUpTo = [&](int values) {
        return cellsBy(made, [&] { return QString::number(qMin(random.below(values), random.below(2 * values))); });
    };
    addGoalColumn(made, GoalKind::Mix, valuesUpTo(8));
    addGoalColumn(made, GoalKind::NeverAlone, valuesUpTo(2), "1");
    addGoalColumn(made, GoalKind::Even, cellsBy(made, [&] { return QString::number(bellBetween(20, 65, random)); }));
    addChoices(made, 10, {people / 20, people / 8}, random);
    const Goals& goals = made.options.goals;

    ActivityView view;
    view.roster = made.roster;
    Class whole = asClass(view);
    addSession(whole, "Pairs", people / 2).options.goals = {goals[0]};
    addSession(whole, "Tables", people / 6, 3).options.goals = {goals[0], goals[2]};
    SplitOptions& workshops = addSession(whole, "Workshops", 2).options = made.options;
    workshops.goals = {goals[3], goals[4], goals[5]};
    addSession(whole, "Projects", people / 5).options.goals = {goals[1], goals[2]};
    addSession(whole, "Dinner", people / 10).options.goals = {goals[0], goals[1], goals[2]};
    return whole;
}

/// Each has teams of six, and mixes a column.
Class dayOfSessions(int people, int sessions)
{
    DrawRequest made = workshop(people, 2, 1);
    addMixedColumn(made, "Site", 3);
    Class whole = asClass(made);
    for (int session = 0; session < sessions; ++session)
        addSession(whole, QStringLiteral("Session %1").arg(session + 1), people / 6).options.goals = made.options.goals;
    return whole;
}

/// How many times as long the larger day takes.
double growth(const char* name, const Class& small, const Class& large)
{
    Runs before;
    Runs after;
    before.add(plannedWithSeed, small, 1);
    after.add(plannedWithSeed, large, 1);
    std::printf("%-36s %5.0f ms to %5.0f ms, %.1f times\n", name, before.worstMs, after.worstMs,
                after.worstMs / before.worstMs);
    return after.worstMs / before.worstMs;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Runs small;
    Runs together;
    Runs inTurn;
    Runs withGoals;
    Runs crowd;
    for (int seed = 1; seed <= QCoreApplication::arguments().value(1, "10").toInt(); ++seed) {
        small.add(plannedWithSeed, dayOf48(), seed);
        together.add(plannedWithSeed, dayOf115(seed), seed);
        withGoals.add(plannedWithSeed, dayWithGoals(150, seed), seed);
        if (seed <= 2)
            crowd.add(plannedWithSeed, dayWithGoals(1'500, seed), seed);
        inTurn.add([](const Class& day, int each) { return drawnInTurn(day, each); }, dayOf115(seed), seed);
    }
    const double mostGrowth =
        std::max(growth("60 people, 5 and 50 activities", dayOfSessions(60, 5), dayOfSessions(60, 50)),
                 growth("5 activities, 60 and 600 people", dayOfSessions(60, 5), dayOfSessions(600, 5)));
    const bool met = mostGrowth <= 15 && crowd.worstMs <= 15 * withGoals.worstMs && small.whole &&
                     std::ranges::max(small.repeats) == 0 && small.worstMs <= 500 && together.whole &&
                     std::ranges::equal(together.repeats, inTurn.repeats, std::less()) && together.worstMs <= 2000 &&
                     withGoals.whole && withGoals.worstMs <= 1000 && crowd.whole && crowd.worstMs <= 5000;
    QTextStream(stdout) << small.text("48 people: pairs, trios, 3 x 8 tables")
                        << together.text("115 people, planned together") << inTurn.text("115 people, drawn in turn")
                        << withGoals.text("150 people with goals") << crowd.text("1,500 people with goals")
                        << (met ? "All targets are met.\n" : "A target is MISSED.\n");
    return met ? 0 : 1;
}
