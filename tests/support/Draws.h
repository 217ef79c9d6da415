#pragma once

#include "core/solve/DrawRound.h"

#include "tests/support/Views.h"
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fairteams::testing {

/// All that one round is drawn from, with shorthands to build it. People are named by their position, from 0.
struct Scenario : RoundProblem {

    static Scenario unrated(int people, int teams)
    {
        Scenario scenario;
        for (int person = 0; person < people; ++person)
            enrol(scenario.roster, {.name = QStringLiteral("P%1").arg(person)});
        scenario.options.teamCount = teams;
        return scenario;
    }

    static Scenario rated(const std::vector<int>& ratings, int teams)
    {
        Scenario scenario = unrated(count(ratings), teams);
        for (int person = 0; person < count(ratings); ++person)
            scenario.roster.people[person].rating = Rating::whole(ratings[person]);
        return scenario;
    }

    PersonId id(int person) const { return roster.people[person].id; }

    Scenario& rule(RuleKind kind, const std::vector<int>& people, int team = 0)
    {
        Rule& added = rules.emplace_back(Rule{kind, {}, team});
        for (const int person : people)
            added.members.push_back({id(person), roster.people[person].name});
        meetings = pairsOf(RuleKind::Meet, rules, RosterIndex(roster));
        return *this;
    }

    Scenario& onlyIn(const std::vector<int>& people, const std::vector<int>& teams)
    {
        rule(RuleKind::OnlyIn, people);
        for (const int team : teams)
            rules.back().teams.push_back({team + 1, QString::number(team + 1), team});
        return *this;
    }
    Scenario& together(const std::vector<int>& people) { return rule(RuleKind::Together, people); }
    Scenario& apart(const std::vector<int>& people) { return rule(RuleKind::Apart, people); }
    Scenario& pin(int person, int team) { return rule(RuleKind::Pin, {person}, team); }

    Scenario& leaders(const std::vector<int>& people)
    {
        for (const int person : people)
            roster.people[person].leader = true;
        return *this;
    }

    /// One letter a person; a space is a blank cell.
    Scenario& mixed(const QString& column, const QString& values)
    {
        roster.columns.push_back({column, ColumnKind::Text, ColumnId{count(roster.columns) + 1}});
        options.goals.push_back({GoalKind::Mix, roster.columns.back().id});
        for (int person = 0; person < values.size(); ++person) {
            if (values[person] != u' ')
                roster.people[person].cells[columnOf(roster, column)] = values[person];
        }
        return *this;
    }

    Scenario& perTeam(int size, Leftover leftover)
    {
        options.by = SplitBy::TeamSize;
        options.teamSize = size;
        options.leftover = leftover;
        return *this;
    }

    Split split(const std::vector<std::vector<int>>& teams) const
    {
        Split result;
        for (const std::vector<int>& team : teams) {
            People& people = result.teams.emplace_back();
            for (const int person : team)
                people.push_back(id(person));
        }
        return result;
    }

    Result<Round> drawn(std::uint64_t seed, std::optional<Split> avoid = {}, bool mayBreakRules = false) const
    {
        Random random = Random::seeded(seed);
        Progress progress;
        return drawRound({*this, std::move(avoid), mayBreakRules}, random, progress);
    }
};

struct BalanceCase {
    QString id;
    Scenario scenario;
    Rating bestSpread;
};

/// Reads a file in the form of tests/data/cases/balance.json.
inline std::vector<BalanceCase> readBalanceCases(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const auto rating = [](const QJsonValue& value) { return Rating{qRound64(value.toDouble() * Rating::scale)}; };
    std::vector<BalanceCase> cases;
    for (const QJsonValue entry : QJsonDocument::fromJson(file.readAll()).array()) {
        Scenario scenario = Scenario::unrated(0, entry[u"teams"].toInt());
        scenario.options.balance = Balance::Total;
        QMap<QString, int> positions;
        for (const QJsonValue person : entry[u"people"].toArray()) {
            positions[person[u"name"].toString()] = count(scenario.roster.people);
            enrol(scenario.roster, {.name = person[u"name"].toString(),
                                    .rating = rating(person[u"skill"]),
                                    .leader = person[u"leader"].toBool()});
        }
        for (const RuleKind kind : {RuleKind::Together, RuleKind::Apart}) {
            for (const QJsonValue names :
                 entry[QLatin1String(kind == RuleKind::Apart ? "apart" : "together")].toArray()) {
                std::vector<int> people;
                for (const QJsonValue name : names.toArray())
                    people.push_back(positions.value(name.toString()));
                scenario.rule(kind, people);
            }
        }
        cases.push_back({entry[u"id"].toString(), scenario, rating(entry[u"best_spread"])});
    }
    return cases;
}

/// The usual way to make teams, as a yardstick: strongest first, each to the weakest team that has room and no rival,
/// or to a partner's team. It breaks a rule where it is stuck.
inline Split dealGreedily(const Scenario& scenario, Random& random)
{
    const int people = count(scenario.roster.people);
    const int teams = scenario.options.teamCount;
    const auto milli = [&](int person) { return scenario.roster.people[person].rating.value_or(Rating()).milli; };
    std::vector<int> order = random.permutation(people);
    std::ranges::stable_sort(order, std::greater(), [&](int person) {
        return std::pair(scenario.roster.people[person].leader, milli(person));
    });
    Split split;
    split.teams.resize(teams);
    std::vector<qint64> totals(teams);
    for (const int person : order) {
        std::vector<int> objections(teams);
        for (const Rule& rule : scenario.rules) {
            if (std::ranges::count(rule.members, scenario.id(person), &Mention::id) == 0)
                continue;
            for (const Mention& member : rule.members) {
                if (const int team = split.placeOf(member.id); team >= 0)
                    objections[team] += rule.kind == RuleKind::Apart ? 1 : -1;
            }
        }
        const int best = std::ranges::min(random.permutation(teams), {}, [&](int team) {
            return std::tuple(objections[team],
                              count(split.teams[team]) >= people / teams + (team < people % teams ? 1 : 0),
                              totals[team]);
        });
        split.teams[best].push_back(scenario.id(person));
        totals[best] += milli(person);
    }
    return split;
}

} // namespace fairteams::testing
