#pragma once

namespace fairteams {

/// Asks the system not to dim, lock or switch off the display, or takes that back. It ends with the program.
void keepDisplayAwake(bool awake);

} // namespace fairteams
