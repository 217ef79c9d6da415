#include "core/edit/people/ClassRows.h"

#include "core/model/ActivityView.h"

namespace fairteams {

ImportedTable rowsOf(const Class& whole, ActivityId activity, std::span<const Person> people)
{
    const Activity& own = whole.activity(activity);
    std::map<ColumnId, QString> names;
    for (const Column& column : whole.columns)
        names[column.id] = column.name;
    ImportedTable table;
    std::set<ColumnId> filled;
    for (const Person& person : people) {
        const Participant seen = participantOf(person, own);
        ImportedRow row{
            seen.name,  seen.rating, seen.unreadRating, seen.leader, person.attendance == Attendance::Absent,
            seen.email, {},          seen.nameParts,    seen.mark};
        for (const auto& [column, cell] : person.cells.asKeyValueRange()) {
            if (column == own.rating || !names.contains(column))
                continue;
            row.cells.insert(names[column], cell);
            filled.insert(column);
        }
        table.people.push_back(std::move(row));
    }
    for (const Column& column : whole.columns) {
        if (column.id == own.rating)
            table.ratingName = column.name;
        if (filled.contains(column.id))
            table.columns.emplace_back(column).id = ColumnId::None;
    }
    return table;
}

ImportedTable typedRowsOf(const Roster& roster)
{
    std::map<ColumnId, QString> tags;
    ImportedTable table;
    for (const Column& column : roster.columns) {
        if (column.isTag()) {
            tags[column.id] = column.name;
            table.columns.push_back({column.name, ColumnKind::Tag});
        }
    }
    table.people.reserve(roster.people.size());
    for (const Participant& person : roster.people) {
        ImportedRow row{person.name, person.rating, person.unreadRating, person.leader};
        row.mark = person.mark;
        for (auto column = person.cells.keyBegin(); column != person.cells.keyEnd(); ++column) {
            if (const auto tag = tags.find(*column); tag != tags.end())
                row.cells.insert(tag->second, tagValue);
        }
        table.people.push_back(std::move(row));
    }
    return table;
}

} // namespace fairteams
