#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/NameRow.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/TeamLabel.h"
#include "ui/widgets/Look.h"

#include <algorithm>
#include <memory>
#include <numeric>

namespace fairteams {

namespace {

// In points.
constexpr double staffNoticeHeight = 28;
constexpr double smallestSubstituteSize = 8.5;
constexpr double usualSubstituteSize = 10;
constexpr double largestSubstituteSize = 13;

/// A piece of the sheet that is never cut across pages. It paints itself into a box of its height.
struct SubstituteStrip {
    double height = 0;
    std::function<void(QPainter&, const QRectF&)> paint;
    bool inRegister = false;
    bool opensRegister = false;
};

using SubstituteStrips = std::vector<SubstituteStrip>;

/// A heading and the strip that it stays with.
SubstituteStrip joined(const SubstituteStrip& upper, const SubstituteStrip& lower)
{
    const auto paint = [=](QPainter& painter, const QRectF& box) {
        upper.paint(painter, box.adjusted(0, 0, 0, -lower.height));
        lower.paint(painter, box.adjusted(0, upper.height, 0, 0));
    };
    return {upper.height + lower.height, paint, lower.inRegister, upper.opensRegister};
}

/// Sets the parts of a cover sheet at one size of text.
class SubstituteLayout
{
public:
    SubstituteLayout(const SubstituteSheet& sheet, const QSizeF& room, double size)
        : m_room(room)
        , m_size(size)
    {
        shareWidth(sheet);
        m_headings = headingsStrip(sheet.headings);
        addSection(Tr::tr("Instructions"),
                   sheet.instructions.isEmpty() ? QStringList() : QStringList{sheet.instructions});
        addSection(Tr::tr("Keep apart"), sheet.apart);
        for (const SubstituteGroup& group : sheet.groups) {
            const SubstituteStrip first = joined(groupStrip(group), rowStrip(group.rows.front()));
            m_strips.push_back(&group == &sheet.groups.front() ? joined(m_headings, first) : first);
            for (int row = 1; row < count(group.rows); ++row)
                m_strips.push_back(rowStrip(group.rows[row]));
        }
    }

    /// Each page of the register begins with its headings.
    std::vector<SubstituteStrips> pages() const
    {
        std::vector<SubstituteStrips> result;
        double used = 0;
        for (const SubstituteStrip& strip : m_strips) {
            const bool turns = result.empty() || used + strip.height > m_room.height();
            if (turns)
                result.emplace_back();
            result.back().push_back(turns && strip.inRegister && !strip.opensRegister ? joined(m_headings, strip)
                                                                                      : strip);
            used = (turns ? 0 : used) + result.back().back().height;
        }
        return result;
    }

private:
    double tickWidth() const { return 1.6 * m_size; }

    double heightOf(const QString& text, double width) const
    {
        const double needed = settingOf(text, {width, m_room.height() / 2}, {m_size}).height;
        return std::max(needed, 1.2 * m_size) + 0.4 * m_size;
    }

    /// Each column gets a share by its longest text, the names first.
    void shareWidth(const SubstituteSheet& sheet)
    {
        constexpr double widest = 22;
        std::vector<double> ems{6};
        for (const QString& heading : sheet.headings)
            ems.push_back(std::clamp(textWidth(heading, true), 3.0, 8.0));
        for (const SubstituteGroup& group : sheet.groups) {
            for (const SubstituteRow& row : group.rows) {
                ems[0] = std::clamp(textWidth(row.name, true) + 1, ems[0], widest);
                for (int cell = 0; cell < count(row.cells); ++cell)
                    ems[cell + 1] = std::clamp(textWidth(row.cells[cell]), ems[cell + 1], widest);
            }
        }
        const double em = (m_room.width() - tickWidth()) / std::accumulate(ems.begin(), ems.end(), double(ems.size()));
        double left = tickWidth();
        for (const double share : ems) {
            m_columns.emplace_back(left, share * em);
            left += (share + 1) * em;
        }
    }

    using Span = std::pair<double, double>; ///< The left end and the width of a column.

    static QRectF cellIn(const QRectF& row, const Span& column)
    {
        return {row.left() + column.first, row.top(), column.second, row.height()};
    }

    void addSection(const QString& heading, const QStringList& texts)
    {
        const double size = m_size;
        const SubstituteStrip head{
            2.2 * size, [=](QPainter& painter, const QRectF& box) {
                paintText(painter, box.adjusted(0, 0.6 * size, 0, 0), heading, {1.1 * size, Qt::black, true});
            }};
        for (const QString& text : texts) {
            const SubstituteStrip line{heightOf(text, m_room.width()), [=](QPainter& painter, const QRectF& box) {
                                           paintText(painter, box, text, {size, Qt::black});
                                       }};
            m_strips.push_back(&text == &texts.front() ? joined(head, line) : line);
        }
    }

    SubstituteStrip headingsStrip(const QStringList& headings) const
    {
        const auto paint = [columns = m_columns, texts = QStringList{Tr::tr("Register")} + headings,
                            size = m_size](QPainter& painter, const QRectF& box) {
            const QRectF row = box.adjusted(0, 0.8 * size, 0, 0);
            paintText(painter, row, texts.front(), {1.1 * size, Qt::black, true});
            for (int column = 1; column < count(texts); ++column)
                paintText(painter, cellIn(row, columns[column]), texts[column], {0.9 * size, paperInk().muted, true});
        };
        return {2.6 * m_size, paint, true, true};
    }

    SubstituteStrip groupStrip(const SubstituteGroup& group) const
    {
        const auto paint = [label = TeamLabel{group.name, group.words, group.bib}, size = m_size](QPainter& painter,
                                                                                                  const QRectF& box) {
            const QRectF band = box.adjusted(0, 0.3 * size, 0, 0);
            paintRoundBox(painter, band, 2, blend(Qt::white, Qt::black, 0.07));
            paintTeamChip(painter, band.adjusted(0.6 * size, 0, 0, 0), label, size, paperInk());
        };
        return {1.9 * m_size, paint, true};
    }

    SubstituteStrip rowStrip(const SubstituteRow& row) const
    {
        const NameRow name{
            PersonId::None, row.name, row.leader, {}, textWidth(row.name, row.leader) + (row.leader ? 1 : 0)};
        double height = std::max(1.6, rowHeightFor(name.width, m_columns[0].second / m_size)) * m_size;
        for (int cell = 0; cell < count(row.cells); ++cell)
            height = std::max(height, heightOf(row.cells[cell], m_columns[cell + 1].second));
        const auto paint = [name, cells = row.cells, columns = m_columns, size = m_size](QPainter& painter,
                                                                                         const QRectF& box) {
            const Ink ink = paperInk();
            paintBoxToTick(painter, {box.left() + 1, box.center().y()}, size, ink);
            paintNameRow(painter, cellIn(box, columns[0]), name, size, ink);
            for (int cell = 0; cell < count(cells); ++cell)
                paintText(painter, cellIn(box, columns[cell + 1]), cells[cell], {size, ink.text});
            paintHairline(painter, box.bottomLeft(), box.bottomRight(), ink.line, 0.4);
        };
        return {height, paint, true};
    }

    QSizeF m_room;
    double m_size;
    std::vector<Span> m_columns; ///< The names, and then one for each heading.
    SubstituteStrip m_headings;
    SubstituteStrips m_strips;
};

void paintSubstitutePage(QPainter& painter, const QRectF& body, const SubstituteStrips& strips)
{
    const QRectF notice(body.topLeft(), QSizeF(body.width(), staffNoticeHeight - 6));
    paintRoundBox(painter, notice, 3, {}, Qt::black, 1.2);
    paintText(painter, notice.adjusted(8, 0, -8, 0), Tr::tr("For staff only. Do not hand out or display."),
              {12, Qt::black, true, Qt::AlignHCenter});
    double top = body.top() + staffNoticeHeight;
    for (const SubstituteStrip& strip : strips) {
        strip.paint(painter, {body.left(), top, body.width(), strip.height});
        top += strip.height;
    }
}

} // namespace

SheetPages substitutePages(const SheetInput& input)
{
    const SubstituteSheet& sheet = input.forSubstitute;
    const QRectF& body = input.body;
    int people = 0;
    for (const SubstituteGroup& group : sheet.groups)
        people += count(group.rows);
    const auto pagesAt = [&](double size) {
        return SubstituteLayout(sheet, body.size() - QSizeF(0, staffNoticeHeight), size).pages();
    };
    const auto fitsOnePage = [&](double size) { return pagesAt(size).size() <= 1; };
    const bool onePage = people <= peopleOnOneSheet && fitsOnePage(smallestSubstituteSize);
    const double textSize =
        onePage ? largestWhere(smallestSubstituteSize, largestSubstituteSize, fitsOnePage) : usualSubstituteSize;
    SheetPages pages;
    for (const SubstituteStrips& strips : pagesAt(textSize)) {
        pages.push_back({dotted({Tr::tr("Cover sheet"), peopleCaption(people)}),
                         [=](QPainter& painter, const Letterhead&) { paintSubstitutePage(painter, body, strips); }});
    }
    return pages;
}

} // namespace fairteams
