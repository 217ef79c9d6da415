#include "core/objective/Judge.h"
#include "core/plan/meetings/Repeats.h"
#include "core/view/Headline.h"
#include "tests/support/Agendas.h"
#include "tests/support/BruteForce.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/RealClasses.h"
#include "tests/support/Suite.h"
#include "tests/support/Workshop.h"

using namespace fairteams;
using namespace fairteams::testing;

/// What a draw does when nobody has chosen anything: measures, sizes, the allowance and the bench.
class FairDefaultsTest : public QObject
{
    Q_OBJECT

    static QJsonObject roundOf(const QString& options, const QByteArray& list)
    {
        return runCli("split - --format json --seed 1 " + options, list).round();
    }

    static DrawRequest requestOf(const Scenario& scenario)
    {
        DrawRequest request;
        std::tie(request.roster, request.rules, request.options) =
            std::tie(scenario.roster, scenario.rules, scenario.options);
        request.history.on = true;
        for (const Split& round : scenario.earlier)
            request.history.draws.push_back({{}, {.rounds = {round}}, {}});
        return request;
    }

    static Scenario withMarks(int people, int teams, Random& random)
    {
        std::vector<int> marks(people);
        std::ranges::generate(marks, [&] { return bellBetween(20, 100, random); });
        return Scenario::rated(marks, teams);
    }

    static double quarterDeviation(const Roster& roster)
    {
        double sum = 0;
        double squares = 0;
        for (const Participant& person : roster.people) {
            const double mark = person.rating.value_or(Rating()).toDouble();
            sum += mark;
            squares += mark * mark;
        }
        return std::sqrt(squares / count(roster.people) - std::pow(sum / count(roster.people), 2)) / 4;
    }

    /// The gap between the averages, in millionths, and the earlier meetings of team-mates.
    static std::pair<qint64, int> gapAndMeetings(const Scenario& scenario, const BruteForce::Places& places)
    {
        std::vector<double> totals(scenario.options.teamCount);
        int meetings = 0;
        for (int a = 0; a < count(places); ++a) {
            totals[places[a]] += scenario.roster.people[a].rating.value_or(Rating()).toDouble() /
                                 static_cast<double>(std::ranges::count(places, places[a]));
            for (int b = 0; b < a; ++b) {
                for (const Split& round : scenario.earlier)
                    meetings += places[a] == places[b] && round.placeOf(scenario.id(a)) == round.placeOf(scenario.id(b))
                                    ? 1
                                    : 0;
            }
        }
        return {qRound64(1e6 * (std::ranges::max(totals) - std::ranges::min(totals))), meetings};
    }

    static QList<QStringList> benchesOf(const CliRun& run)
    {
        QList<QStringList> benches;
        for (const auto& round : run.json().value("rounds").toArray())
            benches += namesOfMembers(round.toObject().value("bench"));
        return benches;
    }

private slots:
    void theUnratedCountAsTheAverage()
    {
        QCOMPARE(roundOf("--teams 2", "A: 2\nB: 6\nC: 4\nD\n").value("spread").toDouble(), 0);
        QCOMPARE(roundOf("--teams 2 --unrated zero", "A: 3\nB: 6\nC: 6\nD\n").value("spread").toDouble(), 3);
    }

    void threeTeamsThatDifferCompareAverages()
    {
        QCOMPARE(roundOf("--teams 3", numberedPeople(10, true)).value("balance"), "average");
        QCOMPARE(roundOf("--teams 3", numberedPeople(9, true)).value("balance"), "total");
        QCOMPARE(roundOf("--teams 2", numberedPeople(9, true)).value("balance"), "total");
        QCOMPARE(roundOf("--teams 3 --balance total", numberedPeople(10, true)).value("balance"), "total");
        const QJsonObject forced = roundOf("--teams 3 --together P1,P2,P8,P9", numberedPeople(9, true));
        QCOMPARE(forced.value("balance"), "average");
        QCOMPARE(forced.value("spread").toDouble(), 0);
    }

    void pairsLeaveNobodyAlone()
    {
        const auto sizes = [](const QString& options) {
            QString text;
            for (const QStringList& team : teamsOfRound(roundOf(options, numberedPeople(9))))
                text += QString::number(team.size());
            return text;
        };
        QCOMPARE(sizes("--size 2"), "3222");
        QCOMPARE(sizes("--size 2 --leftover last"), "22221");
    }

    void theAllowanceAgreesWithBruteForce()
    {
        Random random = Random::seeded(25);
        int used = 0;
        for (int trial = 0; trial < 120; ++trial) {
            const auto [people, teams] =
                std::array{std::pair(8, 2), std::pair(9, 3), std::pair(8, 3), std::pair(8, 4)}.at(trial % 4);
            Scenario scenario = withMarks(people, teams, random);
            for (int week = 0; week <= trial % 3; ++week)
                scenario.earlier.push_back(drawSeeded(requestOf(scenario), trial)->plan.rounds.front());

            const BruteForce oracle(scenario, *sizesFor(people, scenario.options));
            const auto strict = gapAndMeetings(scenario, oracle.best().front());
            const auto widest = strict.first + static_cast<qint64>(1e6 * quarterDeviation(scenario.roster));
            std::pair<int, qint64> loosest{strict.second, strict.first};
            oracle.forEachValid({}, [&, size = people / teams](const BruteForce::Places& places) {
                const auto isEven = [&](int team) {
                    return std::ranges::count(places, team) == size || std::ranges::count(places, team) == size + 1;
                };
                if (std::ranges::all_of(places, isEven)) {
                    if (const auto [gap, meetings] = gapAndMeetings(scenario, places); gap <= widest)
                        loosest = std::min(loosest, {meetings, gap});
                }
                return true;
            });
            const bool savesATenth = 10 * loosest.first <= 9 * strict.second && loosest.first < strict.second;
            const auto [gap, meetings] =
                gapAndMeetings(scenario, oracle.placesIn(drawSeeded(requestOf(scenario), trial)->plan.rounds.front()));
            QCOMPARE(meetings, savesATenth ? loosest.first : strict.second);
            QCOMPARE_LE(std::abs(gap - (savesATenth ? loosest.second : strict.first)), 1);
            used += savesATenth ? 1 : 0;
        }
        QCOMPARE_GT(used, 20);
    }

    void roundsTakeTheAllowanceAndSayWhy()
    {
        Random random = Random::seeded(3);
        DrawRequest request = requestOf(withMarks(24, 8, random));
        const double best = judge(problemOfAnyRound(request), drawSeeded(request, 1)->plan.rounds.front())
                                .spread.value_or(Rating())
                                .toDouble();
        request.options.rounds = 4;
        ActivityView drawn = request;
        drawn.plan = drawSeeded(request, 1)->plan;
        QCOMPARE(findRepeats(drawn, false).repeats, 0);
        int conceded = 0;
        for (int round = 0; round < 4; ++round) {
            const Verdict verdict = judge(drawn, round);
            const double spread = verdict.spread.value_or(Rating()).toDouble();
            QCOMPARE_LE(spread, best + 3 * quarterDeviation(request.roster));
            QCOMPARE(verdict.best, spread == best);
            QCOMPARE(
                balanceSentences(verdict, true).endsWith(QString("for new team-mates (%1 is possible).").arg(best)),
                spread > best);
            conceded += spread > best ? 1 : 0;
        }
        QCOMPARE_GT(conceded, 0);

        request.options.tolerance = Rating();
        drawn.plan = drawSeeded(request, 1)->plan;
        QCOMPARE_GT(findRepeats(drawn, false).repeats, 0);
    }

    void shufflingTheOnlyBestSplitTakesTheAllowance()
    {
        DrawRequest request = requestOf(Scenario::rated({10, 12, 14, 16, 84, 86, 88, 90}, 4));
        request.avoid = drawSeeded(request, 1)->plan.rounds.front();
        const Draw shuffled = *drawSeeded(request, 2);
        QVERIFY(!isSameSplit(shuffled.plan.rounds.front(), *request.avoid));
        QVERIFY(shuffled.notes.empty());
        QCOMPARE(balanceSentences(judge(problemOfAnyRound(request), shuffled.plan.rounds.front()), true),
                 "Totals differ by 4, for other teams (0 is possible).");
    }

    void friendsSayWhatTheyCost()
    {
        const CliRun run =
            runCli("split friends-36.csv --teams 6 --friends Friends --mix Gender --apart Nora,Vik --apart Vik,Sami "
                   "--apart Jon,Hugo --apart Ivo,Bram --format json --seed 1",
                   {}, dataPath("cases"));
        QCOMPARE(run.round().value("spread").toDouble(), 30);
        QVERIFY(run.round().value("best").toBool());
        QVERIFY2(run.errors.contains("Without “A friend each”, totals could differ by 1 instead of 30."),
                 qPrintable(run.errors));
    }

    void nobodySitsOutTwiceRunning()
    {
        for (int seed = 1; seed <= 5; ++seed) {
            const QList<QStringList> benches = benchesOf(runCli(
                QString(
                    "split bench-twice-running.txt --size 2 --matches --pitches 1 --rounds 7 --format json --seed %1")
                    .arg(seed),
                {}, dataPath("inputs")));
            QCOMPARE(benches.size(), 7);
            QMap<QString, int> turns;
            for (int round = 0; round < 7; ++round) {
                for (const QString& name : benches[round]) {
                    ++turns[name];
                    QVERIFY(round == 0 || !benches[round - 1].contains(name));
                }
            }
            QCOMPARE(turns.values(), QList<int>(7, 3));
        }
    }

    void theBenchLetsDoublesBeMixed()
    {
        const QStringList women{"Ava", "Elif", "Ines", "Jo", "Kim"};
        const auto isWoman = [&](const QString& name) { return women.contains(name); };
        for (int seed = 1; seed <= 5; ++seed) {
            const CliRun run = runCli(
                QString(
                    "split mixed-doubles-bench.csv --size 2 --matches --rounds 5 --mix Gender --format json --seed %1")
                    .arg(seed),
                {}, dataPath("inputs"));
            QSet<QString> satOut;
            for (int round = 0; round < 5; ++round) {
                QList<QStringList> pairs = teamsOfRound(run.round(round));
                pairs += benchesOf(run).value(round);
                for (const QStringList& pair : pairs)
                    QCOMPARE(std::ranges::count_if(pair, isWoman), 1);
                for (const QString& name : benchesOf(run).value(round))
                    satOut += name;
            }
            QCOMPARE(satOut.size(), 10);
        }
    }

    void benchTurnsAreEvenWithinEachActivityOfADay()
    {
        Class whole = asClass(workshop(11, 2, 1));
        for (const auto& [name, size] : {std::pair("Fours", 4), std::pair("Threes", 3), std::pair("More fours", 4)}) {
            SplitOptions& options = addSession(whole, name, 2, 3).options;
            std::tie(options.by, options.teamSize, options.leftover) =
                std::tuple(SplitBy::TeamSize, size, Leftover::Bench);
        }
        for (int seed = 1; seed <= 5; ++seed) {
            const Class planned = plannedWithSeed(whole, seed);
            for (const Activity* activity : planned.agendaOrder())
                QCOMPARE(benchTurns(planOf(*activity), viewOf(planned).roster), std::pair(0, 1));
        }
    }

    void aDayKeepsItsStations()
    {
        Class whole = asClass(workshop(20, 2, 1));
        addSession(whole, "Pairs", 10, 2);
        addSession(whole, "Circuit", 4, 4).options.stations = true;
        const Class planned = plannedWithSeed(whole, 1);
        QCOMPARE(earlyReturns(planOf(*planned.agendaOrder().back()), viewOf(planned).roster), 0);
    }
};

FAIRTEAMS_TEST(FairDefaultsTest)
#include "FairDefaultsTest.moc"
