#include "core/split/Judge.h"

#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "core/split/Sizes.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace fairteams {

namespace {

using Places = std::unordered_map<PersonId, int>;

Places placesIn(const Split& split)
{
    Places places;
    for (int team = 0; team < count(split.teams); ++team) {
        for (const PersonId id : split.teams[team])
            places[id] = team;
    }
    for (const PersonId id : split.bench)
        places[id] = benchPlace;
    return places;
}

/// The places in which a rule is broken. People who are not placed yet break nothing.
std::vector<int> placesBreaking(const Rule& rule, const People& people, const Places& places)
{
    std::map<int, int> headcounts;
    for (const PersonId id : people) {
        if (const auto found = places.find(id); found != places.end())
            ++headcounts[found->second];
    }
    std::vector<int> broken;
    for (const auto& [place, headcount] : headcounts) {
        if ((rule.kind == RuleKind::Together && headcounts.size() > 1) ||
            (rule.kind == RuleKind::Apart && headcount > 1 && place != benchPlace) ||
            (rule.kind == RuleKind::Pin && place != rule.team))
            broken.push_back(place);
    }
    return broken;
}

void judgeRules(Verdict& verdict, const Rules& rules, const Split& split, const RosterIndex& index)
{
    const Places places = placesIn(split);
    for (int at = 0; at < count(rules); ++at) {
        const People people = boundPeople(rules[at], index);
        verdict.bindingRules += people.empty() || rules[at].kind == RuleKind::Pin ? 0 : 1;
        const std::vector<int> broken = placesBreaking(rules[at], people, places);
        if (!broken.empty())
            verdict.brokenRules.push_back(at);
        for (const int place : broken) {
            if (place != benchPlace)
                verdict.teams[place].brokenRules.push_back(at);
        }
    }
}

void countMixedValues(Verdict& verdict, const std::vector<Column>& columns, const Split& split,
                      const RosterIndex& index)
{
    QHash<QString, int> rank;
    for (int at = 0; at < count(columns); ++at)
        rank[columns[at].name] = at;
    QHash<QString, QString> spellings; // The first one met stands for a value on every card.
    for (int team = 0; team < count(split.teams) && !columns.empty(); ++team) {
        std::map<std::pair<int, QString>, ValueCount> counts;
        for (const PersonId id : split.teams[team]) {
            for (const auto& [name, value] : index.find(id)->cells.asKeyValueRange()) {
                if (const int at = rank.value(name, -1); at >= 0) {
                    QString& spelling = spellings[value.toCaseFolded()];
                    spelling = spelling.isEmpty() ? value : spelling;
                    const ValueCount none{columns[at].tag ? name : spelling};
                    ++counts.try_emplace({at, value.toCaseFolded()}, none).first->second.people;
                }
            }
        }
        for (const auto& [key, valueCount] : counts)
            verdict.teams[team].counts.push_back(valueCount);
    }
}

Rating spreadOf(const std::vector<TeamFigures>& teams, const SplitOptions& options)
{
    std::vector<int> sizes(teams.size());
    std::ranges::transform(teams, sizes.begin(), &TeamFigures::size);
    std::vector<double> strengths;
    for (int team = 0; team < count(teams) - (endsWithLonePerson(sizes, options) ? 1 : 0); ++team) {
        const auto total = static_cast<double>(teams[team].total.milli);
        if (options.balance == Balance::Total)
            strengths.push_back(total);
        else if (sizes[team] > 0)
            strengths.push_back(total / sizes[team]);
    }
    return {strengths.empty() ? 0 : qRound64(std::ranges::max(strengths) - std::ranges::min(strengths))};
}

void noteUnrated(Verdict& verdict, const Roster& roster, const SplitOptions& options)
{
    const auto unrated = std::ranges::count_if(roster.people, [](const Person& p) { return !p.absent && !p.rating; });
    if (unrated == 0 || !verdict.spread || options.modeFor(roster) != Mode::Skill)
        return;
    const QString value = toDisplayText(standInRating(roster, options.unrated));
    verdict.notes.push_back(
        {NoteKind::Unrated, unrated == 1
                                ? Tr::tr("1 person has no rating and counts as %1.").arg(value)
                                : Tr::tr("%1 people have no rating and count as %2.").arg(unrated).arg(value)});
}

} // namespace

Verdict judge(const Roster& roster, const Rules& rules, const SplitOptions& options, const Split& split)
{
    const RosterIndex index(roster);
    const Split here = attending(split, index);
    const Rating standIn = standInRating(roster, options.unrated);
    Verdict verdict;
    for (const People& team : here.teams) {
        Rating total;
        for (const PersonId id : team)
            total.milli += index.find(id)->rating.value_or(standIn).milli;
        verdict.teams.push_back({count(team), total, meanOf(total, count(team)), {}, {}});
    }
    if (roster.hasRatings()) {
        verdict.spread = spreadOf(verdict.teams, options);
        verdict.best = split.provenBest;
    }
    judgeRules(verdict, rules, here, index);
    countMixedValues(verdict, mixedColumns(roster, options), here, index);
    noteUnrated(verdict, roster, options);
    return verdict;
}

Rating standInRating(const Roster& roster, Unrated unrated)
{
    Rating total;
    int rated = 0;
    for (const Person& person : roster.people) {
        if (unrated == Unrated::Average && person.rating && !person.absent) {
            total.milli += person.rating->milli;
            ++rated;
        }
    }
    return meanOf(total, rated);
}

std::vector<Column> mixedColumns(const Roster& roster, const SplitOptions& options)
{
    std::vector<Column> columns;
    QSet<QString> taken;
    for (const QString& name : options.mix) {
        if (const Column* column = roster.column(name); column != nullptr && !taken.contains(column->name)) {
            columns.push_back(*column);
            taken += column->name;
        }
    }
    std::map<QString, Column> tags;
    for (const Column& column : roster.columns) {
        if (column.tag && !taken.contains(column.name))
            tags.emplace(sortKey(column.name), column);
    }
    for (const auto& [key, tag] : tags)
        columns.push_back(tag);
    return columns;
}

} // namespace fairteams
