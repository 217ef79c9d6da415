#pragma once

#include "core/view/Handout.h"

namespace fairteams {

/// All rounds as plain text that pastes cleanly into a chat: no name in it calls @everyone or @here.
QString chatText(const Handout& handout);

/// The same, with the balance on the "Spread" line that scripts know.
QString commandLineText(Handout handout);

/// The same as HTML, to lie beside it on the clipboard. Each team is a column of a table.
QString chatHtml(const Handout& handout);

} // namespace fairteams
