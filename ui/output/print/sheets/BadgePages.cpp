#include "ui/output/print/sheets/SheetTypes.h"

#include "ui/output/paint/Logo.h"
#include "ui/output/paint/TeamLabel.h"
#include "ui/output/paint/TextFit.h"

#include "ui/output/print/sheets/StopLines.h"
#include <algorithm>
#include <memory>

namespace fairteams {

namespace {

// In points. Printers feed labels a millimetre or two off, so nothing comes near an edge.
constexpr double badgeSide = 4 * pointsAMillimetre;
constexpr double badgeRim = 3 * pointsAMillimetre;
constexpr double smallestRoute = 8;

enum class RouteDetail {
    Full,
    Brief, ///< Without colour words, and with a time or a number for each round.
    Bare,  ///< Without rooms too.
};

/// A person's teams, round by round, in as many columns as let them be largest.
class BadgeRoute
{
public:
    BadgeRoute(const std::vector<SlipStop>& stops, const QRectF& box, RouteDetail detail)
        : m_box(box)
    {
        for (const SlipStop& stop : stops) {
            TeamLabel team = labelOfStop(stop, true);
            QString name = withTime(stop.time, stop.title);
            if (detail != RouteDetail::Full && !name.isEmpty())
                name = stop.time.isNull() ? QString::number(count(m_stops) + 1) : withTime(stop.time, {});
            if (detail == RouteDetail::Bare || (detail == RouteDetail::Brief && stop.room.isEmpty()))
                team.bibWord.clear();
            m_roundWidth = std::max(m_roundWidth, name.isEmpty() ? 0 : textWidth(name) + 0.5);
            m_teamWidth = std::max(m_teamWidth, chipIndent + textWidth(team.name, true) +
                                                    (team.bibWord.isEmpty() ? 0 : 0.6 + textWidth(team.bibWord)));
            m_stops.emplace_back(name, team);
        }
        for (int columns = 1; columns <= count(m_stops); ++columns) {
            const int rows = (count(m_stops) + columns - 1) / columns;
            const double size =
                std::min({largest, box.height() / rows / pitch, box.width() / (columns * step() - gap)});
            if (size > m_size)
                std::tie(m_size, m_rows, m_columns) = std::tie(size, rows, columns);
        }
    }

    double size() const { return m_size; }

    void paint(QPainter& painter) const
    {
        const QPointF corner = m_box.center() - QPointF(m_columns * step() - gap, m_rows * pitch) * m_size / 2;
        for (int stop = 0; stop < count(m_stops); ++stop) {
            const int column = stop / m_rows;
            const QRectF line(corner + QPointF(column * step(), stop % m_rows * pitch) * m_size,
                              QSizeF(step() - gap, pitch) * m_size);
            const auto& [name, team] = m_stops[stop];
            paintText(painter, line, name, {m_size, paperInk().muted});
            // The room has the full size here, where a chip would set it smaller.
            paintTeamChip(painter, line.adjusted(m_roundWidth * m_size, 0, gap * m_size, 0), {team.name, {}, team.bib},
                          m_size, paperInk());
            const double used = m_roundWidth + chipIndent + textWidth(team.name, true) + 0.5;
            paintText(painter, line.adjusted(used * m_size, 0, gap * m_size, 0), team.bibWord,
                      {m_size, paperInk().muted});
        }
    }

private:
    static constexpr double largest = 14;
    // In ems.
    static constexpr double chipIndent = 1.1;
    static constexpr double pitch = 1.25;
    static constexpr double gap = 0.9;

    double step() const { return m_roundWidth + m_teamWidth + gap; }

    std::vector<std::pair<QString, TeamLabel>> m_stops;
    QRectF m_box;
    double m_roundWidth = 0;
    double m_teamWidth = 0;
    double m_size = 0;
    int m_rows = 1;
    int m_columns = 1;
};

void paintBadgeName(QPainter& painter, const QRectF& box, const HandoutEntry& person)
{
    const double details = person.details.isEmpty() ? 0 : 0.3 * box.height();
    paintText(painter, box.adjusted(0, 0, 0, -details), person.name, {24, Qt::black, true, Qt::AlignHCenter});
    paintText(painter, box.adjusted(0, box.height() - details, 0, 0), person.details,
              {12, paperInk().muted, false, Qt::AlignHCenter});
}

/// How all badges of a print are set.
struct BadgeStyle {
    RouteDetail detail = RouteDetail::Bare;
    double nameShare = 0.33; ///< Of the height.

    QRectF routeBox(const QRectF& inner) const { return inner.adjusted(0, nameShare * inner.height() + 3, 0, 0); }
};

QRectF insideOf(const QRectF& label)
{
    return label.adjusted(badgeSide, badgeRim, -badgeSide, -badgeRim);
}

/// The fullest with which every route is large enough to read.
BadgeStyle readableStyle(const std::vector<Slip>& slips, const QRectF& inner)
{
    for (const RouteDetail detail : {RouteDetail::Full, RouteDetail::Brief, RouteDetail::Bare}) {
        for (const BadgeStyle style : {BadgeStyle{detail, 0.5}, BadgeStyle{detail}}) {
            const auto isReadable = [&](const Slip& slip) {
                return BadgeRoute(stopsOnBadge(slip), style.routeBox(inner), detail).size() >= smallestRoute;
            };
            if (std::ranges::all_of(slips, isReadable))
                return style;
        }
    }
    return {};
}

/// Where not even a bare route is readable, its last stops are left to the slip.
BadgeRoute readableRoute(std::vector<SlipStop> stops, const QRectF& box, RouteDetail detail)
{
    while (stops.size() > 2 && BadgeRoute(stops, box, detail).size() < smallestRoute) {
        stops.pop_back();
        stops.back() = {.team = QStringLiteral("…")};
    }
    return {stops, box, detail};
}

/// The name and the logo stand above a rule, and the route below it.
void paintBadge(QPainter& painter, const QRectF& label, const Slip& slip, const QImage& logo,
                std::optional<BadgeStyle> style)
{
    const QRectF inner = insideOf(label);
    const bool withRoute = style.has_value();
    const double rule = inner.top() + (style ? style->nameShare : 0.5) * inner.height();
    QRectF upper(inner.topLeft(), QPointF(inner.right(), rule - 3));
    const QRectF logoBox = withRoute ? upper : inner.adjusted(0, inner.height() / 2 + 4, 0, 0);
    const double logoWidth = paintLogo(painter, logoBox.adjusted(0.8 * logoBox.width(), 4, 0, -4), logo, paperInk());
    if (withRoute && logoWidth > 0)
        upper.setRight(upper.right() - logoWidth - 6);
    paintBadgeName(painter, upper, slip.person);
    paintHairline(painter, {inner.left(), rule}, {inner.right(), rule}, paperInk().muted, 0.7);
    if (style)
        readableRoute(stopsOnBadge(slip), style->routeBox(inner), style->detail).paint(painter);
}

} // namespace

SheetPages badgePages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const SheetOptions& options = input.options;
    const auto routes =
        std::make_shared<const std::vector<Slip>>(slipsOf(handout, routesOf(handout, Listed::EveryoneHere)));
    const LabelSheet labels = options.labels;
    const std::optional<BadgeStyle> style =
        options.routeOnBadges ? std::optional(readableStyle(*routes, insideOf(labels.label(0)))) : std::nullopt;
    SheetPages pages;
    // `first` is the route on a page's first label, and below 0 where that label is used up.
    for (int first = -std::clamp(options.firstLabel, 0, labels.labelCount() - 1); std::max(first, 0) < count(*routes);
         first += labels.labelCount()) {
        const auto paint = [=](QPainter& painter, const Letterhead& letterhead) {
            for (int at = std::max(first, 0); at < std::min(first + labels.labelCount(), count(*routes)); ++at)
                paintBadge(painter, labels.label(at - first), (*routes)[at], letterhead.logo, style);
        };
        pages.push_back({{}, paint});
    }
    return pages;
}

} // namespace fairteams
