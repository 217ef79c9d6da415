#pragma once

#include "tests/support/Draws.h"

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace fairteams::testing {

/// Scores splits by the wording of docs/goals.md, with none of the program's code, and tries them all.
/// Everyone is present and rated or nobody is, and names in cells are written in full.
class GoalScorer
{
public:
    using Score = std::vector<double>;
    using Teams = std::vector<std::vector<int>>;

    explicit GoalScorer(const Scenario& scenario)
        : m_scenario(scenario)
        , m_options(scenario.options)
        , m_people(count(scenario.roster.people))
    {
        std::set<QString> topics;
        for (const Goal& goal : m_options.goals) {
            if (goal.kind == GoalKind::Choices && m_options.by != SplitBy::Choices)
                continue;
            QStringList& cells = m_cells[goal.kind].emplace_back();
            for (const Participant& person : scenario.roster.people) {
                const QString cell = person.cells.value(goal.column);
                cells += goal.value.isEmpty() || cell.compare(goal.value, Qt::CaseInsensitive) == 0 ? cell : QString();
            }
            if (goal.kind == GoalKind::Choices)
                topics.insert(cells.begin(), cells.end());
        }
        for (const Places& places : m_options.places)
            topics.insert(places.topic);
        std::erase_if(topics, [](const QString& topic) { return topic.isEmpty() || topic == u"*"; });
        m_topics = m_options.by == SplitBy::Choices ? QStringList(topics.begin(), topics.end()) : QStringList();
        for (int seat = 0; seat < m_people * count(m_topics); ++seat)
            m_ranks.push_back(rank(seat / count(m_topics), seat % count(m_topics)));
    }

    /// A team for every topic, whether it runs or not.
    Teams teamsOf(const Round& round) const
    {
        Teams teams(teamCount());
        for (int team = 0; team < count(round.split.teams); ++team) {
            for (const PersonId id : round.split.teams[team])
                teams[m_topics.isEmpty() ? team : m_topics.indexOf(round.topics[team])].push_back(static_cast<int>(id) -
                                                                                                  1);
        }
        return teams;
    }

    /// All splits that no other beats.
    std::vector<Teams> best() const
    {
        std::vector<Teams> ties;
        Score least;
        for (int code = 0; teamCount() > 0 && code < std::lround(std::pow(teamCount(), m_people)); ++code) {
            Teams teams(teamCount());
            for (int person = 0, digits = code; person < m_people; ++person, digits /= teamCount())
                teams[digits % teamCount()].push_back(person);
            if ((!ties.empty() && compare(sizeLines(teams), least) > 0) || !isValid(teams))
                continue;
            const Score own = score(teams, ties.empty() ? nullptr : &least);
            if (ties.empty() || compare(own, least) < 0)
                std::tie(ties, least) = std::pair(std::vector<Teams>(), own);
            if (compare(own, least) == 0)
                ties.push_back(teams);
        }
        return ties;
    }

    /// The figure of the goal that is the so manieth of its kind.
    double figure(GoalKind kind, int column, const Teams& teams) const
    {
        if (kind == GoalKind::Even)
            return gap(cellsOf(kind)[column], teams);
        double sum = 0;
        for (int team = 0; team < count(teams); ++team) {
            for (const int person : teams[team]) {
                if (kind == GoalKind::NeverAlone)
                    sum += holders(cellsOf(kind)[column], person, teams[team]) == 1 ? 1 : 0;
                else if (kind == GoalKind::Friends)
                    sum += namesAny(kind, person, everyone()) && !namesAny(kind, person, teams[team]) ? 1 : 0;
                else if (kind == GoalKind::Choices)
                    sum += m_ranks[person * count(m_topics) + team] == count(cellsOf(kind)) - column ? 1 : 0;
            }
            sum += kind == GoalKind::Mix ? offShare(cellsOf(kind)[column], teams[team]) : 0;
        }
        return sum;
    }

    /// The pairs whom rules of a kind that bends name, and who do not get what those ask.
    int missedPairs(RuleKind kind, const Teams& teams) const
    {
        const auto share = [&](int a, int b) {
            return std::ranges::any_of(teams, [=](const std::vector<int>& team) {
                return std::ranges::count(team, a) + std::ranges::count(team, b) == 2;
            });
        };
        std::set<std::pair<int, int>> missed;
        for (const Rule& rule : m_scenario.rules) {
            for (int first = 0; rule.kind == kind && first < (kind == RuleKind::Meet ? 1 : count(rule.members));
                 ++first) {
                for (int second = first + 1; second < count(rule.members); ++second) {
                    const int a = personOf(rule.members[first]);
                    const int b = personOf(rule.members[second]);
                    if (share(a, b) == (kind == RuleKind::PreferApart))
                        missed.emplace(std::min(a, b), std::max(a, b));
                }
            }
        }
        return count(missed);
    }

private:
    static int compare(const Score& a, const Score& b)
    {
        for (int line = 0; line < qMin(count(a), count(b)); ++line) {
            if (std::abs(a[line] - b[line]) > 1e-7)
                return a[line] < b[line] ? -1 : 1;
        }
        return 0;
    }

    int teamCount() const { return m_options.by == SplitBy::Choices ? count(m_topics) : m_options.teamCount; }
    const std::vector<QStringList>& cellsOf(GoalKind kind) const { return m_cells[kind]; }

    std::vector<int> everyone() const
    {
        std::vector<int> all(m_people);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    static int holders(const QStringList& cells, int like, const std::vector<int>& among)
    {
        return cells[like].isEmpty() ? 0 : static_cast<int>(std::ranges::count(among, cells[like], [&](int person) {
            return cells[person];
        }));
    }

    bool namesAny(GoalKind kind, int person, const std::vector<int>& among) const
    {
        return std::ranges::any_of(cellsOf(kind), [&](const QStringList& cells) {
            return std::ranges::any_of(among, [&](int other) {
                return other != person && cells[person].contains(m_scenario.roster.people[other].name);
            });
        });
    }

    int rank(int person, int team) const
    {
        QStringList chosen;
        for (const QStringList& cells : cellsOf(GoalKind::Choices))
            chosen += cells[person];
        if (chosen.join(QString()).isEmpty())
            return 0;
        return chosen.contains(m_topics[team]) ? static_cast<int>(chosen.indexOf(m_topics[team])) : count(chosen);
    }

    bool fits(int team, int size) const
    {
        if (m_options.by != SplitBy::Choices)
            return size > 0 && (m_options.by != SplitBy::Capacities || size <= m_options.capacities[team]);
        SizeRange range;
        for (const QString& topic : {QStringLiteral("*"), m_topics[team]}) {
            for (const Places& places : m_options.places)
                range = places.topic == topic ? places.range : range;
        }
        return size == 0 || (size >= range.least && size <= range.most);
    }

    bool isValid(const Teams& teams) const
    {
        std::vector<int> teamOf(m_people);
        for (int team = 0; team < count(teams); ++team) {
            if (!fits(team, count(teams[team])))
                return false;
        }
        for (int team = 0; team < count(teams); ++team) {
            for (const int person : teams[team]) {
                teamOf[person] = team;
                const auto differs = [&](const QStringList& cells) {
                    return std::ranges::any_of(teams[team], [&](int other) {
                        return !cells[person].isEmpty() && !cells[other].isEmpty() && cells[other] != cells[person];
                    });
                };
                if (std::ranges::any_of(cellsOf(GoalKind::Same), differs) ||
                    namesAny(GoalKind::NotWith, person, teams[team]))
                    return false;
            }
        }
        return std::ranges::all_of(m_scenario.rules, [&](const Rule& rule) { return holds(rule, teamOf); });
    }

    static int personOf(const Mention& member) { return static_cast<int>(member.id) - 1; }

    bool holds(const Rule& rule, const std::vector<int>& teamOf) const
    {
        std::set<int> teams;
        for (const Mention& member : rule.members)
            teams.insert(teamOf[personOf(member)]);
        const auto isNamed = [&](int team) {
            return std::ranges::any_of(rule.teams, [&](const TeamMention& named) {
                return m_topics.isEmpty() ? named.number == team + 1 : named.name == m_topics[team];
            });
        };
        switch (rule.kind) {
        case RuleKind::Together:
            return teams.size() == 1;
        case RuleKind::Apart:
            return teams.size() == rule.members.size();
        case RuleKind::Pin:
            return teams.contains(rule.team);
        case RuleKind::OnlyIn:
            return std::ranges::all_of(teams, isNamed);
        default:
            return true;
        }
    }

    double offShare(const QStringList& cells, const std::vector<int>& team) const
    {
        double sum = 0;
        const std::vector<int> all = everyone();
        for (const int person : all) {
            if (cells.indexOf(cells[person]) == person)
                sum += std::pow(
                    holders(cells, person, team) - 1.0 * holders(cells, person, all) * count(team) / m_people, 2);
        }
        return sum;
    }

    double offShareAcross(const Teams& teams) const
    {
        double sum = 0;
        for (const Rule& rule : m_scenario.rules) {
            for (int team = 0; rule.kind == RuleKind::Across && team < count(teams); ++team) {
                const auto held = std::ranges::count_if(rule.members, [&](const Mention& member) {
                    return std::ranges::count(teams[team], personOf(member)) > 0;
                });
                sum +=
                    std::pow(static_cast<double>(held) - 1.0 * count(rule.members) * count(teams[team]) / m_people, 2);
            }
        }
        return sum;
    }

    double gap(const QStringList& cells, const Teams& teams) const
    {
        const auto mean = [&](const std::vector<int>& among, int power) {
            double sum = 0;
            for (const int person : among)
                sum += std::pow(cells[person].toInt(), power);
            return sum / count(among);
        };
        std::set<double> averages;
        for (const std::vector<int>& team : teams) {
            if (!team.empty())
                averages.insert(mean(team, 1));
        }
        const double deviation = std::sqrt(mean(everyone(), 2) - std::pow(mean(everyone(), 1), 2));
        return deviation > 0 ? (*averages.rbegin() - *averages.begin()) / deviation : 0;
    }

    Score sizeLines(const Teams& teams) const
    {
        std::vector<int> wanted(teams.size());
        for (int seated = 0, team = 0; m_options.by == SplitBy::Capacities && seated < m_people;
             team = (team + 1) % count(teams)) {
            if (wanted[team] < m_options.capacities[team]) {
                ++wanted[team];
                ++seated;
            }
        }
        Score lines(2);
        for (int team = 0; m_options.by != SplitBy::Choices && team < count(teams); ++team) {
            lines[0] += std::pow(count(teams[team]) - wanted[team], 2);
            lines[1] +=
                m_options.by == SplitBy::TeamCount && team > 0 && teams[team].size() > teams[team - 1].size() ? 1 : 0;
        }
        return lines;
    }

    double leaderPairs(const Teams& teams) const
    {
        double pairs = 0;
        for (const std::vector<int>& team : teams) {
            const auto leaders =
                std::ranges::count_if(team, [&](int person) { return m_scenario.roster.people[person].leader; });
            pairs += static_cast<double>(leaders * (leaders - 1));
        }
        return pairs;
    }

    Score ratingLines(const Teams& teams) const
    {
        if (!m_options.mode)
            return {};
        const auto typed = [&](int person) { return m_scenario.roster.people[person].rating->toDouble(); };
        const auto [lowest, highest] = std::ranges::minmax(everyone(), {}, typed);
        std::vector<double> totals;
        std::vector<double> sizes;
        double ranges = 0;
        for (const std::vector<int>& team : teams) {
            if (team.empty())
                continue;
            ranges += typed(std::ranges::max(team, {}, typed)) - typed(std::ranges::min(team, {}, typed));
            totals.push_back(0);
            sizes.push_back(count(team));
            for (const int person : team)
                totals.back() +=
                    m_scenario.roster.lowerIsBetter ? typed(lowest) + typed(highest) - typed(person) : typed(person);
        }
        if (m_options.mode == Mode::Similar)
            return {ranges};
        double mean = std::accumulate(totals.begin(), totals.end(), 0.0) / count(totals);
        const bool mayDiffer = m_options.by == SplitBy::Choices || std::ranges::min(sizes) < std::ranges::max(sizes);
        if (totals.size() >= 3 && mayDiffer) {
            mean = mean * count(totals) / m_people;
            std::ranges::transform(totals, sizes, totals.begin(), std::divides());
        }
        double squares = 0;
        for (const double strength : totals)
            squares += (strength - mean) * (strength - mean);
        return {std::ranges::max(totals) - std::ranges::min(totals), squares};
    }

    /// It ends early once the split is worse than the rival.
    Score score(const Teams& teams, const Score* rival) const
    {
        Score lines = sizeLines(teams);
        for (const GoalKind kind : {GoalKind::Choices, GoalKind::NeverAlone, GoalKind::Friends, GoalKind::Mix}) {
            if (rival != nullptr && compare(lines, *rival) > 0)
                return lines;
            if (kind == GoalKind::NeverAlone) {
                lines.push_back(leaderPairs(teams));
                lines.push_back(missedPairs(RuleKind::Meet, teams));
                lines.push_back(missedPairs(RuleKind::PreferApart, teams) +
                                missedPairs(RuleKind::PreferTogether, teams));
            }
            if (kind == GoalKind::Mix)
                lines.push_back(offShareAcross(teams));
            for (int column = 0; column < count(cellsOf(kind)); ++column)
                lines.push_back(figure(kind, column, teams));
        }
        std::ranges::copy(ratingLines(teams), std::back_inserter(lines));
        for (const QStringList& cells : cellsOf(GoalKind::Even))
            lines.push_back(gap(cells, teams));
        std::sort(lines.end() - count(cellsOf(GoalKind::Even)), lines.end(), std::greater());
        return lines;
    }

    const Scenario& m_scenario;
    const SplitOptions& m_options;
    int m_people;
    mutable std::map<GoalKind, std::vector<QStringList>>
        m_cells; ///< A kind without goals gets its entry when asked for.
    QStringList m_topics;
    std::vector<int> m_ranks; ///< By person and topic.
};

} // namespace fairteams::testing
