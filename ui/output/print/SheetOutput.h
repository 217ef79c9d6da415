#pragma once

#include "core/view/paper/SheetContent.h"
#include "ui/output/print/sheets/SheetOptions.h"

class QPrinter;

namespace fairteams {

/// The sheet as a PDF with real text. It shows all of the content, so make that with sheetContent().
QByteArray sheetPdf(const SheetContent& content, const SheetOptions& options = {});

/// Gives the printer the sheet's paper and orientation, before the user sees the system's print dialog.
void preparePrinter(QPrinter& printer, const SheetOptions& options);

/// Prints the pages that the printer asks for, in its order, laid out for the paper that the printer now has. Badges
/// need the paper of their labels. The sheet keeps its orientation, and stays on one side where it must.
Result<Done> printSheet(QPrinter& printer, const SheetContent& content, SheetOptions options);

} // namespace fairteams
