#pragma once

namespace fairteams {

enum class Theme { System, Light, Dark };

/// Gives the whole program its style and palette.
void applyTheme(Theme theme);

} // namespace fairteams
