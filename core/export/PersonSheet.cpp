#include "core/export/PersonSheet.h"

#include <QSet>

#include <algorithm>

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
        QString name = heading;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = QStringLiteral("%1 (%2)").arg(heading, QString::number(number));
        taken += name.toCaseFolded();
        row.emplace_back(name);
    }
    return row;
}

/// An id such as 007 is no number, although it reads as one.
OutputCell cellOf(const Column& column, const QString& text)
{
    const Result<Rating> number = column.kind == ColumnKind::Number ? parseRating(text) : Problem();
    return number && toText(*number) == QString(text).replace(u',', u'.') ? OutputCell(*number) : OutputCell(text);
}

QString teamOf(const HandoutRound& round, int place)
{
    return place >= 0 ? round.teams[place].nameWithRoom() : (place == benchPlace ? QStringLiteral("Bench") : QString());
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
    for (const Person& member : whole.members) {
        OutputRow& row = table.emplace_back(OutputRow{member.name});
        if (!forPupils)
            row.emplace_back(member.email);
        for (const Column& column : columns)
            row.push_back(cellOf(column, member.cells.value(column.id)));
        row.emplace_back(QString(member.attendance == Attendance::Absent ? "no" : "yes"));
        std::vector<int>& places = routes[member.id];
        places.resize(handout.rounds.size(), noPlace);
        for (int round = 0; round < count(handout.rounds); ++round)
            row.emplace_back(teamOf(handout.rounds[round], places[round]));
    }
    return table;
}

} // namespace fairteams
