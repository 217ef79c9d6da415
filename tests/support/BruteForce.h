#pragma once

#include "tests/support/Draws.h"

#include <map>
#include <numeric>

namespace fairteams::testing {

/// Scores splits straight from the wording of the guarantee, and tries every one. It shares no code with the search.
/// It knows no bench and no lone person, and needs distinct ratings to tell who the strongest are.
class BruteForce
{
public:
    using Score = std::vector<qint64>;
    using Places = std::vector<int>; ///< A team for each person.

    BruteForce(const Scenario& scenario, const Sizes& sizes)
        : m_scenario(scenario)
        , m_sizes(sizes)
        , m_people(count(scenario.roster.people))
        , m_teams(count(sizes.teams))
        , m_mode(scenario.options.modeFor(scenario.roster))
    {
        qint64 sum = 0;
        qint64 rated = 0;
        for (const Participant& person : scenario.roster.people) {
            sum += person.rating.value_or(Rating()).milli;
            rated += person.rating ? 1 : 0;
        }
        const bool mean = scenario.options.unrated == Unrated::Average && rated > 0;
        for (const Participant& person : scenario.roster.people)
            m_ratings.push_back(person.rating ? person.rating->milli : (mean ? (2 * sum + rated) / (2 * rated) : 0));
        for (const Goal& goal : scenario.options.goals) {

            std::map<QString, std::vector<int>>& holders = m_columns.emplace_back();
            for (int person = 0; person < m_people; ++person)
                holders[scenario.roster.people[person].cells.value(goal.column)].push_back(person);
            holders.erase(QString());
        }
    }

    /// Calls `visit` with each split that keeps these rules and fills every team, until it returns false.
    template <typename Visit>
    bool forEachValid(const Rules& rules, Visit visit, Places places = {}) const
    {
        if (count(places) == m_people)
            return std::ranges::min(headcounts(places, everyone())) == 0 || visit(places);
        for (places.push_back(0); places.back() < m_teams; ++places.back()) {
            if (std::ranges::all_of(rules, [&](const Rule& rule) { return holds(rule, places); }) &&
                !forEachValid(rules, visit, places))
                return false;
        }
        return true;
    }

    bool isPossible(const Rules& rules) const
    {
        return !forEachValid(rules, [](const Places&) { return false; });
    }

    /// Every split that is best on each line in order.
    std::vector<Places> best() const
    {
        std::vector<std::pair<Score, Places>> all;
        forEachValid(m_scenario.rules, [&](const Places& places) {
            // Most splits lose on sizes alone, which is quick to see.
            if (all.empty() || unevenness(places) <= all.back().first.front())
                all.emplace_back(score(places), places);
            return true;
        });
        for (std::size_t line = 0; !all.empty() && line < all.front().first.size(); ++line) {
            qint64 limit = std::ranges::min(all, {}, [&](const auto& entry) { return entry.first[line]; }).first[line];
            if (line == all.front().first.size() - 5) {
                m_bestSpread = limit;
                limit += m_scenario.options.tolerance.value_or(Rating()).milli * common;
            }
            std::erase_if(all, [&](const auto& entry) { return entry.first[line] > limit; });
        }
        std::vector<Places> winners(all.size());
        std::ranges::transform(all, winners.begin(), &std::pair<Score, Places>::second);
        return winners;
    }

    /// After best().
    bool hasBestSpread(const Places& places) const { return spread(places) == m_bestSpread; }

    Places placesIn(const Split& split) const
    {
        Places places(m_people);
        for (int person = 0; person < m_people; ++person)
            places[person] = split.placeOf(m_scenario.id(person));
        return places;
    }

    /// Judges only the people who have a place so far.
    static bool holds(const Rule& rule, const Places& places)
    {
        for (const Mention& a : rule.members) {
            const int first = static_cast<int>(a.id) - 1;
            if (first < count(places) && rule.kind == RuleKind::Pin && places[first] != rule.team)
                return false;
            for (const Mention& b : rule.members) {
                const int second = static_cast<int>(b.id) - 1;
                if (first < second && second < count(places) &&
                    (places[first] == places[second]) != (rule.kind == RuleKind::Together))
                    return false;
            }
        }
        return true;
    }

private:
    static constexpr qint64 common = 27720; ///< Every team size up to 12 divides it.

    std::vector<int> everyone() const
    {
        std::vector<int> people(m_people);
        std::iota(people.begin(), people.end(), 0);
        return people;
    }

    std::vector<qint64> headcounts(const Places& places, const std::vector<int>& people) const
    {
        std::vector<qint64> counts(m_teams);
        for (const int person : people)
            ++counts[places[person]];
        return counts;
    }

    /// Squared differences from shares in proportion to `weights`, scaled to whole numbers.
    qint64 offShare(const Places& places, const std::vector<int>& people, const std::vector<qint64>& weights) const
    {
        const qint64 all = std::accumulate(weights.begin(), weights.end(), qint64{0});
        const std::vector<qint64> counts = headcounts(places, people);
        qint64 sum = 0;
        for (int team = 0; team < m_teams; ++team) {
            const qint64 difference = counts[team] * all - count(people) * weights[team];
            sum += difference * difference;
        }
        return sum;
    }

    qint64 unevenness(const Places& places) const
    {
        const std::vector<qint64> own(m_sizes.teams.begin(), m_sizes.teams.end());
        return m_mode == Mode::Random
                   ? 0
                   : offShare(places, everyone(), m_sizes.even ? std::vector<qint64>(m_teams, 1) : own);
    }

    bool comparesAverages(const std::vector<qint64>& sizes) const
    {
        if (m_scenario.options.balance)
            return m_scenario.options.balance == Balance::Average;
        return m_teams >= 3 && std::ranges::min(sizes) < std::ranges::max(sizes);
    }

    qint64 spread(const Places& places) const
    {
        const std::vector<qint64> sizes = headcounts(places, everyone());
        std::vector<qint64> strengths(m_teams);
        for (int person = 0; person < m_people; ++person) {
            const bool average = comparesAverages(sizes);
            strengths[places[person]] += m_ratings[person] * common / (average ? sizes[places[person]] : 1);
        }
        return m_mode == Mode::Skill ? std::ranges::max(strengths) - std::ranges::min(strengths) : 0;
    }

    /// The squared distances of the teams from the mean total, or from everyone's average.
    qint64 variance(const Places& places) const
    {
        if (m_mode != Mode::Skill || m_scenario.options.tolerance.value_or(Rating()).milli > 0 || m_teams < 3)
            return 0;
        constexpr qint64 scale = 2520; // Averages are tried on up to 10 people.
        const std::vector<qint64> sizes = headcounts(places, everyone());
        const bool average = comparesAverages(sizes);
        const qint64 all = std::accumulate(m_ratings.begin(), m_ratings.end(), qint64{0});
        std::vector<qint64> distances(m_teams, average ? -all * scale / m_people : -all);
        for (int person = 0; person < m_people; ++person)
            distances[places[person]] += m_ratings[person] * (average ? scale / sizes[places[person]] : m_teams);
        return std::inner_product(distances.begin(), distances.end(), distances.begin(), qint64{0});
    }

    /// Whether at least half of the teams are smaller.
    template <typename Teams, typename SizeOf>
    static bool isLargerThanMost(qint64 size, const Teams& teams, SizeOf sizeOf)
    {
        return 2 * std::ranges::count_if(teams, [&](const auto& team) { return sizeOf(team) < size; }) >= count(teams);
    }

    /// The earlier turns in a larger team of those who are in one now.
    qint64 turns(const Places& places) const
    {
        if (m_scenario.earlier.empty() ||
            !isLargerThanMost(std::ranges::max(m_sizes.teams), m_sizes.teams, std::identity()))
            return 0;
        const std::vector<qint64> sizes = headcounts(places, everyone());
        qint64 sum = 0;
        for (const Split& round : m_scenario.earlier) {
            for (const People& team : round.teams) {
                if (!isLargerThanMost(count(team), round.teams, [](const People& other) { return count(other); }))
                    continue;
                sum += std::ranges::count_if(team, [&](PersonId id) {
                    return isLargerThanMost(sizes[places[static_cast<int>(id) - 1]], m_sizes.teams, std::identity());
                });
            }
        }
        return sum;
    }

    Score score(const Places& places) const
    {
        const std::vector<Participant>& roster = m_scenario.roster.people;
        const std::vector<qint64> sizes = headcounts(places, everyone());
        const std::vector<qint64> equal(m_teams, 1);
        const bool random = m_mode == Mode::Random;
        Score result{unevenness(places), 0};
        for (int team = 1; m_sizes.even && !random && team < m_teams; ++team)
            result.back() += sizes[team] > sizes[team - 1] ? 1 : 0;
        std::vector<int> some = everyone();
        std::erase_if(some, [&](int person) { return !roster[person].leader; });
        result.push_back(offShare(places, some, equal));
        for (const auto& column : m_columns) {
            result.push_back(0);
            for (const auto& [value, holders] : column)
                result.back() += random ? 0 : offShare(places, holders, sizes);
        }
        if (m_scenario.options.splitStrongest && m_mode == Mode::Skill) {
            some = everyone();
            std::erase_if(some, [&](int person) { return !roster[person].rating; });
            std::ranges::sort(some, std::greater(), [&](int person) { return m_ratings[person]; });
            some.resize(qMin(count(some), m_teams));
            result.push_back(offShare(places, some, equal));
        }
        result.insert(result.end(), {spread(places), variance(places), 0, random ? 0 : turns(places), 0});
        for (int round = 0; !random && round < count(m_scenario.earlier); ++round) {
            for (const People& team : m_scenario.earlier[round].teams) {
                for (const PersonId a : team) {
                    const auto again = std::ranges::count_if(team, [&](PersonId b) {
                        return a < b && places[static_cast<int>(a) - 1] == places[static_cast<int>(b) - 1];
                    });
                    result[result.size() - 3] += again;
                    result.back() += again * round;
                }
            }
        }
        return result;
    }

    const Scenario& m_scenario;
    Sizes m_sizes;
    int m_people;
    int m_teams;
    Mode m_mode;
    std::vector<qint64> m_ratings;
    std::vector<std::map<QString, std::vector<int>>> m_columns;
    mutable qint64 m_bestSpread = 0;
};

} // namespace fairteams::testing
