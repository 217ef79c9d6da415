#pragma once

#include "app/cli/Input.h"

namespace fairteams::cli {

/// What is left to print once a command has succeeded.
struct Reply {
    QByteArray output;
    QStringList warnings = {};
};

Result<Reply> runRead(const Flags& flags, const Input& input);

Result<Reply> runActivity(Flags& flags, const Input& input);
Result<Reply> runSplit(Flags& flags, const Input& input);

} // namespace fairteams::cli
