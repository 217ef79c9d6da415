#include "core/view/MovedPeople.h"

#include <unordered_map>

namespace fairteams {

std::set<PersonId> movedPeople(const std::vector<CardContent>& before, const std::vector<CardContent>& after)
{
    const auto keyOf = [](const CardContent& card) { return card.isTeam() ? static_cast<int>(card.team) : card.place; };
    std::unordered_map<PersonId, int> earlier;
    for (const CardContent& card : before) {
        for (const CardRow& row : card.rows)
            earlier[row.id] = keyOf(card);
    }

    std::set<PersonId> moved;
    for (const CardContent& card : after) {
        for (const CardRow& row : card.rows) {
            if (earlier.contains(row.id) && earlier[row.id] != keyOf(card))
                moved.insert(row.id);
        }
    }
    return moved;
}

} // namespace fairteams
