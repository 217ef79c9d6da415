#pragma once

#include <QSize>

#include <optional>
#include <span>

namespace fairteams {

class TeamCard;

struct CardRoom {
    QSize size;
    int bannerHeight = 0; ///< At the foot, where a message may come to float.
    int scrollBarWidth = 0;
};

struct CardLayout {
    int columns = 1;
    int rowPadding = 0; ///< What a row has beyond the height of its text.
};

/// The roomiest layout that shows all cards at once, clear of the banner if that can be; else one that scrolls.
/// `current` stays for as long as the cards fit with it.
CardLayout chooseLayout(std::span<TeamCard* const> cards, const CardRoom& room, std::optional<CardLayout> current);

/// Gives the size of the sheet that they lie on.
QSize placeCards(std::span<TeamCard* const> cards, const CardRoom& room, CardLayout layout);

} // namespace fairteams
