#pragma once

#include "app/cli/Input.h"

namespace fairteams::cli {

/// What a command prints. Nothing is printed until it has succeeded.
struct Reply {
    QByteArray output;
    QStringList warnings = {};
};

Result<Reply> runRead(const Flags& flags, const Input& input);

Result<Reply> runSplit(Flags& flags, const Input& input);

} // namespace fairteams::cli
