#include "core/display/GoalChips.h"

#include "core/display/CardContent.h"
#include "core/model/Tr.h"
#include "core/objective/goals/Goals.h"

#include <QHash>

#include <algorithm>

namespace fairteams {

namespace {

/// How many of these people hold each value of a column.
QHash<QString, int> holdersAmong(const People& people, const Column& column, const RosterIndex& index)
{
    QHash<QString, int> holders;
    for (const PersonId id : people) {
        if (const QString cell = index.find(id)->cells.value(column.name); !cell.isEmpty())
            ++holders[cell.toCaseFolded()];
    }
    return holders;
}

/// Mixing does something only where people share values: ids and free text would give a goal without effect.
bool isWorthMixing(const Column& column, const RosterIndex& index, const People& everyone)
{
    const QHash<QString, int> holders = holdersAmong(everyone, column, index);
    int cells = 0;
    for (const int number : holders)
        cells += number;
    constexpr int mostLevels = 6;
    return 3 * holders.size() <= 2 * cells && (holders.size() > 1 || cells < count(everyone)) &&
           (column.kind == ColumnKind::Text || (column.kind == ColumnKind::Number && holders.size() <= mostLevels));
}

/// Those of a team whose value would be spread better if one of them stood in another team.
People unevenlyMixed(const Column& column, const Split& split, const RosterIndex& index)
{
    People everyone;
    std::vector<QHash<QString, int>> held;
    for (const People& team : split.teams) {
        everyone.insert(everyone.end(), team.begin(), team.end());
        held.push_back(holdersAmong(team, column, index));
    }
    const QHash<QString, int> all = holdersAmong(everyone, column, index);
    // What a team has beyond its share, times the number of people.
    const auto surplus = [&](int team, const QString& value) {
        return qint64{held[team].value(value)} * count(everyone) - qint64{all[value]} * count(split.teams[team]);
    };
    QHash<QString, qint64> least;
    People concerned;
    for (int team = 0; team < count(split.teams); ++team) {
        for (const PersonId id : split.teams[team]) {
            const QString value = index.find(id)->cells.value(column.name).toCaseFolded();
            if (held[team].value(value) < 2)
                continue;
            for (int other = 0, teams = least.contains(value) ? 0 : count(split.teams); other < teams; ++other)
                least[value] = qMin(least.value(value), surplus(other, value));
            if (surplus(team, value) - least[value] > count(everyone))
                concerned.push_back(id);
        }
    }
    return concerned;
}

GoalChip mixChip(const Column& column, const Split* split, const RosterIndex& index)
{
    GoalChip chip{Tr::tr("Mix %1").arg(shortName(column)), Standing::NotDrawn,
                  Tr::tr("Each team gets its share of “%1”.").arg(column.name)};
    if (split == nullptr)
        return chip;
    chip.concerned = unevenlyMixed(column, *split, index);
    const bool uneven = !chip.concerned.empty();
    chip.label = (uneven ? Tr::tr("%1 uneven") : Tr::tr("%1 mixed")).arg(shortName(column));
    chip.standing = uneven ? Standing::Unmet : Standing::Met;
    chip.explanation = (uneven ? Tr::tr("Some teams have more or less than their share of “%1”.")
                               : Tr::tr("Every team has its share of “%1”."))
                           .arg(column.name);
    return chip;
}

void addEdits(GoalChip& chip, const Goals& goals, const Goal& goal)
{
    const auto own = std::ranges::find(goals, goal);
    if (own == goals.end())
        return;
    chip.remove = [goal](SplitOptions& options) { std::erase(options.goals, goal); };
    const auto before = std::ranges::find(std::reverse_iterator(own), goals.rend(), goal.kind, &Goal::kind);
    if (before != goals.rend()) {
        chip.promote = [first = goals.rend() - before - 1, second = own - goals.begin()](SplitOptions& options) {
            std::swap(options.goals[first], options.goals[second]);
        };
    }
}

} // namespace

std::vector<GoalOffer> goalOffers(const ClassData& data)
{
    const RosterIndex index(data.roster);
    People everyone(data.roster.people.size());
    std::ranges::transform(data.roster.people, everyone.begin(), &Person::id);
    std::vector<GoalOffer> offers;
    for (const Column& column : data.roster.columns) {
        const Goal goal{GoalKind::Mix, column.id};
        if (std::ranges::count(data.options.goals, goal) == 0 && isWorthMixing(column, index, everyone)) {
            offers.push_back({Tr::tr("Mix %1").arg(column.name), column.id,
                              [goal](SplitOptions& options) { options.goals.push_back(goal); }});
        }
    }
    if (data.roster.hasRatings() && data.options.modeFor(data.roster) == Mode::Skill && !data.options.splitStrongest) {
        offers.push_back({Tr::tr("Split the strongest"), ColumnId::None,
                          [](SplitOptions& options) { options.splitStrongest = true; }});
    }
    return offers;
}

std::vector<GoalChip> goalChips(const ClassData& data, int round, const Verdict* verdict)
{
    const RosterIndex index(data.roster);
    const Split split = verdict == nullptr ? Split() : attending(data.plan.rounds[round], index);
    std::vector<GoalChip> chips;
    for (const Column& column : mixedColumns(data.roster, data.options)) {
        chips.push_back(mixChip(column, verdict == nullptr ? nullptr : &split, index));
        addEdits(chips.back(), data.options.goals, {GoalKind::Mix, column.id});
    }
    if (data.options.splitStrongest && data.options.modeFor(data.roster) == Mode::Skill) {
        chips.push_back({.label = Tr::tr("Split the strongest"),
                         .explanation = Tr::tr(
                             "The best-rated people go to different teams, even if the totals are then further apart."),
                         .remove = [](SplitOptions& options) { options.splitStrongest = false; }});
    }
    return chips;
}

GoalChip rulesChip(const ClassData& data, const Verdict* verdict)
{
    const int rules = count(data.rules);
    if (rules == 0)
        return {Tr::tr("Keep together or apart")};
    if (verdict == nullptr)
        return {rules == 1 ? Tr::tr("1 rule") : Tr::tr("%L1 rules").arg(rules)};
    const int broken = count(verdict->brokenRules);
    if (broken == 0)
        return {rules == 1 ? Tr::tr("1 rule kept") : Tr::tr("%L1 rules kept").arg(rules), Standing::Met};
    GoalChip chip{broken == 1 ? Tr::tr("1 rule broken") : Tr::tr("%L1 rules broken").arg(broken), Standing::Unmet};
    for (const int rule : verdict->brokenRules)
        std::ranges::transform(data.rules[rule].members, std::back_inserter(chip.concerned), &RuleMember::id);
    return chip;
}

} // namespace fairteams
