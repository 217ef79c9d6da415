#include "core/cells/Topics.h"
#include "core/objective/Judge.h"
#include "core/solve/optimise/ExactSearch.h"
#include "core/solve/optimise/SizeChoices.h"
#include "core/solve/topics/TopicFlow.h"
#include "core/solve/topics/TopicSearch.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/RealClasses.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using namespace fairteams::testing;

/// What the pool, its prices and the bound on topics prove, against searches that use none of them.
class OptimumTest : public QObject
{
    Q_OBJECT

    /// Whether some split of any sizes that are as good keeps the ceilings before the level, and is better on it.
    static bool canBeBettered(const Round& round, int level)
    {
        const Instance& instance = *round.instance;
        Cost ceilings = round.ceilings;
        --ceilings[level];
        const Progress progress;
        return std::ranges::any_of(sizeChoices(instance, ceilings[sizeLevel], ceilings[orderLevel]).sizes,
                                   [&](const std::vector<int>& sizes) {
                                       StepBudget budget(budgets::fewUnits, progress);
                                       return ExactSearch(instance, sizes, ceilings, level, ExactSearch::Goal::FindOne)
                                                  .run(budget)
                                                  .value_or(1) > 0;
                                   });
    }

    /// The best of all sets of topics, each by a flow.
    static std::optional<Price> bestOfAllSets(const Instance& instance)
    {
        const Progress progress;
        std::optional<Price> best;
        for (unsigned set = 1; set < 1U << instance.teams(); ++set) {
            TopicDecisions decisions;
            for (int topic = 0; topic < instance.teams(); ++topic)
                decisions.running.push_back((set >> topic & 1U) != 0 ? Running::Yes : Running::No);
            const int people = count(instance.people);
            if (3 * std::popcount(set) > people || 4 * std::popcount(set) < people)
                continue;
            StepBudget budget(budgets::fewUnits, progress);
            if (const std::optional<TopicSeats> seats = seatByFlow(instance, decisions, budget);
                seats && (!best || seats->price < *best))
                best = seats->price;
        }
        return best;
    }

private slots:
    void noProvenLineCanBeBettered()
    {
        Random random = Random::seeded(4);
        int proven = 0;
        for (int trial = 0; trial < 40; ++trial) {
            const Result<Round> round = realClass(13 + trial % 3, random).drawn(trial);
            if (!round)
                continue;
            for (int level = firstGoalLevel; level <= round->instance->objective.lastLevel(); ++level) {
                if ((round->provenLines >> level & 1U) == 0 || round->ceilings[level] == 0)
                    continue;
                QVERIFY2(!canBeBettered(*round, level),
                         qPrintable(QString("trial %1, level %2").arg(trial).arg(level)));
                ++proven;
            }
        }
        QCOMPARE_GT(proven, 60);
    }

    void topicsWithASmallestSizeAreTheBestOfAllSets()
    {
        Random random = Random::seeded(5);
        for (int trial = 0; trial < 12; ++trial) {
            Scenario scenario = Scenario::unrated(14 + random.below(14), 2);
            addChoices(scenario, 10, {3, 4}, random, 2 + trial % 3);
            scenario.topics = allTopics(scenario.roster, scenario.options);
            const Instance instance =
                compile(scenario, unplaced({}, scenario.roster), {},
                        *sizesFor(scenario.roster, scenario.options, scenario.topics), Scope::Structure);
            const TopicPlans plans = searchTopics(instance, false, random, Progress());
            QVERIFY(plans.proven);
            const Cost cost = IncrementalCost(instance, plans.topicOf.front()).cost();
            const Price best = bestOfAllSets(instance).value_or(Price::onLine(0));
            for (int line = 0; line < instance.objective.choices.lines; ++line)
                QCOMPARE(cost[instance.objective.choices.level + line], best.lines[1 + line]);
        }
    }

    void realClassesGetTheirKnownOptimum_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("figures");
        QTest::newRow("friends")
            << "friends-35.csv --teams 7 --never-alone Gender=F --friends Friends --mix Major --apart Rosa,Gia --apart Quinn,Gia"
            << "0 1 7.43 78";
        QTest::newRow("age")
            << "age-36.csv --teams 9 --mix Gender --mix Major --even Age --apart Cora,Wren --apart Iris,Uma --apart Pia,Jade"
            << "0 7.56 0.0982 1";
        QTest::newRow("topics")
            << "topics-28.csv --choices 'Choice 1' --choices 'Choice 2' --choices 'Choice 3' --places *=3-5 --friends Friends --mix Gender --together Nora,Bram"
            << "1 14 3 0";
    }

    void realClassesGetTheirKnownOptimum()
    {
        QFETCH(QString, arguments);
        const std::vector<QJsonObject> draws =
            runCli("split " + arguments + " --draws 3 --seed 1 --format json", {}, dataPath("cases")).draws();
        QCOMPARE(count(draws), 3);
        for (const QJsonObject& draw : draws) {
            const QJsonValue round = draw.value("rounds")[0];
            QStringList figures;
            for (const auto& goal : round["goals"].toArray())
                figures += QString::number(goal.toObject().value("cost").toDouble(), 'g', 3);
            QTEST((figures << QString::number(round["spread"].toDouble())).join(u' '), "figures");
        }
    }

    void everyBestSplitWithFriendsHasTheSameChance()
    {
        std::map<QList<QStringList>, int> times;
        for (const QJsonObject& draw :
             runCli("split bias-28.csv --teams 4 --friends Friends --mix Gender --draws 96 --seed 1 --format json", {},
                    dataPath("cases"))
                 .draws()) {
            QList<QStringList> teams = teamsOfRound(draw.value("rounds")[0]);
            std::ranges::sort(teams);
            ++times[teams];
        }
        QCOMPARE(count(times), 8);
        double chiSquare = 0;
        for (const auto& [teams, drawn] : times)
            chiSquare += (drawn - 12.0) * (drawn - 12.0) / 12;
        // One in a hundred is above this, for eight outcomes.
        QCOMPARE_LT(chiSquare, 18.5);
    }

    void aYearGroupHasAFriendEach()
    {
        const CliRun run =
            runCli("split year-300.csv --teams 10 --friends Friends --seed 1 --format json", {}, dataPath("cases"));
        QCOMPARE(run.round().value("goals")[0]["cost"].toInt(-1), 0);
        for (const QStringList& team : teamsOfRound(run.round()))
            QCOMPARE(team.size(), 30);
    }
};

FAIRTEAMS_TEST(OptimumTest)
#include "OptimumTest.moc"
