#pragma once

#include "core/edit/Loss.h"
#include "core/view/Audience.h"

namespace fairteams {

/// The question before an edit that loses something: a line for each loss. For pupils it names no person and no column.
QString lossQuestion(const std::vector<Loss>& losses, Audience audience);

} // namespace fairteams
