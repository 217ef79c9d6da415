#include "core/read/table/StaffRows.h"

#include "core/model/Words.h"
#include "core/read/table/ColumnProfile.h"

namespace fairteams {

StaffRows findStaff(const Worksheet& sheet, const TableLayout& layout, const std::vector<SheetRow>& people)
{
    constexpr int mostRoles = 12;
    const std::vector<ColumnProfile> profiles = profileColumns(sheet, layout.header + 1);
    for (int column = 0; column < sheet.width; ++column) {
        if (layout.uses(column) || sheet.hides(column) || profiles[column].texts == 0 ||
            profiles[column].distinct > mostRoles)
            continue;
        StaffRows staff{column};
        int participants = 0;
        for (int at = 0; at < count(people); ++at) {
            const QString key = wordKey(people[at].cell(column));
            participants += int{isWord(Word::Person, key)};
            if (isWord(Word::Staff, key))
                staff.people.push_back(at);
        }
        if (!staff.people.empty() && participants > count(staff.people))
            return staff;
    }
    return {};
}

} // namespace fairteams
