#pragma once

#include "core/model/ActivityView.h"
#include <optional>

namespace fairteams {

/// Another team for a latecomer who is the only girl or boy in theirs.
struct LatecomerHint {
    int team = 0;
    PersonId inExchange = PersonId::None; ///< Who takes their place, where a move alone would make the sizes uneven.
};

/// The fairest that gives them company, keeps the rules and leaves nobody else alone. None if they have company.
std::optional<LatecomerHint> latecomerHint(const ActivityView& data, int round, PersonId latecomer);

} // namespace fairteams
