#pragma once

#include "ui/output/paint/NameSizes.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/PaintedCard.h"

#include <span>

namespace fairteams {

/// Cards in rows over one or more pages. A card is continued on another page only if it is longer than one.
class CardGrid
{
public:
    CardGrid(std::vector<PaintedCard> cards, const QRectF& area, const NameSizes& sizes);

    int pageCount() const { return std::max(1, count(m_pages)); }
    double nameSize() const { return m_shape.card.size; }
    std::span<const PaintedCard> cardsOn(int page) const;
    /// Where the cards of a page end, on paper.
    double bottomOf(int page) const;

    /// With solid ink the cards stand in the middle of the area, else at its top.
    void paint(QPainter& painter, int page, const Ink& ink, const std::set<PersonId>& concealed = {}) const;

private:
    struct Shape {
        int columns = 1;
        CardSetting card;
    };

    void measure();
    void continueLongCards(double size);
    int fewestPages(double size) const;
    Shape bestShape(double smallest, double largest, int pages) const;
    double widthLimit(int columns, int cardColumns) const;
    double cardWidth(const Shape& shape) const;
    std::vector<double> rowHeights(const Shape& shape) const;
    int pagesNeeded(const Shape& shape) const;
    double plainHeight(int page) const;
    double airiness() const;

    std::vector<PaintedCard> m_cards;
    QRectF m_area;
    double m_mostAir;
    double m_nameWidth = 0;
    double m_frameWidth = 0;
    int m_longestCard = 1;
    Shape m_shape;
    std::vector<double> m_rowHeights;
    std::vector<ItemRange> m_pages; ///< Of rows of cards.
};

} // namespace fairteams
