#include "app/cli/GoalFlags.h"

#include "core/base/Names.h"
#include "core/cells/RuleText.h"
#include "core/cells/Topics.h"
#include "core/edit/ColumnEdits.h"
#include "core/read/table/ColumnTitles.h"
#include "core/view/GoalOffers.h"

namespace fairteams::cli {

namespace {

/// By its header, a part of just one header, or its letter or number in the file.
Result<ColumnId> goalColumnCalled(const Input& input, const QString& name)
{
    const Result<ColumnId> exact = columnCalled(input.whole, name);
    QStringList titles = input.headers;
    if (titles.isEmpty())
        std::ranges::transform(input.whole.columns, std::back_inserter(titles), &Column::name);
    if (exact || titles.isEmpty())
        return exact;
    const Result<int> found = findColumn(titles, name);
    return found ? columnCalled(input.whole, titles[*found]) : found.problems();
}

/// "Gender=F" or "Gender". The value must be one that somebody has.
Result<Goal> goalWithValue(GoalKind kind, const Input& input, const QString& text)
{
    const bool hasValue = text.contains(u'=') && !columnCalled(input.whole, text);
    const Result<ColumnId> column = goalColumnCalled(input, hasValue ? text.section(u'=', 0, -2) : text);
    if (!column)
        return column.problems();
    const Goal goal{kind, *column, hasValue ? tidied(text.section(u'=', -1)) : QString()};
    CellCounts cells;
    for (const Person& person : input.whole.people)
        ++cells[person.cells.value(*column)];
    cells.remove(QString());
    const ColumnKind cellKind = input.whole.column(*column)->kind;
    const QHash<QString, QString> spellings = CellValues(cells, cellKind).spellings();
    if (goal.value.isEmpty() || spellings.contains(valueKey(goal.value, cellKind)))
        return goal;
    QStringList values = spellings.values();
    values.sort();
    return Problem{
        QStringLiteral("Nobody has “%1” in the column “%2”. It holds %3.")
            .arg(goal.value, input.whole.column(*column)->name, values.isEmpty() ? "nothing" : joinNames(values, 12))};
}

Result<Goal> goalFor(GoalKind kind, const Input& input, const QString& text)
{
    if (kind == GoalKind::NeverAlone || kind == GoalKind::Mix)
        return goalWithValue(kind, input, text);
    const Result<ColumnId> column = goalColumnCalled(input, text);
    if (!column)
        return column.problems();
    if (const Column& chosen = *input.whole.column(*column);
        kind == GoalKind::Even && chosen.kind != ColumnKind::Number)
        return Problem{QStringLiteral("The column “%1” does not hold numbers. Use --mix for it, or choose another.")
                           .arg(chosen.name)};
    return Goal{kind, *column};
}

void applyColumnGoals(Goals& goals, Flags& flags, const Input& input)
{
    for (int at = 0; const QString& word : choiceWords<GoalKind>()) {
        const auto kind = static_cast<GoalKind>(at++);
        std::erase_if(goals, [&](const Goal& goal) { return goal.kind == kind && flags.has(word); });
        for (const QString& text : flags.texts(word)) {
            if (const std::optional<Goal> goal = flags.checked(word, goalFor(kind, input, text));
                goal && std::ranges::count(goals, *goal) == 0)
                goals.push_back(*goal);
        }
    }
}

void applyPlaces(SplitOptions& options, Flags& flags)
{
    if (!flags.has("places"))
        return;
    if (options.by != SplitBy::Choices)
        flags.refuse("--places goes with --choices only. For teams without topics, use --capacities.");
    options.places.clear();
    for (const QString& text : flags.texts("places")) {
        if (const std::optional<Places> places = flags.checked("places", parsePlaces(text)))
            options.places.push_back(*places);
    }
}

} // namespace

void applyGoals(SplitOptions& options, Flags& flags, const Input& input, const NameIndex& index)
{
    applyColumnGoals(options.goals, flags, input);
    applyPlaces(options, flags);
    for (const QString& line : flags.texts("wish")) {
        if (const std::optional<Wish> wish = flags.checked("wish", readWish(line, index)))
            options.wishes.push_back(*wish);
    }
}

QStringList goalWarnings(const Flags& flags, const ActivityView& data)
{
    QStringList warnings;
    if (!data.roster.hasRatings() && flags.has("mode") && data.options.mode == Mode::Similar)
        warnings += "Nobody has a rating, so the teams are not made by level.";
    if (!data.roster.hasRatings() && flags.has("lower-is-better"))
        warnings += "Nobody has a rating, so --lower-is-better has no effect.";
    for (const QString name : {"even", "never-alone", "friends", "wish"}) {
        if (flags.has(name) && data.options.modeFor(data.roster) == Mode::Random)
            warnings += QStringLiteral("In random mode, --%1 has no effect.").arg(name);
    }
    for (const GoalColumn& mixed : columnsFor(GoalKind::Mix, data.roster, data.options)) {
        if (flags.has("mix") && !flags.has("hide-ratings") &&
            (mixed.isRating || holdsManyNumbers(mixed.column, data.roster))) {
            warnings +=
                QStringLiteral(
                    "“%1” holds numbers, which --mix does not bring close. For even averages use: --even \"%1\"")
                    .arg(mixed.column.name);
        }
    }
    return warnings;
}

} // namespace fairteams::cli
