#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

class QMenu;

namespace fairteams {

/// Adds a submenu of the other saved classes, if there are any. Choosing one saves the people into it, with all that
/// is theirs, and takes them out of the open class. It asks first, since Undo does not reach the other class.
void addMoveToClass(QMenu& menu, Document* document, const People& people, const Surroundings& surroundings);

} // namespace fairteams
