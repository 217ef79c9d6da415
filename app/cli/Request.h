#pragma once

#include "app/cli/Input.h"

namespace fairteams::cli {

/// Puts the flags' options over the activity's own, and adds their rules and wishes for it alone. What is wrong with
/// them goes to the flags' problems.
void applyRequest(Class& whole, ActivityId activity, Flags& flags, const Input& input);

/// The flag that gives rules of a kind; empty if there is none.
QString flagOf(RuleKind kind);

/// Those whom --absent names.
People requestedAbsences(Flags& flags, const Input& input);

} // namespace fairteams::cli
