#include "ui/output/print/sheets/SheetTypes.h"

#include "ui/output/paint/Logo.h"
#include "ui/output/paint/TeamLabel.h"
#include "ui/output/paint/TextFit.h"

#include <algorithm>
#include <memory>

namespace fairteams {

namespace {

// In points. Printers feed labels a millimetre or two off, so nothing comes near an edge.
constexpr double badgeSide = 4 * pointsAMillimetre;
constexpr double badgeRim = 3 * pointsAMillimetre;
constexpr double smallestFullRoute = 7.5;

/// A person's teams, round by round, in as many columns as let them be largest.
class BadgeRoute
{
public:
    /// A brief route has no colour words, and only numbers for its rounds.
    BadgeRoute(const Handout& handout, const Route& route, const QRectF& box, bool brief)
        : m_box(box)
    {
        for (int round = 0; round < count(handout.rounds); ++round) {
            const HandoutRound& shown = handout.rounds[round];
            TeamLabel team = labelOf(shown, route.places[round]);
            if (brief && route.places[round] >= 0 && shown.teams[route.places[round]].room.isEmpty())
                team.bibWord.clear();
            QString name = brief ? QString::number(round + 1) : handout.roundName(round);
            if (handout.isAgenda() || handout.rounds.size() == 1)
                name = handout.isAgenda() ? handout.roundName(round) : QString();
            m_roundWidth = std::max(m_roundWidth, name.isEmpty() ? 0 : textWidth(name) * roundSize + 0.4);
            m_teamWidth = std::max(m_teamWidth, teamChipWidth(team));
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
            paintText(painter, line, m_stops[stop].first, {roundSize * m_size, paperInk().muted});
            paintTeamChip(painter, line.adjusted(m_roundWidth * m_size, 0, 0, 0), m_stops[stop].second, m_size,
                          paperInk());
        }
    }

private:
    static constexpr double largest = 16;
    // In ems.
    static constexpr double roundSize = 0.8;
    static constexpr double pitch = 1.3;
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

/// The name stands above a rule through the middle of the label, and the route and the logo below it.
void paintBadge(QPainter& painter, const QRectF& label, const Handout& handout, const Route& route, const QImage& logo,
                bool withRoute)
{
    const QRectF inner = label.adjusted(badgeSide, badgeRim, -badgeSide, -badgeRim);
    const double middle = inner.center().y();
    paintBadgeName(painter, inner.adjusted(0, 0, 0, -inner.height() / 2 - 4), route.person);
    paintHairline(painter, {inner.left(), middle}, {inner.right(), middle}, paperInk().muted, 0.7);
    QRectF lower = inner.adjusted(0, inner.height() / 2 + 4, 0, 0);
    if (const double used = paintLogo(painter, lower.adjusted(0.78 * lower.width(), 4, 0, -4), logo, paperInk());
        used > 0)
        lower.setRight(lower.right() - used - 8);
    if (!withRoute)
        return;
    const BadgeRoute full(handout, route, lower, false);
    if (full.size() >= smallestFullRoute)
        full.paint(painter);
    else
        BadgeRoute(handout, route, lower, true).paint(painter);
}

} // namespace

SheetPages badgePages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const SheetOptions& options = input.options;
    const auto shared = std::make_shared<const Handout>(handout);
    const auto routes = std::make_shared<const std::vector<Route>>(routesOf(handout, Listed::EveryoneHere));
    const LabelSheet labels = options.labels;
    const bool withRoute = options.routeOnBadges;
    SheetPages pages;
    // `first` is the route on a page's first label, and below 0 where that label is used up.
    for (int first = -std::clamp(options.firstLabel, 0, labels.labelCount() - 1); std::max(first, 0) < count(*routes);
         first += labels.labelCount()) {
        const auto paint = [=](QPainter& painter, const Letterhead& letterhead) {
            for (int at = std::max(first, 0); at < std::min(first + labels.labelCount(), count(*routes)); ++at)
                paintBadge(painter, labels.label(at - first), *shared, (*routes)[at], letterhead.logo, withRoute);
        };
        pages.push_back({{}, paint});
    }
    return pages;
}

} // namespace fairteams
