#pragma once

#include "core/read/list/Signups.h"

namespace fairteams {

/// In a list without markers, leaves out the titles that blank lines set off: a first line that is unlike the names
/// below it, and "Class 7B" between two blocks.
void leaveOutSetOffTitles(const std::vector<MarkedLine>& lines, std::vector<Signup>& signups,
                          std::vector<LeftOutLine>& leftOut);

} // namespace fairteams
