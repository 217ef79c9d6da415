#include "core/export/PersonSheet.h"

#include <QSet>

#include "core/base/Names.h"
#include "core/cells/Numbers.h"
#include "core/view/NameForms.h"
#include "core/view/paper/SheetContent.h"
#include <algorithm>
#include <map>

namespace fairteams {

namespace {

// Like the other exports, its own headings and words are never translated.

QString headingOf(const Handout& handout, int round)
{
    const HandoutRound& shown = handout.rounds[round];
    if (!shown.title.isEmpty())
        return shown.title;
    if (handout.rounds.size() == 1)
        return shown.activity.isEmpty() ? QStringLiteral("Team") : shown.activity;
    return (shown.activity.isEmpty() ? QStringLiteral("Round") : shown.activity) + u' ' + QString::number(round + 1);
}

/// A mail merge takes its fields by their headings, so no two may be alike.
OutputRow distinctHeadings(const QStringList& headings)
{
    QSet<QString> taken;
    OutputRow row;
    for (const QString& heading : headings) {
        const QString name =
            freeName(heading, [&](const QString& each) { return taken.contains(each.toCaseFolded()); });
        taken += name.toCaseFolded();
        row.emplace_back(name);
    }
    return row;
}

/// An id such as 007 is no number, although it reads as one.
OutputCell cellOf(const QString& text)
{
    const std::optional<qint64> number = numberIn(text);
    return number && toText({*number}) == QString(text).replace(u',', u'.') ? OutputCell(Rating{*number})
                                                                            : OutputCell(text);
}

/// Those of the spreadsheet that the class came from, and then those that it has gained.
std::vector<SourceColumn> columnsToGiveBack(const Class& whole, bool forPupils)
{
    std::vector<SourceColumn> columns = whole.source;
    if (columns.empty())
        columns = {{QStringLiteral("Name"), SourceRole::Name}, {QStringLiteral("Email"), SourceRole::Email}};
    else if (std::ranges::count(columns, SourceRole::Email, &SourceColumn::role) == 0 &&
             !std::ranges::all_of(whole.people, &QString::isEmpty, &Person::email))
        columns.push_back({QStringLiteral("Email"), SourceRole::Email});
    for (const Column& column : whole.columns) {
        if (std::ranges::count(columns, column.id, &SourceColumn::column) == 0)
            columns.push_back({column.name, SourceRole::Other, column.id});
    }
    std::erase_if(columns, [&](const SourceColumn& source) {
        const Column* column = whole.column(source.column);
        if (source.column != ColumnId::None)
            return column == nullptr || (forPupils && !column->isShown());
        return forPupils && (source.role == SourceRole::Other || source.role == SourceRole::Email);
    });
    return columns;
}

/// A name is as the file wrote it, unless it was changed since or may hold a private remark.
OutputCell cellFor(const SourceColumn& source, const Person& person, bool forPupils)
{
    const QString written = person.sourceCells.value(source.header);
    if (source.role == SourceRole::Other)
        return cellOf(source.column == ColumnId::None ? written : person.cells.value(source.column));
    if (source.role == SourceRole::Email)
        return person.email.isEmpty() ? written : person.email;
    if (!forPupils && person.sourceCells.contains(source.header) && person.sourceCells.value({}) == person.name)
        return written;
    Person parted = person;
    parted.nameParts = partsOf(person.name, person.nameParts);
    return heldAs(source.role, parted);
}

/// For each activity that has leaders: a heading, and who they are.
std::vector<std::pair<QString, std::set<PersonId>>> leadersIn(const Handout& handout)
{
    std::vector<std::pair<QString, std::set<PersonId>>> columns;
    for (const Handout& activity : byActivity(handout)) {
        std::set<PersonId> leaders;
        for (const Route& route : routesOf(activity)) {
            if (route.person.leader)
                leaders.insert(route.person.id);
        }
        const HandoutRound& first = activity.rounds.front();
        if (!leaders.empty())
            columns.emplace_back((first.activity + u' ' + first.leaderWord).trimmed(), std::move(leaders));
    }
    return columns;
}

QString teamOf(const HandoutRound& round, int place)
{
    if (place >= 0)
        return round.teams[place].nameWithRoom();
    return place == benchPlace ? QStringLiteral("Bench") : QString();
}

void sortAToZ(std::vector<Person>& people)
{
    std::multimap<QString, Person> ordered;
    for (Person& person : people)
        ordered.emplace(sortKey(person.name), std::move(person));
    people.clear();
    for (auto& [key, person] : ordered)
        people.push_back(std::move(person));
}

} // namespace

OutputTable personSheet(const Class& whole, const Handout& handout)
{
    const bool forPupils = handout.audience == Audience::Pupils;
    const std::vector<SourceColumn> columns = columnsToGiveBack(whole, forPupils);
    const auto leaders = leadersIn(handout);
    QStringList headings;
    for (const SourceColumn& column : columns)
        headings += column.header;
    headings += QStringLiteral("Here");
    for (int round = 0; round < count(handout.rounds); ++round)
        headings += headingOf(handout, round);
    for (const auto& [heading, people] : leaders)
        headings += heading;

    std::unordered_map<PersonId, std::vector<int>> routes;
    for (Route& route : routesOf(handout))
        routes[route.person.id] = std::move(route.places);
    OutputTable table{distinctHeadings(headings)};
    std::vector<Person> people = whole.people;
    // The order of the list may be a ranking.
    if (forPupils)
        sortAToZ(people);
    for (const Person& person : people) {
        OutputRow& row = table.emplace_back();
        for (const SourceColumn& column : columns)
            row.push_back(cellFor(column, person, forPupils));
        row.emplace_back(QString(person.attendance == Attendance::Absent ? "no" : "yes"));
        std::vector<int>& places = routes[person.id];
        places.resize(handout.rounds.size(), noPlace);
        for (int round = 0; round < count(handout.rounds); ++round)
            row.emplace_back(teamOf(handout.rounds[round], places[round]));
        for (const auto& [heading, leading] : leaders)
            row.emplace_back(QString(leading.contains(person.id) ? "yes" : ""));
    }
    return table;
}

} // namespace fairteams
