#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// How the backup of a class differs from the one here, in short sentences. They quote no cell and no rule.
QStringList differencesOf(const Class& here, const Class& backup);

} // namespace fairteams
