#pragma once

#include "core/view/paper/SheetContent.h"
#include "core/view/paper/SubstituteSheet.h"
#include "ui/output/print/sheets/SheetOptions.h"

#include <QImage>

#include "ui/output/paint/Ink.h"
#include <functional>
#include <memory>

class QPainter;

namespace fairteams {

/// What a sheet bears, or each of its pieces if it is cut up. It changes without a new layout.
struct Letterhead {
    QString title;
    QImage logo;
};

/// What stands between a page's head and foot. It is painted only when it is needed.
struct SheetPage {
    QString caption; ///< Below the title.
    std::function<void(QPainter&, const Letterhead&)> paint;
};

using SheetPages = std::vector<SheetPage>;

/// Adds each page of a CardGrid or an AToZList.
template <typename Paged>
void addPagesOf(SheetPages& pages, const QString& caption, Paged content)
{
    const auto shared = std::make_shared<const Paged>(std::move(content));
    for (int page = 0; page < shared->pageCount(); ++page)
        pages.push_back({caption, [shared, page](QPainter& painter, const Letterhead&) {
                             shared->paint(painter, page, paperInk());
                         }});
}

/// A class of up to this many people fits one page.
constexpr int peopleOnOneSheet = 40;

/// All that a sheet is laid out from. The handout has at least one round, and lengths are in points.
struct SheetInput {
    const Handout& handout;
    const SubstituteSheet& forSubstitute;
    const SheetOptions& options;
    QRectF body; ///< What the head and the foot leave of a page.
    QSizeF page;
};

/// "28 people".
QString peopleCaption(int people);

} // namespace fairteams
