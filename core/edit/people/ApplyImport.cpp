#include "core/edit/people/ApplyImport.h"

#include "core/base/Tr.h"
#include "core/cells/NameIndex.h"
#include "core/edit/ColumnEdits.h"
#include "core/edit/Normalise.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/PlanEdits.h"
#include "core/edit/people/AdoptTeams.h"
#include "core/edit/people/KeepSource.h"
#include "core/edit/people/MergeRows.h"
#include "core/read/NameTails.h"
#include "core/read/TextLimits.h"
#include <unordered_map>

namespace fairteams {
namespace {

/// A column that the new people have too stays the one that it was, for every activity that uses it.
ImportReport replacePeople(Class& whole, ActivityId activity, const ImportedTable& table)
{
    ImportReport report;
    for (const Person& person : whole.people)
        report.gone += person.name;
    whole.people.clear();
    whole.rules.clear();
    for (Activity& each : whole.activities) {
        clearPlan(each);
        each.info.kept = false;
        each.info.roles.clear();
        each.leaders.clear();
        each.away.clear();
        each.locks.clear();
        each.options.wishes.clear();
    }
    report.people = mergeRows(whole, activity, table, People(table.people.size(), PersonId::None));
    std::set<ColumnId> used{whole.activity(activity).rating};
    for (const Person& person : whole.people)
        used.insert(person.cells.keyBegin(), person.cells.keyEnd());
    std::erase_if(whole.columns, [&](const Column& column) { return !used.contains(column.id); });
    return report;
}

ImportReport addPeople(Class& whole, ActivityId activity, const ImportedTable& table)
{
    People known = findKnown(whole, activity, whole.people, table).ids;
    std::unordered_map<PersonId, const Person*> people;
    for (const Person& person : whole.people)
        people[person.id] = &person;
    for (int at = 0; at < count(known); ++at) {
        const ImportedRow& row = table.people[at];
        const Person* person = people[known[at]];
        const bool isSure = person != nullptr && !row.email.isEmpty() &&
                            row.email.compare(person->email, Qt::CaseInsensitive) == 0 &&
                            spokenKey(row.name) == spokenKey(person->name);
        if (!isSure)
            known[at] = PersonId::None;
    }
    ImportReport report;
    report.people = mergeRows(whole, activity, withRatingsMatched(table, whole, activity), known, {Replaces::Nothing});
    return report;
}

/// Compares the marks that the activity goes by with those that it would go by if it took the imported ones.
void compareRatings(ImportReport& report, const Class& whole, ActivityId activity, const ImportedTable& table,
                    const People& known)
{
    const Roster roster = rosterOf(whole, whole.activity(activity));
    const RosterIndex index(roster);
    const QString ownName = roster.ratingName.isEmpty() ? defaultRatingName() : roster.ratingName;
    const auto isOwn = [&](const QString& name) { return name.compare(ownName, Qt::CaseInsensitive) == 0; };
    report.otherRatingColumn = !table.ratingName.isEmpty() && !isOwn(table.ratingName);
    // A column that has the name of the activity's ratings holds them, even where nobody has said so.
    const auto asColumn = std::ranges::find_if(table.columns, isOwn, &Column::name);
    for (int at = 0; at < count(known); ++at) {
        const Participant* person = index.find(known[at]);
        if (person == nullptr || !person->rating)
            continue;
        std::optional<Rating> theirs = table.people[at].rating;
        if (table.ratingName.isEmpty() && asColumn != table.columns.end()) {
            if (const std::optional<Rating> rating = readMark(table.people[at].cells.value(asColumn->name)).rating)
                theirs = rating;
        }
        if ((theirs || report.otherRatingColumn) && theirs != person->rating)
            ++report.differingRatings;
    }
}

/// Counts the cells that the update has blank, and empties them if the user has said so.
int settleBlanks(Class& whole, const ImportOutcome& outcome, const People& known)
{
    const ImportedTable& table = outcome.imported.table;
    std::unordered_map<PersonId, Person*> people;
    for (Person& person : whole.people)
        people[person.id] = &person;

    int blanks = 0;
    for (const QString& header : outcome.imported.headers) {
        const Column* column = std::as_const(whole).column(header);
        if (column == nullptr)
            continue;
        for (int at = 0; at < count(known); ++at) {
            Person* person = people[known[at]];
            const ImportedRow& row = table.people[at];
            const QString cell = header == table.ratingName ? row.ratingCell() : row.cells.value(header);
            if (person == nullptr || !cell.isEmpty() || !person->cells.contains(column->id))
                continue;
            ++blanks;
            if (outcome.emptiesCells)
                person->cells.remove(column->id);
        }
    }
    return blanks;
}

/// A name that the user has freed of a remark still has it in their file.
ImportedTable withNamesAsCorrected(ImportedTable table, const Class& whole)
{
    QSet<QString> known;
    for (const Person& person : whole.people)
        known += spokenKey(person.name);
    for (const NameTail& each : tailsOf(namesIn(table))) {
        ImportedRow& row = table.people[each.person];
        if (known.contains(spokenKey(each.name)) && !known.contains(spokenKey(row.name))) {
            row.name = each.name;
            row.nameParts = {};
        }
    }
    return table;
}

ImportReport updatePeople(Class& whole, ActivityId activity, const ImportOutcome& outcome)
{
    const ImportedTable table = withNamesAsCorrected(outcome.imported.table, whole);
    const KnownPeople known = findKnown(whole, activity, whole.people, table);
    ImportReport report;
    report.inDoubt = known.inDoubt;
    compareRatings(report, whole, activity, table, known.ids);

    report.blankCells = settleBlanks(whole, outcome, known.ids);
    const bool takesRatings = outcome.ratings == RatingsFrom::Imported;
    report.people = mergeRows(whole, activity, table, known.ids,
                              {takesRatings ? Replaces::All : Replaces::AllButRating, outcome.imported.hasAttendance});
    if (const Column* column = whole.column(table.ratingName); takesRatings && column != nullptr && !column->isTag())
        whole.activity(activity).rating = column->id;

    const std::set<PersonId> listed(report.people.begin(), report.people.end());
    People missing;
    for (const Person& person : whole.people) {
        if (!listed.contains(person.id)) {
            missing.push_back(person.id);
            report.gone += person.name;
        }
    }
    People order = report.people;
    if (outcome.missing == Missing::Keep)
        order.insert(order.end(), missing.begin(), missing.end());
    else
        removePeople(whole, missing);
    orderPeople(whole, order);
    return report;
}

void noteChanges(ImportReport& report, const Class& before, const Class& after)
{
    std::unordered_map<PersonId, const Person*> earlier;
    for (const Person& person : before.people)
        earlier[person.id] = &person;
    for (const Person& person : after.people) {
        const Person* was = earlier[person.id];
        if (was == nullptr)
            continue;
        if (was->name != person.name)
            report.renamed.emplace_back(was->name, person.name);
        if (!was->email.isEmpty() && was->email != person.email)
            report.overwritten[Tr::tr("Email")] += person.name;
        for (const auto& [column, cell] : was->cells.asKeyValueRange()) {
            if (person.cells.value(column) != cell)
                report.overwritten[before.column(column)->name] += person.name;
        }
    }
}

/// Whether everyone who stays has the cell that they had. Teams in such a column are old news.
bool isColumnUnchanged(const Class& before, const Class& after, const QString& name)
{
    const Column* column = before.column(name);
    if (column == nullptr)
        return false;
    std::unordered_map<PersonId, QString> cells;
    for (const Person& person : before.people)
        cells[person.id] = person.cells.value(column->id);
    return std::ranges::all_of(after.people, [&](const Person& person) {
        return !cells.contains(person.id) || cells[person.id] == person.cells.value(column->id);
    });
}

QString importSentence(const ImportReport& report, const ImportOutcome& outcome)
{
    const int arrived = count(report.arrived);
    if (outcome.mode == ImportMode::Update) {
        const int kept = outcome.missing == Missing::Keep ? count(report.gone) : 0;
        return Tr::tr("The list is up to date: %1 new, %2 gone, %3 still there.")
            .arg(arrived)
            .arg(count(report.gone) - kept)
            .arg(count(report.people) - arrived + kept);
    }
    if (outcome.mode == ImportMode::Replace)
        return Tr::tr("%n person(s) were imported.", nullptr, arrived);
    if (arrived == 0)
        return Tr::tr("Everyone was on the list already.");
    return Tr::tr("%n person(s) were added.", nullptr, arrived);
}

} // namespace

Result<ImportReport> applyImport(Class& whole, ActivityId activity, const ImportOutcome& outcome)
{
    Class next = whole;
    ImportReport report;
    if (outcome.mode == ImportMode::Replace)
        report = replacePeople(next, activity, outcome.imported.table);
    else if (outcome.mode == ImportMode::Add)
        report = addPeople(next, activity, outcome.imported.table);
    else
        report = updatePeople(next, activity, outcome);
    if (count(next.people) > limits::maxPeople)
        return peopleLimitProblem();
    for (int at = 0; at < count(report.people); ++at) {
        if (static_cast<int>(report.people[at]) >= whole.nextPersonId)
            report.arrived += outcome.imported.table.people[at].name;
    }
    noteChanges(report, whole, next);
    if (outcome.mode == ImportMode::Replace || whole.people.empty() ||
        (outcome.mode == ImportMode::Update && !outcome.imported.source.empty()))
        keepSource(next, outcome.imported, report.people);
    const bool hasTeams = !next.activity(activity).rounds.empty();
    const bool keepsTeams =
        hasTeams && (outcome.mode == ImportMode::Add || isColumnUnchanged(whole, next, outcome.imported.teams.column));
    report.tookTeams = !outcome.imported.teams.rounds.empty() && !keepsTeams;
    if (report.tookTeams)
        adoptTeams(next, activity, outcome.imported.teams, report.people);
    whole = std::move(next);
    return report;
}

QStringList namesMissingFrom(const ImportedTable& table, const Class& whole, ActivityId activity)
{
    const People known = findKnown(whole, activity, whole.people, withNamesAsCorrected(table, whole)).ids;
    const std::set<PersonId> listed(known.begin(), known.end());
    QStringList names;
    for (const Person& person : whole.people) {
        if (!listed.contains(person.id))
            names += person.name;
    }
    return names;
}

QString describe(const ImportReport& report, const ImportOutcome& outcome)
{
    const QString people = importSentence(report, outcome);
    return report.tookTeams ? people + u' ' + Tr::tr("Their teams came along.") : people;
}

Class classOf(const Imported& imported)
{
    Class whole;
    // A reader keeps within the limit of people.
    std::ignore = applyImport(whole, ActivityId::None, {imported});
    normalise(whole, {});
    return whole;
}

} // namespace fairteams
