#pragma once

#include "app/cli/Input.h"
#include "core/read/rules/NameIndex.h"

namespace fairteams::cli {

/// Reads --mix, --same and the other goals. The flags of one kind replace a class file's goals of that kind.
void applyGoals(ClassData& data, Flags& flags, const Input& input, const NameIndex& index);

/// About goals that will not do what they seem to ask for.
QStringList goalWarnings(const Flags& flags, const ClassData& data);

} // namespace fairteams::cli
