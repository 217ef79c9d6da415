#pragma once

#include "core/cells/GoalColumns.h"
#include "core/model/Rules.h"

namespace fairteams {

/// Whom people name, in cells or in typed wishes.
struct NamedPeople {
    std::vector<People> byPerson; ///< By position in the roster: others who are present, each once.
    QStringList unmatched = {};   ///< Names that fit nobody, or several.
};

/// Names match as in rules. What someone absent wrote is not read.
NamedPeople readNames(const Roster& roster, const std::vector<GoalColumn>& columns,
                      const std::vector<Wish>& wishes = {});

/// All that counts for "A friend each".
NamedPeople friendsNamed(const Roster& roster, const SplitOptions& options);

/// "Not with" as a rule for each pair.
Rules notWithRules(const Roster& roster, const SplitOptions& options);

} // namespace fairteams
