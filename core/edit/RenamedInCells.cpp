#include "core/edit/RenamedInCells.h"

#include "core/cells/NameIndex.h"
#include "core/cells/RuleText.h"
#include "core/model/ActivityView.h"
#include <algorithm>
#include <unordered_map>

namespace fairteams {
namespace {

/// The new name of each who has one.
std::unordered_map<PersonId, QString> newNames(const Class& edited, const Class& before)
{
    std::unordered_map<PersonId, const QString*> earlier;
    for (const Person& person : before.people)
        earlier[person.id] = &person.name;
    std::unordered_map<PersonId, QString> names;
    for (const Person& person : edited.people) {
        if (const QString* was = earlier[person.id]; was != nullptr && *was != person.name && !person.name.isEmpty())
            names[person.id] = person.name;
    }
    return names;
}

/// Replaces the name where it stands alone, so that "Fay" leaves "Fayed" as it is.
QString withNameReplaced(QString cell, const QString& from, const QString& to)
{
    for (qsizetype at = cell.indexOf(from); at >= 0; at = cell.indexOf(from, at + 1)) {
        const QString left = cell.first(at).trimmed();
        const QString right = cell.sliced(at + from.size()).trimmed();
        if ((left.isEmpty() || !left.back().isLetter()) && (right.isEmpty() || !right.front().isLetter()))
            return cell.replace(at, from.size(), to);
    }
    return cell;
}

} // namespace

void followRenames(Class& edited, const Class& before)
{
    if (std::ranges::count(before.columns, ColumnKind::Names, &Column::kind) == 0)
        return;
    const std::unordered_map<PersonId, QString> names = newNames(edited, before);
    if (names.empty())
        return;

    const Roster earlier = rosterOf(before, {});
    const Roster now = rosterOf(edited, {});
    const NameIndex earlierIndex(earlier);
    const NameIndex index(now);
    for (const Column& column : before.columns) {
        if (column.kind != ColumnKind::Names)
            continue;
        for (Person& person : edited.people) {
            for (const QString& name : splitRuleNames(person.cells.value(column.id), earlierIndex)) {
                const People meant = earlierIndex.matching(name);
                if (meant.size() == 1 && names.contains(meant.front()) && index.matching(name).empty())
                    person.setCell(column.id,
                                   withNameReplaced(person.cells.value(column.id), name, names.at(meant.front())));
            }
        }
    }
}

} // namespace fairteams
