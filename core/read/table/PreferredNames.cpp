#include "core/read/table/PreferredNames.h"

#include "core/model/Words.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/TableHeader.h"

namespace fairteams {

namespace {

/// The column of preferred names that can stand for the legal one, which holds that part of the name; or -1.
int preferredColumnFor(const Worksheet& sheet, const TableLayout& layout, int legal, Topic part)
{
    const std::vector<ColumnProfile> profiles = profileColumns(sheet, layout.header + 1);
    const auto isWhole = [&](int column) { return profiles[column].isMostly(profiles[column].phrases); };
    for (int column = 0; column < sheet.width; ++column) {
        const QString title = sheet.rows[layout.header].cell(column);
        if (layout.uses(column) || sheet.hides(column) || profiles[column].texts == 0 ||
            !hasWord(Word::Preferred, wordKey(title)))
            continue;
        // "Preferred name" often holds first names alone, which must not replace whole ones.
        Topic topic = headingOf(title).topic;
        if (topic == Topic::Name && !isWhole(column) && (part != Topic::Name || isWhole(legal)))
            topic = Topic::FirstName;
        if (topic == part)
            return column;
    }
    return -1;
}

} // namespace

void takePreferredNames(const Worksheet& sheet, TableLayout& layout)
{
    if (layout.header < 0 || layout.name < 0)
        return;
    const auto take = [&](int& role, Topic part) {
        if (const int preferred = preferredColumnFor(sheet, layout, role, part); preferred >= 0) {
            layout.legalNames[preferred] = role;
            role = preferred;
        }
    };
    take(layout.name, layout.lastName < 0 ? Topic::Name : Topic::FirstName);
    if (layout.lastName >= 0)
        take(layout.lastName, Topic::LastName);
}

} // namespace fairteams
