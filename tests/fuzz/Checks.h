#pragma once

#include "core/base/Limits.h"
#include "core/edit/people/ApplyImport.h"

#include <algorithm>
#include <cstdint>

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
    const Roster& roster = imported->roster;
    require(!roster.people.empty() && count(roster.people) <= limits::maxPeople, "there are people, within the limit");
    for (const Participant& person : roster.people) {
        require(!faultOf(person) && person.unreadRating.isEmpty(), "nobody has a fault");
        for (auto cell = person.cells.begin(); cell != person.cells.end(); ++cell)
            require(roster.column(cell.key()) != nullptr && !cell->isEmpty(), "every cell has a column and a text");
    }
    ActivityView data;
    for (const ImportMode mode : {ImportMode::Replace, ImportMode::Update})
        applyImport(data, {*imported, mode});
    require(data.roster.people.size() == roster.people.size(), "everyone arrives");
}

} // namespace fairteams::testing
