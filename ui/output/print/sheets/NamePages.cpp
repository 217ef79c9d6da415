#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/view/NameForms.h"
#include "ui/output/paint/AToZList.h"

#include <memory>

namespace fairteams {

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
    TextWidths widths;
    SheetPages pages;
    for (const ItemRange& rounds : evenRanges(count(handout.rounds), roundsAPage)) {
        const auto index =
            std::make_shared<const AToZList>(handout, routes, rounds, body, sizes, widths, options.tickBoxes);
        for (int page = 0; page < index->pageCount(); ++page)
            pages.push_back({caption, [index, page](QPainter& painter, const Letterhead&) {
                                 index->paint(painter, page, paperInk());
                             }});
        // At the door each person needs one box, and to know where to go first.
        if (options.tickBoxes)
            break;
    }
    return pages;
}

} // namespace fairteams
