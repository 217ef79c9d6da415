#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Tr.h"
#include "ui/output/paint/Logo.h"
#include "ui/output/paint/NameRow.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/TeamLabel.h"

#include <QPainter>

#include "core/base/Names.h"
#include "ui/output/print/sheets/StopLines.h"
#include <algorithm>
#include <memory>

namespace fairteams {

namespace {

/// Slips of one size in a grid, so that a stack of pages can be cut at once. Lengths are in points.
class SlipGrid
{
public:
    SlipGrid(std::vector<Slip> slips, bool isDay, const QRectF& body)
        : m_slips(std::move(slips))
        , m_isDay(isDay)
        , m_body(body)
    {
        int stops = 1;
        TextWidths widths;
        for (const Slip& slip : m_slips) {
            stops = std::max(stops, count(slip.stops));
            for (const SlipStop& stop : slip.stops) {
                m_titleWidth = std::max(m_titleWidth, titleSize * widths.of(withTime(stop.time, stop.title)));
                m_noteWidth = std::max(m_noteWidth, std::min(noteSize * widths.of(stop.note), widestNote));
            }
        }
        const double width = isDay ? leastDayWidth : leastWidth + m_noteWidth + std::max(0.0, m_titleWidth - 44);
        const int narrowSlips = std::max(1, static_cast<int>(body.width() / width));
        m_columns = stops <= mostRoundsInAList ? narrowSlips : 1;
        const int lists = narrowSlips / m_columns;
        m_roundsAList = (stops + lists - 1) / lists;
        m_listWidth = body.width() / narrowSlips;
        m_stopHeight = std::min(isDay ? dayStopHeight : roundHeight,
                                (body.height() - 2 * margin - titleHeight - nameHeight) / m_roundsAList);
        m_rows = std::max(1, static_cast<int>(body.height() / contentHeight()));
    }

    int pageCount() const { return (count(m_slips) + slipsAPage() - 1) / slipsAPage(); }

    bool fitsThePage() const { return m_stopHeight >= (m_isDay ? dayStopHeight : roundHeight); }

    void paint(QPainter& painter, int page, const Letterhead& letterhead) const
    {
        const int first = page * slipsAPage();
        const int slips = std::min(slipsAPage(), count(m_slips) - first);
        for (int slip = 0; slip < slips; ++slip) {
            const QRectF box = boxOf(slip);
            paintSlip(painter, box, m_slips[first + slip], letterhead);
            painter.setPen(QPen(paperInk().muted, 0.5, Qt::DashLine, Qt::FlatCap));
            painter.drawLines(
                QList<QLineF>{{box.bottomLeft(), box.bottomRight()}, {box.topRight(), box.bottomRight()}});
            if (slip < m_columns)
                painter.drawLine(box.topLeft(), box.topRight());
            if (slip % m_columns == 0)
                painter.drawLine(box.topLeft(), box.bottomLeft());
        }
    }

private:
    static constexpr double leastWidth = 168;
    static constexpr double side = 11;
    static constexpr double margin = 5;
    static constexpr double titleHeight = 10;
    static constexpr double nameHeight = 22;
    static constexpr double roundHeight = 17;
    static constexpr double leastDayWidth = 240;
    static constexpr double dayStopHeight = 26;
    static constexpr double timeWidth = 30;
    static constexpr double titleSize = 8.5;
    static constexpr double noteSize = 9;
    static constexpr double widestNote = 90;
    static constexpr int mostRoundsInAList = 10;

    int slipsAPage() const { return m_rows * m_columns; }
    double contentHeight() const { return 2 * margin + titleHeight + nameHeight + m_roundsAList * m_stopHeight; }

    QRectF boxOf(int slip) const
    {
        const QSizeF size(m_body.width() / m_columns, m_body.height() / m_rows);
        const int row = slip / m_columns;
        return {m_body.topLeft() + QPointF(slip % m_columns * size.width(), row * size.height()), size};
    }

    void paintSlip(QPainter& painter, const QRectF& box, const Slip& slip, const Letterhead& letterhead) const
    {
        const double top = box.top() + (box.height() - contentHeight()) / 2 + margin;
        QRectF head(box.left() + side, top, box.width() - 2 * side, titleHeight + nameHeight);
        if (const double logo = paintLogo(painter, {head.right() - 38, top + 1, 38, 22}, letterhead.logo, paperInk());
            logo > 0)
            head.setRight(head.right() - logo - 4);
        paintText(painter, head.adjusted(0, 0, 0, -nameHeight), letterhead.title, {7.5, paperInk().muted});
        const QRectF name = head.adjusted(0, titleHeight, 0, 0);
        paintText(painter, name, slip.person.name, {13, Qt::black, true});
        for (int at = 0; at < count(slip.stops); ++at) {
            const int list = at / m_roundsAList;
            const QRectF line(name.left() + list * m_listWidth, name.bottom() + at % m_roundsAList * m_stopHeight,
                              m_listWidth - 2 * side, m_stopHeight);
            if (m_isDay)
                paintDayStop(painter, line, slip.stops[at]);
            else
                paintRoundStop(painter, line, slip.stops[at]);
        }
    }

    /// The time stands beside two lines: what and where, and then the team.
    static void paintDayStop(QPainter& painter, const QRectF& box, const SlipStop& stop)
    {
        const Ink ink = paperInk();
        paintHairline(painter, box.topLeft(), box.topRight(), ink.line, 0.4);
        const QRectF upper = stop.isBreak ? box : box.adjusted(0, 1, 0, -0.56 * box.height());
        paintText(painter, {upper.topLeft(), QSizeF(timeWidth, upper.height())}, withTime(stop.time, {}),
                  {titleSize, ink.text, true});
        paintText(painter, upper.adjusted(timeWidth, 0, 0, 0), dotted({stop.title, stop.room}), {titleSize, ink.text});
        if (stop.isBreak)
            return;
        QRectF lower(QPointF(box.left() + timeWidth, upper.bottom()), box.bottomRight());
        const TeamLabel team = labelOfStop(stop, false);
        const double teamWidth = std::max(0.45 * lower.width(), lower.width() - noteSize * textWidth(stop.note) - 2);
        paintTeamChip(painter, {lower.topLeft(), QSizeF(teamWidth, lower.height())}, team, 10.5, ink);
        paintText(painter, lower.adjusted(teamWidth, 0, 0, 0), stop.note, {noteSize, ink.text, false, Qt::AlignRight});
    }

    void paintRoundStop(QPainter& painter, const QRectF& line, const SlipStop& stop) const
    {
        const double title = m_titleWidth > 0 ? m_titleWidth + 8 : 0;
        paintText(painter, line, withTime(stop.time, stop.title), {titleSize, paperInk().muted});
        paintTeamChip(painter, line.adjusted(title, 0, -m_noteWidth, 0), labelOfStop(stop, true), 11, paperInk());
        paintText(painter, line.adjusted(line.width() - m_noteWidth, 0, 0, 0), stop.note,
                  {noteSize, paperInk().text, false, Qt::AlignRight});
    }

    std::vector<Slip> m_slips;
    bool m_isDay;
    QRectF m_body;
    int m_columns = 1;
    int m_rows = 1;
    int m_roundsAList = 1;
    double m_listWidth = 0;
    double m_stopHeight = 0;
    double m_titleWidth = 0;
    double m_noteWidth = 0;
};

} // namespace

SheetPages slipPages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    const SheetOptions& options = input.options;
    const std::vector<Slip> slips = slipsOf(handout, routesOf(handout));
    const auto gridAt = [&](double scale) {
        return SlipGrid(slips, handout.isAgenda(), {body.topLeft() / scale, body.size() / scale});
    };
    const double scale =
        options.largeSlips ? largestWhere(1, 1.5, [&](double by) { return gridAt(by).fitsThePage(); }) : 1;
    const auto grid = std::make_shared<const SlipGrid>(gridAt(scale));
    SheetPages pages;
    pages.reserve(grid->pageCount());
    for (int page = 0; page < grid->pageCount(); ++page) {
        const auto paint = [=](QPainter& painter, const Letterhead& letterhead) {
            painter.scale(scale, scale);
            grid->paint(painter, page, letterhead);
        };
        pages.push_back({Tr::tr("Cut along the lines."), paint});
    }
    return pages;
}

} // namespace fairteams
