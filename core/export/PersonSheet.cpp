#include "core/export/PersonSheet.h"

#include <QSet>

#include "core/base/Names.h"
#include "core/cells/Numbers.h"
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
OutputCell cellOf(const Column& column, const QString& text)
{
    const std::optional<qint64> number = column.kind == ColumnKind::Number ? numberIn(text) : std::nullopt;
    return number && toText({*number}) == QString(text).replace(u',', u'.') ? OutputCell(Rating{*number})
                                                                            : OutputCell(text);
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
    std::vector<Column> columns = whole.columns;
    std::erase_if(columns, [&](const Column& column) { return forPupils && !column.isShown(); });
    QStringList headings{QStringLiteral("Name")};
    if (!forPupils)
        headings += QStringLiteral("Email");
    for (const Column& column : columns)
        headings += column.name;
    headings += QStringLiteral("Here");
    for (int round = 0; round < count(handout.rounds); ++round)
        headings += headingOf(handout, round);

    std::unordered_map<PersonId, std::vector<int>> routes;
    for (Route& route : routesOf(handout))
        routes[route.person.id] = std::move(route.places);
    OutputTable table{distinctHeadings(headings)};
    std::vector<Person> people = whole.people;
    // The order of the list may be a ranking.
    if (forPupils)
        sortAToZ(people);
    for (const Person& person : people) {
        OutputRow& row = table.emplace_back(OutputRow{person.name});
        if (!forPupils)
            row.emplace_back(person.email);
        for (const Column& column : columns)
            row.push_back(cellOf(column, person.cells.value(column.id)));
        row.emplace_back(QString(person.attendance == Attendance::Absent ? "no" : "yes"));
        std::vector<int>& places = routes[person.id];
        places.resize(handout.rounds.size(), noPlace);
        for (int round = 0; round < count(handout.rounds); ++round)
            row.emplace_back(teamOf(handout.rounds[round], places[round]));
    }
    return table;
}

} // namespace fairteams
