#include "ui/output/print/SheetOutput.h"

#include "core/base/Tr.h"
#include "ui/output/print/PagedSheet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace fairteams {

namespace {

/// Paints the pages in the ranges, or all if there are none.
bool paintSheetPages(QPagedPaintDevice& device, const PagedSheet& sheet, const QPageRanges& ranges = {},
                     bool backwards = false)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    constexpr double pointsAnInch = 72;
    painter.scale(device.logicalDpiX() / pointsAnInch, device.logicalDpiY() / pointsAnInch);
    bool started = false;
    for (int step = 0; step < sheet.pageCount(); ++step) {
        const int page = backwards ? sheet.pageCount() - 1 - step : step;
        if (!ranges.isEmpty() && !ranges.contains(page + 1))
            continue;
        if (std::exchange(started, true) && !device.newPage())
            return false;
        sheet.paint(painter, page);
    }
    return painter.end();
}

/// Qt labels each glyph with the first character that a font draws with it. For 子 and some 200 other Chinese
/// characters that is a dictionary radical, which no search for the name would find. The labels are plain text of a
/// fixed length, so they can be put right in place.
void relabelRadicals(QByteArray& pdf)
{
    for (qsizetype map = pdf.indexOf("beginbfrange"); map >= 0; map = pdf.indexOf("beginbfrange", map + 1)) {
        const qsizetype end = pdf.indexOf("endbfrange", map);
        bool inList = false;
        for (qsizetype at = map; at < end; ++at) {
            inList = pdf.at(at) == '[' || (inList && pdf.at(at) != ']');
            if (!inList || pdf.at(at) != '<')
                continue;
            const QChar label(pdf.mid(at + 1, 4).toUShort(nullptr, 16));
            if (label >= u'\u2E80' && label <= u'\u2FD5' && label.decomposition().size() == 1)
                pdf.replace(at + 1, 4, QByteArray::number(label.decomposition().at(0).unicode(), 16).toUpper());
        }
    }
}

void turnPages(QPrinter& printer, const SheetOptions& options)
{
    printer.setPageOrientation(options.layout().orientation());
    if (isOneSided(options.kind))
        printer.setDuplex(QPrinter::DuplexNone);
}

} // namespace

QByteArray sheetPdf(const SheetContent& content, const SheetOptions& options)
{
    const PagedSheet sheet(content, options);
    QByteArray pdf;
    QBuffer buffer(&pdf);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(sheet.title());
    writer.setCreator(QStringLiteral("Fair Teams"));
    writer.setPageLayout(options.layout());
    paintSheetPages(writer, sheet);
    relabelRadicals(pdf);
    return pdf;
}

void preparePrinter(QPrinter& printer, const SheetOptions& options)
{
    // Print queues keep the names of their jobs, so the title, which may name someone, stays out of it.
    printer.setDocName(QStringLiteral("Fair Teams"));
    printer.setPageSize(options.layout().pageSize());
    turnPages(printer, options);
}

Result<Done> printSheet(QPrinter& printer, const SheetContent& content, SheetOptions options)
{
    options.paper = printer.pageLayout().pageSize();
    // The preview has shown how the sheet lies, which the print dialog of Windows 11 may forget.
    turnPages(printer, options);
    // Drivers round the size of their paper.
    constexpr int slack = 6;
    if (const QSize off = options.layout().fullRectPoints().size() - printer.pageLayout().fullRectPoints().size();
        qAbs(off.width()) > slack || qAbs(off.height()) > slack) {
        return Problem{Tr::tr("These labels need upright %1 paper. Set the printer to that, or choose other labels.")
                           .arg(options.layout().pageSize().name())};
    }
    printer.setFullPage(true);
    // On Windows, Qt before 6.8 adds the margins even to a full page (QTBUG-95927).
    printer.setPageMargins({});
    const bool backwards = printer.pageOrder() == QPrinter::LastPageFirst;
    if (!paintSheetPages(printer, PagedSheet(content, options), printer.pageRanges(), backwards) ||
        printer.printerState() == QPrinter::Error)
        return Problem{Tr::tr("The sheet could not be printed. Check the printer, or save the sheet as a PDF.")};
    return Done{};
}

} // namespace fairteams
