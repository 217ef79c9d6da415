#pragma once

#include "core/view/Handout.h"

namespace fairteams {

/// Where someone is in one round, or in a break.
struct SlipStop {
    QTime time = {};
    QString title = {}; ///< "Café 2" or "Round 2"; empty where there is only one round.
    QString room = {};
    QString team = {}; ///< Or "Bench". Empty in a break.
    std::optional<Bib> bib = {};
    QString note = {}; ///< "with Ava" in a pair, and "Host".
    bool isBreak = false;
};

/// All that a person's slip says. A badge and a block of the A-Z list say part of it.
struct Slip {
    HandoutEntry person;
    std::vector<SlipStop> stops; ///< Without the rounds in which they have no place.
};

/// In the order of the routes, for the handout's recipients.
std::vector<Slip> slipsOf(const Handout& handout, const std::vector<Route>& routes);

/// A badge has no room for breaks and notes.
std::vector<SlipStop> stopsOnBadge(const Slip& slip);

} // namespace fairteams
