#pragma once

namespace fairteams {

/// A short tone, on Windows whatever the sound scheme says.
void beep();

} // namespace fairteams
