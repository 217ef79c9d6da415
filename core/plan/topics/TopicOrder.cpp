#include "core/plan/topics/TopicOrder.h"

#include "core/base/Problem.h"
#include <algorithm>

namespace fairteams {

// König's edge colouring. A topic is cut into tables that take one person a round, and the rounds are the colours.
void orderTopics(std::vector<std::vector<int>>& byPerson, int topics, Random& random)
{
    constexpr int nobody = -1;
    const int people = count(byPerson);
    const int rounds = byPerson.empty() ? 0 : count(byPerson.front());
    // People and then tables, each with whom or what they meet in each round.
    std::vector<std::vector<int>> meets(people, std::vector(rounds, nobody));
    std::vector<int> topicOfTable;
    std::vector<int> openTable(topics, nobody);
    const auto freeRound = [&](int node) {
        int round = random.below(rounds);
        while (meets[node][round] != nobody)
            round = (round + 1) % rounds;
        return round;
    };
    for (const int person : random.permutation(people)) {
        for (const int topic : byPerson[person]) {
            int& table = openTable[topic];
            if (table == nobody || std::ranges::count(meets[table], nobody) == 0) {
                table = count(meets);
                meets.emplace_back(rounds, nobody);
                topicOfTable.push_back(topic);
            }
            const int round = freeRound(person);
            const int other = freeRound(table);
            // Along the path on which the two rounds alternate they change places, which frees the first at the table.
            int along = round;
            for (int node = table; node != nobody; along = round + other - along) {
                const int next = meets[node][along];
                std::swap(meets[node][round], meets[node][other]);
                node = next;
            }
            meets[person][round] = table;
            meets[table][round] = person;
        }
    }
    for (int person = 0; person < people; ++person) {
        for (int round = 0; round < rounds; ++round)
            byPerson[person][round] = topicOfTable[meets[person][round] - people];
    }
}

} // namespace fairteams
