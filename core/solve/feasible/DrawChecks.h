#pragma once

#include "core/model/Note.h"
#include "core/objective/RoundProblem.h"
#include "core/objective/RuleGraph.h"
#include "core/objective/Sizes.h"

namespace fairteams {

/// The sizes to draw, or what must be mended first. A person's problem carries no line, as only an editor knows it.
Result<Sizes> checkBeforeDraw(const RoundProblem& problem);

/// Says that the search on the rules ended without an answer.
Problem undecidedProblem();

/// Names the rules that cannot all hold.
Problem clashProblem(const Constraints& clash, const Roster& roster, const Rules& rules, int teams);

/// Says that sizes differ. Where they are not those asked for, it blames rules only if that is `proven`.
std::optional<Note> sizeNote(const Split& split, const Sizes& asked, bool proven, const RoundProblem& problem);

} // namespace fairteams
