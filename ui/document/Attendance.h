#pragma once

#include "ui/document/Document.h"

namespace fairteams {

/// Marks people as absent or here, and notes the day, in one undo step. Every change of attendance goes through it.
void setAbsent(Document& document, const People& people, bool absent, QDate today);

} // namespace fairteams
