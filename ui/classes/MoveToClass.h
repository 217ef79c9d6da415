#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

class QMenu;

namespace fairteams {

/// Adds a submenu of the other saved classes, if there are any. Choosing one saves the people into it, with all that
/// is theirs, and takes them out of the open class. Undo brings them back, and leaves the other class as it is.
void addMoveToClass(QMenu& menu, Document* document, const People& people, const Surroundings& surroundings);

} // namespace fairteams
