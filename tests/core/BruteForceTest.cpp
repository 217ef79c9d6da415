#include "tests/support/BruteForce.h"
#include "tests/support/Suite.h"

using namespace fairteams;
using testing::BruteForce;
using testing::Scenario;

class BruteForceTest : public QObject
{
    Q_OBJECT

    static std::vector<int> some(int people, int size, Random& random)
    {
        std::vector<int> order = random.permutation(people);
        order.resize(qMin(size, people));
        return order;
    }

    static void addRatings(Scenario& scenario, Random& random)
    {
        const int top = std::array{3, 10, 100, 100'000}.at(random.below(4));
        const int unit = top > 100 ? 1 : 1000;
        const int base = random.below(2) * 7000;
        scenario.options.splitStrongest = random.below(5) == 0;
        const std::vector<int> distinct = random.permutation(20);
        for (int at = 0; Person & person : scenario.roster.people) {
            if (random.below(10) > 0)
                person.rating =
                    Rating{base + unit * qint64{scenario.options.splitStrongest ? distinct[at++] : random.below(top)}};
        }
        scenario.options.balance = random.below(3) == 0 ? Balance::Average : Balance::Total;
        scenario.options.unrated = random.below(2) == 0 ? Unrated::Average : Unrated::Zero;
        scenario.options.tolerance = Rating::whole(random.below(4) == 0 ? random.below(4) : 0);
    }

    static Scenario anyScenario(Random& random)
    {
        const int people = 2 + random.below(9);
        const int teams = 1 + random.below(qMin(people, people > 8 ? 3 : (people > 6 ? 4 : 5)));
        Scenario scenario = Scenario::unrated(people, teams);
        addRatings(scenario, random);
        scenario.options.mode =
            std::array{Mode::Skill, Mode::Skill, Mode::Skill, Mode::Equal, Mode::Random}.at(random.below(5));
        if (random.below(4) == 0) {
            scenario.options.by = SplitBy::OwnSizes;
            scenario.options.ownSizes.assign(teams, 1);
            for (int seat = teams; seat < people; ++seat)
                ++scenario.options.ownSizes[random.below(teams)];
        }
        scenario.leaders(some(people, random.below(2) == 0 ? random.below(6) : 0, random));
        for (int rules = random.below(6); rules > 0; --rules) {
            const RuleKind kind =
                std::array{RuleKind::Together, RuleKind::Apart, RuleKind::Apart, RuleKind::Pin}.at(random.below(4));
            const std::vector<int> named = some(people, kind == RuleKind::Pin ? 1 : 2 + random.below(4) / 3, random);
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

    static void verifyClash(const Scenario& scenario, const BruteForce& brute, const Problem& problem)
    {
        QCOMPARE(problem.kind, ProblemKind::Impossible);
        Rules clash;
        for (const int rule : problem.rules)
            clash.push_back(scenario.rules[rule]);
        QVERIFY(!brute.isPossible(clash));
        for (int left = 0; left < count(clash); ++left) {
            Rules rest = clash;
            rest.erase(rest.begin() + left);
            QVERIFY(brute.isPossible(rest));
        }
    }

    static void verifyFewestBroken(const Scenario& scenario, const BruteForce& brute, int seed)
    {
        const auto broken = [&](const BruteForce::Places& places) {
            return std::ranges::count_if(scenario.rules,
                                         [&](const Rule& rule) { return !BruteForce::holds(rule, places); });
        };
        auto fewest = std::ssize(scenario.rules);
        brute.forEachValid({}, [&](const BruteForce::Places& places) {
            fewest = qMin(fewest, broken(places));
            return fewest > 1;
        });
        const Result<Round> round = scenario.drawn(seed, {}, true);
        QVERIFY(round);
        QCOMPARE(broken(brute.placesIn(round->split)), fewest);
    }

    static void verify(const Scenario& scenario, int seed, int& impossible)
    {
        const BruteForce brute(scenario, *sizesFor(count(scenario.roster.people), scenario.options));
        const std::vector<BruteForce::Places> best = brute.best();
        const Result<Round> round = scenario.drawn(seed);
        QCOMPARE(static_cast<bool>(round), !best.empty());
        if (!round) {
            ++impossible;
            verifyClash(scenario, brute, round.problem());
            verifyFewestBroken(scenario, brute, seed);
            return;
        }
        const BruteForce::Places places = brute.placesIn(round->split);
        QVERIFY(std::ranges::find(best, places) != best.end());
        QVERIFY(round->equalChances);
        const bool balanced = scenario.options.mode == Mode::Skill && scenario.roster.hasRatings();
        QCOMPARE(round->split.provenBest, balanced && brute.hasBestSpread(places));
    }

private slots:
    void agreesOnEveryLine()
    {
        const int rosters = qMax(3000, qEnvironmentVariableIntValue("FAIRTEAMS_ROSTERS"));
        int impossible = 0;
        for (int seed = 0; seed < rosters; ++seed) {
            Random random = Random::seeded(seed);
            verify(anyScenario(random), seed, impossible);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("Seed %1").arg(seed)));
        }
        QVERIFY(impossible > rosters / 10 && impossible < rosters / 2);
    }
};

FAIRTEAMS_TEST(BruteForceTest)
#include "BruteForceTest.moc"
