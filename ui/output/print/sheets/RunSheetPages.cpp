#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Tr.h"
#include "core/view/paper/RunSheet.h"
#include "ui/output/paint/Ink.h"
#include "ui/output/paint/Pagination.h"
#include "ui/output/paint/TextFit.h"
#include <QPainter>

namespace fairteams {

namespace {

// In ems.
constexpr double runTimeWidth = 7.2;
constexpr double runRowPadding = 0.7;
constexpr double runNameHeight = 1.7;
constexpr double runDetailSize = 0.9;

double detailHeight(const QString& text, const QRectF& body, double size)
{
    return settingOf(text, {body.width() - runTimeWidth * size, body.height()}, {runDetailSize * size}).height +
           0.25 * size;
}

double runRowHeight(const RunSheetRow& row, const QRectF& body, double size)
{
    double height = (runNameHeight + 2 * runRowPadding) * size;
    for (const QString& detail : row.details)
        height += detailHeight(detail, body, size);
    return height;
}

void paintRunSheet(QPainter& painter, const std::vector<RunSheetRow>& rows, const QRectF& body, double size)
{
    const Ink ink = paperInk();
    double top = body.top();
    for (const RunSheetRow& row : rows) {
        paintHairline(painter, {body.left(), top}, {body.right(), top}, ink.line, 0.6);
        QRectF line(body.left(), top + runRowPadding * size, body.width(), runNameHeight * size);
        paintText(painter, line, row.time, {size, ink.text, true});
        line.setLeft(line.left() + runTimeWidth * size);
        const double name =
            paintText(painter, line.adjusted(0, 0, -0.35 * line.width(), 0), row.name, {1.15 * size, ink.text, true});
        paintText(painter, line.adjusted(name + size, 0, 0, 0), row.rooms, {size, ink.text, false, Qt::AlignRight});
        for (const QString& detail : row.details) {
            line = {line.bottomLeft(), QSizeF(line.width(), detailHeight(detail, body, size))};
            paintText(painter, line, detail, {runDetailSize * size, ink.muted});
        }
        top += runRowHeight(row, body, size);
    }
}

} // namespace

SheetPages runSheetPages(const SheetInput& input)
{
    const std::vector<RunSheetRow> rows = runSheetOf(input.handout);
    const QRectF body = input.body;
    const double size = largestWhere(2, 13, [&](double tried) {
        double height = 0;
        for (const RunSheetRow& row : rows)
            height += runRowHeight(row, body, tried);
        return height <= body.height();
    });
    return {
        {Tr::tr("Run sheet"), [=](QPainter& painter, const Letterhead&) { paintRunSheet(painter, rows, body, size); }}};
}

} // namespace fairteams
