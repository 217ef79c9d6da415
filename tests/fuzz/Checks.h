#pragma once

#include "core/base/Limits.h"
#include "core/edit/people/ApplyImport.h"

#include "core/cells/ChoiceAnswers.h"
#include "core/cells/ColumnKinds.h"
#include "core/cells/NamedPeople.h"
#include "core/model/ActivityView.h"
#include <algorithm>
#include <cstdint>
#include <span>

namespace fairteams::testing {

inline QByteArray fuzzBytes(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

inline void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

/// Imports the bytes and stops the program if the result breaks a promise of importRoster.
inline void checkImport(const QByteArray& bytes, const ImportOptions& options = {})
{
    const Result<Imported> imported = importRoster(bytes, options);
    if (!imported) {
        require(!imported.problem().text.isEmpty(), "a refusal says why");
        return;
    }
    const ImportedTable& roster = imported->table;
    require(!roster.people.empty() && count(roster.people) <= limits::maxPeople, "there are people, within the limit");
    for (const ImportedRow& person : roster.people) {
        require(!faultOf(person) && person.unreadRating.isEmpty(), "nobody has a fault");
        for (auto cell = person.cells.begin(); cell != person.cells.end(); ++cell)
            require(std::ranges::count(roster.columns, cell.key(), &Column::name) == 1 && !cell->isEmpty(),
                    "every cell has a column and a text");
    }
    Class whole;
    for (const ImportMode mode : {ImportMode::Replace, ImportMode::Update})
        require(static_cast<bool>(applyImport(whole, whole.activities.front().info.id, {*imported, mode})),
                "it can be applied");
    require(whole.people.size() == roster.people.size(), "everyone arrives");

    settleColumnKinds(whole);
    const Roster settled = rosterOf(whole, whole.activities.front());
    for (const Column& column : std::span(settled.columns).first(std::min(count(settled.columns), 8))) {
        const ChoiceAnswers answers(settled, {{{GoalKind::Choices, column.id}, column}});
        for (const RankedTopic& chosen : answers.of(settled.people.front()))
            require(chosen.rank < answers.ranks(), "a choice has one of the ranks");
        const NamedPeople named = readNames(settled, {{{GoalKind::Friends, column.id}, column}});
        require(named.byPerson.size() == settled.people.size(), "everyone has their wishes");
    }
}

} // namespace fairteams::testing
