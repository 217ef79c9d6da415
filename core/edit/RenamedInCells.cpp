#include "core/edit/RenamedInCells.h"

#include "core/cells/NameIndex.h"
#include "core/cells/RuleText.h"
#include "core/model/ActivityView.h"
#include <algorithm>
#include <functional>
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

/// The names are looked for in their order, so that "Lena" is not found in an "Anna-Lena" before her.
QString withNamesReplaced(QString cell, const QStringList& names, const std::function<QString(const QString&)>& renamed)
{
    qsizetype at = 0;
    for (const QString& name : names) {
        const qsizetype found = cell.indexOf(name, at);
        if (found < 0)
            continue;
        const QString now = renamed(name);
        cell.replace(found, name.size(), now);
        at = found + now.size();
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
    const auto renamed = [&](const QString& name) {
        const People meant = earlierIndex.matching(name);
        const bool isLost = meant.size() == 1 && names.contains(meant.front()) && index.matching(name).empty();
        return isLost ? names.at(meant.front()) : name;
    };
    for (const Column& column : before.columns) {
        if (column.kind != ColumnKind::Names)
            continue;
        for (Person& person : edited.people) {
            if (const QString cell = person.cells.value(column.id); !cell.isEmpty())
                person.setCell(column.id, withNamesReplaced(cell, splitRuleNames(cell, earlierIndex), renamed));
        }
    }
}

} // namespace fairteams
