#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Tr.h"
#include "ui/output/paint/Logo.h"
#include "ui/output/paint/NameRow.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/TeamLabel.h"

#include <QPainter>

#include <algorithm>
#include <memory>

namespace fairteams {

namespace {

/// Slips of one size in a grid, so that a stack of pages can be cut at once. Lengths are in points.
class SlipGrid
{
public:
    SlipGrid(const Handout& handout, const QRectF& body)
        : m_handout(handout)
        , m_routes(routesOf(handout))
        , m_body(body)
    {
        const int narrowSlips =
            std::max(1, static_cast<int>(body.width() / (handout.isAgenda() ? 1.45 * leastWidth : leastWidth)));
        m_columns = rounds() <= mostRoundsInAList ? narrowSlips : 1;
        const int lists = narrowSlips / m_columns;
        m_roundsAList = (rounds() + lists - 1) / lists;
        m_listWidth = body.width() / narrowSlips;
        m_rows = std::max(1, static_cast<int>(body.height() / contentHeight()));
    }

    int pageCount() const { return (count(m_routes) + slipsAPage() - 1) / slipsAPage(); }

    bool fitsThePage() const { return contentHeight() <= m_body.height(); }

    void paint(QPainter& painter, int page, const Letterhead& letterhead) const
    {
        const int first = page * slipsAPage();
        const int slips = std::min(slipsAPage(), count(m_routes) - first);
        for (int slip = 0; slip < slips; ++slip) {
            const QRectF box = boxOf(slip);
            paintSlip(painter, box, m_routes[first + slip], letterhead);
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
    static constexpr int mostRoundsInAList = 10;

    int rounds() const { return count(m_handout.rounds); }
    int slipsAPage() const { return m_rows * m_columns; }
    double contentHeight() const { return 2 * margin + titleHeight + nameHeight + m_roundsAList * roundHeight; }

    QRectF boxOf(int slip) const
    {
        const QSizeF size(m_body.width() / m_columns, m_body.height() / m_rows);
        const int row = slip / m_columns;
        return {m_body.topLeft() + QPointF(slip % m_columns * size.width(), row * size.height()), size};
    }

    void paintSlip(QPainter& painter, const QRectF& box, const Route& route, const Letterhead& letterhead) const
    {
        const double top = box.top() + (box.height() - contentHeight()) / 2 + margin;
        QRectF head(box.left() + side, top, box.width() - 2 * side, titleHeight + nameHeight);
        if (const double logo = paintLogo(painter, {head.right() - 38, top + 1, 38, 22}, letterhead.logo, paperInk());
            logo > 0)
            head.setRight(head.right() - logo - 4);
        paintText(painter, head.adjusted(0, 0, 0, -nameHeight), letterhead.title, {7.5, paperInk().muted});
        const QRectF name = head.adjusted(0, titleHeight, 0, 0);
        const bool agenda = m_handout.isAgenda();
        const double star = route.person.leader && !agenda ? 13 : 0;
        const double used = paintText(painter, name.adjusted(0, 0, -star, 0), route.person.name, {13, Qt::black, true});
        if (star > 0)
            paintLeaderStar(painter, {name.left() + used + 2, name.center().y()}, 13, paperInk());
        for (int round = 0; round < rounds(); ++round) {
            const int list = round / m_roundsAList;
            const QRectF line(name.left() + list * m_listWidth, name.bottom() + round % m_roundsAList * roundHeight,
                              m_listWidth - 2 * side, roundHeight);
            const bool leadsHere = agenda && leads(route, round);
            paintStop(painter, line, round, route.places[round], leadsHere ? 12 : 0);
            if (leadsHere)
                paintLeaderStar(painter, {line.right() - 10, line.center().y()}, 11, paperInk());
        }
    }

    bool leads(const Route& route, int round) const
    {
        const int place = route.places[round];
        return place >= 0 &&
               std::ranges::any_of(m_handout.rounds[round].teams[place].members, [&](const HandoutEntry& member) {
                   return member.leader && member.id == route.person.id;
               });
    }

    void paintStop(QPainter& painter, QRectF line, int round, int place, double starRoom) const
    {
        const double roundWidth = m_handout.isAgenda() ? 0.42 * line.width() : 44;
        if (rounds() > 1) {
            paintText(painter, {line.topLeft(), QSizeF(roundWidth - 6, line.height())}, m_handout.roundName(round),
                      {8.5, paperInk().muted});
            line.setLeft(line.left() + roundWidth);
        }
        paintTeamChip(painter, line.adjusted(0, 0, -starRoom, 0), labelOf(m_handout.rounds[round], place), 11,
                      paperInk());
    }

    Handout m_handout;
    std::vector<Route> m_routes;
    QRectF m_body;
    int m_columns = 1;
    int m_rows = 1;
    int m_roundsAList = 1;
    double m_listWidth = 0;
};

} // namespace

SheetPages slipPages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    const SheetOptions& options = input.options;
    const auto gridAt = [&](double scale) { return SlipGrid(handout, {body.topLeft() / scale, body.size() / scale}); };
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
