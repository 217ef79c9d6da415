#pragma once

#include "ui/output/paint/NameRow.h"
#include "ui/output/paint/TeamLabel.h"

#include <set>

namespace fairteams {

/// A team as it is painted on a sheet or slide.
struct PaintedCard {
    TeamLabel label; ///< Without a name, the card has no header.
    std::vector<NameRow> rows;
    QString footer = {};
    int headingLines = 1; ///< The same on all cards of a grid.
};

/// How a card is set.
struct CardSetting {
    int columns = 1;
    double size = 0;         ///< Of the names.
    double headingWidth = 1; ///< The widest among the cards, in ems, so that all headings share one size.
};

PaintedCard cardOf(const TeamLabel& label, const std::vector<HandoutEntry>& members, TextWidths& widths);

/// A card for each team, for the bench, and for those who do not play, if there are any.
std::vector<PaintedCard> cardsOf(const HandoutRound& round, TextWidths& widths);

/// The width of a card around columns of names, in ems.
double cardWidthAround(double nameWidth, int columns);

/// The least width of a card for its header and footer, in ems.
double cardFrameWidth(const PaintedCard& card);

double cardHeight(const PaintedCard& card, double width, const CardSetting& setting);

/// Paints a card that is at least cardHeight high. Rows are spread by `airiness`, from 1. A card whose people are
/// `concealed` shows a question mark.
void paintCard(QPainter& painter, const QRectF& box, const PaintedCard& card, const CardSetting& setting,
               double airiness, const Ink& ink, const std::set<PersonId>& concealed);

} // namespace fairteams
