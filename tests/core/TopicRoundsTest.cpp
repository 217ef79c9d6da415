#include "core/plan/topics/TopicOrder.h"
#include "core/plan/topics/WorstOff.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Folders.h"
#include "tests/support/Suite.h"

#include <bit>
#include <map>
#include <set>

using namespace fairteams;
using namespace fairteams::testing;

/// Choices over several rounds.
class TopicRoundsTest : public QObject
{
    Q_OBJECT

    using Outcome = std::pair<Price, int>;

    static TopicDemand anyDemand(Random& random, int people, int topics, int rounds)
    {
        TopicDemand demand{{}, {}, std::vector<bool>(topics), rounds};
        for (int topic = 0; topic < topics; ++topic) {
            const int most = people / topics + 1 + random.below(2);
            demand.places.push_back({random.below(3) == 0 ? std::min(2, most) : 0, most});
        }
        for (int person = 0; person < people; ++person) {
            std::vector<int> order = random.permutation(topics);
            // The first topics are in demand.
            if (random.below(2) == 0)
                std::sort(order.begin(), order.begin() + 3);
            order.resize(3);
            demand.people.push_back({{order, {}, false}});
        }
        return demand;
    }

    static void tryAll(const TopicDemand& demand, int person, const Outcome& soFar, std::vector<int>& seats,
                       std::optional<Outcome>& best)
    {
        if (person == count(demand.people)) {
            for (int topic = 0; topic < demand.topics(); ++topic) {
                const auto [least, most] = demand.places[topic];
                if (seats[topic] > 0 && (seats[topic] < demand.rounds * least || seats[topic] > demand.rounds * most))
                    return;
            }
            best = best && *best < soFar ? *best : soFar;
            return;
        }
        for (unsigned set = 0; set < 1U << demand.topics(); ++set) {
            if (std::popcount(set) != demand.rounds)
                continue;
            Outcome next = soFar;
            std::vector<int> own;
            for (int topic = 0; topic < demand.topics(); ++topic) {
                if (((set >> topic) & 1U) == 0)
                    continue;
                own.push_back(topic);
                next.first = next.first.plus(demand.priceOf(person, topic));
                ++seats[topic];
            }
            next.second = std::max(next.second, demand.rankSum(person, own));
            if (!best || next < *best)
                tryAll(demand, person + 1, next, seats, best);
            std::ranges::for_each(own, [&](int topic) { --seats[topic]; });
        }
    }

    /// Each person's topics in the order of the rounds.
    static std::map<QString, QStringList> topicsIn(const CliRun& run)
    {
        std::map<QString, QStringList> topics;
        const QJsonArray rounds = QJsonDocument::fromJson(run.output)["rounds"].toArray();
        for (const QJsonValue round : rounds) {
            const QJsonArray teams = round["teams"].toArray();
            for (const QJsonValue team : teams) {
                const QJsonArray members = team["members"].toArray();
                for (const QJsonValue member : members)
                    topics[member["name"].toString()] += team["name"].toString();
            }
        }
        return topics;
    }

    static QByteArray thirtyChoosers()
    {
        const QStringList topics{"Art", "Band", "Clay", "Dance", "Film"};
        QString table = "Name,First,Second,Third\n";
        for (int person = 0; person < 30; ++person)
            table += QString("P%1,%2,%3,%4\n")
                         .arg(person)
                         .arg(topics[person % 2], topics[2 + person % 3], topics[1 - person % 2]);
        return table.toUtf8();
    }

private slots:
    void bruteForceAgrees()
    {
        int solved = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random = Random::seeded(seed);
            const TopicDemand demand = anyDemand(random, 4 + seed % 3, 4, 2 + seed % 2);
            std::optional<Outcome> best;
            std::vector<int> seats(demand.topics());
            tryAll(demand, 0, {}, seats, best);
            BestTopicSets found = bestTopicSets(demand, {});
            QVERIFY(found.proven && found.sets.empty() == !best);
            if (!best)
                continue;
            ++solved;
            int worst = 99;
            for (TopicSets& sets : found.sets) {
                worst = std::min(worst, helpWorstOff(demand, sets, random, {}));
                Price price;
                for (int person = 0; person < count(sets.byPerson); ++person)
                    std::ranges::for_each(sets.byPerson[person],
                                          [&](int topic) { price = price.plus(demand.priceOf(person, topic)); });
                QVERIFY(price == best->first);
            }
            QVERIFY2(worst == best->second, qPrintable(QString::number(seed)));
        }
        QVERIFY(solved > 150);
    }

    void placesHoldInEachRoundOfACrowd()
    {
        Random random = Random::seeded(1);
        const TopicDemand demand = anyDemand(random, 130, 12, 3);
        TopicSets sets = bestTopicSets(demand, {}).sets.at(0);
        helpWorstOff(demand, sets, random, {});
        orderTopics(sets.byPerson, demand.topics(), random);
        for (int round = 0; round < 3; ++round) {
            for (int topic = 0; topic < demand.topics(); ++topic) {
                const auto size =
                    std::ranges::count(sets.byPerson, topic, [=](const std::vector<int>& own) { return own[round]; });
                QVERIFY(size <= demand.places[topic].most && size >= demand.places[topic].least);
            }
        }
        QVERIFY(std::ranges::all_of(sets.byPerson,
                                    [](const auto& own) { return std::set(own.begin(), own.end()).size() == 3; }));
    }

    void everyoneAttendsBothOfTheirChoices()
    {
        const QByteArray table = bytesOfFile(dataPath("samples/choice-sessions.csv"));
        for (int seed = 1; seed <= 5; ++seed) {
            const CliRun run = runCli(
                QString("split - --choices B --choices C --places *=0-2 --rounds 2 --format json --seed %1").arg(seed),
                table);
            QCOMPARE(count(topicsIn(run)), 6);
            for (const auto& [name, topics] : topicsIn(run)) {
                QVERIFY(table.contains(QString("%1,%2,%3").arg(name, topics[0], topics[1]).toUtf8()) ||
                        table.contains(QString("%1,%3,%2").arg(name, topics[0], topics[1]).toUtf8()));
            }
        }
        QVERIFY(runCli("split - --choices B --rounds 4", table).errors.contains("at least 4 topics"));
        QVERIFY(runCli("split - --choices B --places Clay=0-6 --places *=0-1 --rounds 2", table)
                    .errors.contains("Add places"));
    }

    void rulesHoldInEveryRound()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            const CliRun run =
                runCli(QString("split - --choices First --choices Second --choices Third --places *=0-7 --rounds 3 "
                               "--together P0,P1,P2 --apart P4,P10,P16 --pin P7=2 --format json --seed %1")
                           .arg(seed),
                       thirtyChoosers());
            std::map<QString, QStringList> topics = topicsIn(run);
            QVERIFY2(count(topics) == 30, qPrintable(run.errors));
            QVERIFY(topics["P0"] == topics["P1"] && topics["P1"] == topics["P2"]);
            QCOMPARE(topics["P7"], QStringList(3, "Band"));
            for (int round = 0; round < 3; ++round)
                QCOMPARE((std::set{topics["P4"][round], topics["P10"][round], topics["P16"][round]}).size(), 3U);
            for (auto& [name, own] : topics)
                QCOMPARE(own.removeDuplicates(), name == u"P7" ? 2 : 0);
        }
    }

    void onePairMeetsThoughOnlyOneRoundIsTheirs()
    {
        const QByteArray people = "Name,Rating,Pick\nAva,9,Art\nBen,8,Band\nCy,7,Chess\nDev,6,Art\nEla,5,Band\n"
                                  "Fay,4,Chess\nGus,3,Art\nHal,2,Band\nIda,1,Chess\n";
        for (int seed = 1; seed <= 12; ++seed) {
            const CliRun run = runCli(
                QString("split - --choices Pick --rounds 2 --meet Ava:Ben --format json --seed %1").arg(seed), people);
            std::map<QString, QStringList> topics = topicsIn(run);
            QVERIFY2(count(topics) == 9, qPrintable(run.errors));
            QVERIFY(topics["Ava"][0] == topics["Ben"][0] || topics["Ava"][1] == topics["Ben"][1]);
        }
    }
};

FAIRTEAMS_TEST(TopicRoundsTest)

#include "TopicRoundsTest.moc"
