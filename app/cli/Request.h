#pragma once

#include "app/cli/Input.h"

namespace fairteams::cli {

/// The input with the flags' options over its own, their rules added and their absentees marked.
/// What is wrong with them goes to the flags' problems.
ActivityView requestedClass(Flags& flags, const Input& input);

People requestedAbsences(Flags& flags, const Roster& roster);

} // namespace fairteams::cli
