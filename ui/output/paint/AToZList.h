#pragma once

#include "ui/output/paint/NameRow.h"
#include "ui/output/paint/NameSizes.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/TeamLabel.h"

#include <span>

namespace fairteams {

/// Everyone from A to Z with their team in some rounds, in columns over one or more pages.
class AToZList
{
public:
    struct Entry {
        NameRow person;
        std::vector<int> places; ///< For each round shown.
    };

    /// `routes` are the handout's. It shows so many of the first `rounds`, and those who take part in none of them are
    /// left out.
    AToZList(const Handout& handout, const std::vector<Route>& routes, int rounds, const QRectF& area,
             const NameSizes& sizes, TextWidths& widths, bool tickBoxes = false);

    /// How many rounds fit beside the names at this size.
    static int roundsThatFit(const Handout& handout, double width, double size);

    int pageCount() const { return std::max(1, (count(m_columns) + m_columnsAPage - 1) / m_columnsAPage); }
    std::span<const Entry> entriesOn(int page) const;
    /// The team of an entry in the nth round shown.
    const TeamLabel& teamOf(const Entry& entry, int nth) const
    {
        return m_labels[nth][entry.places[nth] - sidelinePlace];
    }

    void paint(QPainter& painter, int page, const Ink& ink) const;

private:
    void arrange(const NameSizes& sizes);
    void spreadRows();
    double widthLimit(int columnsAPage) const;
    double columnWidth(int columnsAPage, double size) const;
    /// Of all in a row but the name, in ems.
    double besideName() const;
    double headHeight() const;
    double entryHeight(const Entry& entry, double columnWidth, double size) const;
    std::vector<ItemRange> columnsFor(int columnsAPage, double size, double height) const;
    int pagesFor(int columnsAPage, double size, double height) const;
    QRectF teamCell(const QRectF& row, int nth) const;
    void paintHead(QPainter& painter, const QRectF& head, const Ink& ink) const;
    void paintColumn(QPainter& painter, double left, const ItemRange& entries, const Ink& ink) const;

    std::vector<Entry> m_entries;
    int m_rounds;
    QStringList m_headings;                       ///< By round shown.
    std::vector<std::vector<TeamLabel>> m_labels; ///< By round shown and place, from sidelinePlace on.
    bool m_headed;                                ///< Whether columns name their rounds.
    QRectF m_area;
    double m_tickWidth; ///< In ems; 0 without boxes to tick.
    double m_nameWidth = 0;
    double m_chipWidth = 0;
    double m_size = 0;
    double m_airiness = 1; ///< By how much rows are spread to fill the page.
    int m_columnsAPage = 1;
    std::vector<ItemRange> m_columns;
};

} // namespace fairteams
