#pragma once

#include "core/read/list/Signups.h"

namespace fairteams {

/// A thumb that points up counts as a tick, and one that points down as a cross.
bool hasTick(const QString& text);
bool hasCross(const QString& text);

/// Takes ticks and crosses out of the names. Whoever has a cross is absent, unless everyone has one.
void readTicks(std::vector<Signup>& signups);

/// Where most lines end in an answer, as "Ava: yes" does, takes it off and marks as absent those who do not say yes.
void readAnswers(std::vector<Signup>& signups);

} // namespace fairteams
