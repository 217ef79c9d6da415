#pragma once

#include "app/cli/Input.h"
#include "core/cells/NameIndex.h"

namespace fairteams::cli {

/// Reads --mix, --same and the other goals. The flags of one kind replace a class file's goals of that kind.
void applyGoals(SplitOptions& options, Flags& flags, const Input& input, const NameIndex& index);

/// About goals that will not do what they seem to ask for.
QStringList goalWarnings(const Flags& flags, const ActivityView& data);

} // namespace fairteams::cli
