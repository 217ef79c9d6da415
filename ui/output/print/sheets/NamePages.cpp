#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/view/NameForms.h"
#include "ui/output/paint/AToZList.h"

#include "core/view/paper/Slips.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/TextFit.h"
#include <memory>

namespace fairteams {

namespace {

// In points.
constexpr double blockLineHeight = 12.5;
constexpr double blockPadding = 3;
constexpr double blockNameWidth = 100;
constexpr double blockTextSize = 8.5;

QString stopInBlock(const SlipStop& stop)
{
    return stop.room.isEmpty() ? stop.team : QStringLiteral("%1, %2").arg(stop.team, stop.room);
}

/// Where a person's rounds do not fit on one line: their name, and beside it the rounds in columns.
SheetPages blockPages(const std::vector<Slip>& slips, const QRectF& body, const QString& caption)
{
    double whenWidth = 0;
    double teamWidth = 0;
    TextWidths widths;
    for (const Slip& slip : slips) {
        for (const SlipStop& stop : stopsOnBadge(slip)) {
            whenWidth = std::max(whenWidth, blockTextSize * widths.of(withTime(stop.time, stop.title)) + 5);
            teamWidth = std::max(teamWidth, blockTextSize * widths.of(stopInBlock(stop)) + 10);
        }
    }
    const int columns = std::max(2, static_cast<int>((body.width() - blockNameWidth) / (whenWidth + teamWidth)));
    const QSizeF cell((body.width() - blockNameWidth) / columns, blockLineHeight);
    whenWidth = std::min(whenWidth, cell.width() / 2);
    std::vector<double> heights;
    for (const Slip& slip : slips) {
        const int lines = (count(stopsOnBadge(slip)) + columns - 1) / columns;
        heights.push_back(std::max(2, lines) * blockLineHeight + 2 * blockPadding);
    }
    SheetPages pages;
    for (const ItemRange& range : paginate(heights, body.height())) {
        const auto paint = [=, own = std::vector(slips.begin() + range.first, slips.begin() + range.end),
                            ownHeights = std::vector(heights.begin() + range.first, heights.begin() + range.end)](
                               QPainter& painter, const Letterhead&) {
            const Ink ink = paperInk();
            double top = body.top();
            for (int at = 0; at < count(own); top += ownHeights[at++]) {
                paintHairline(painter, {body.left(), top}, {body.right(), top}, ink.line, 0.4);
                const HandoutEntry& person = own[at].person;
                paintText(painter, {body.left(), top + blockPadding, blockNameWidth - 6, 2 * blockLineHeight},
                          dotted({person.name, person.mark}), {10, ink.text, true});
                const std::vector<SlipStop> stops = stopsOnBadge(own[at]);
                const int lines = (count(stops) + columns - 1) / columns;
                for (int nth = 0; const SlipStop& stop : stops) {
                    const int column = nth / lines;
                    const QRectF box(QPointF(body.left() + blockNameWidth + column * cell.width(),
                                             top + blockPadding + nth++ % lines * cell.height()),
                                     cell);
                    paintText(painter, {box.topLeft(), QSizeF(whenWidth - 3, box.height())},
                              withTime(stop.time, stop.title), {blockTextSize, ink.muted});
                    paintText(painter, box.adjusted(whenWidth, 0, -4, 0), stopInBlock(stop), {blockTextSize, ink.text});
                }
            }
        };
        pages.push_back({caption, paint});
    }
    return pages;
}

} // namespace

SheetPages namePages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    const SheetOptions& options = input.options;
    constexpr NameSizes sizes{10, 20, peopleOnOneSheet};
    constexpr double smallestBesideManyRounds = 9;
    std::vector<Route> routes = routesOf(handout, Listed::EveryoneHere);
    if (options.bySurname)
        routes = bySurname(std::move(routes));
    const QString caption = dotted({Tr::tr("Find your name"), peopleCaption(count(routes))});
    const int roundsAPage = AToZList::roundsThatFit(handout, body.width(), smallestBesideManyRounds);
    // At the door each person needs one box, and to know where to go first.
    if (roundsAPage < count(handout.rounds) && !options.tickBoxes)
        return blockPages(slipsOf(handout, routes), body, caption);
    TextWidths widths;
    SheetPages pages;
    addPagesOf(pages, caption,
               AToZList(handout, routes, std::min(roundsAPage, count(handout.rounds)), body, sizes, widths,
                        options.tickBoxes));
    return pages;
}

} // namespace fairteams
