#pragma once

#include "core/model/Roster.h"

#include <functional>

class QMenu;
class QWidget;

namespace fairteams {

/// Makes the menu of these people, which deletes itself when it closes.
using PersonMenuMaker = std::function<QMenu*(const People& people, QWidget* parent)>;

} // namespace fairteams
