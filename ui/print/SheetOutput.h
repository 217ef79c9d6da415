#pragma once

#include "ui/print/SheetOptions.h"

class QPrinter;

namespace fairteams {

/// The sheet as a PDF with real text. It shows all that the handout holds, so make that with audienceFor().
QByteArray sheetPdf(const Handout& handout, const SheetOptions& options = {});

/// Gives the printer the sheet's paper and orientation, before the user sees the system's print dialog.
void preparePrinter(QPrinter& printer, const SheetOptions& options);

/// Prints the pages that the printer asks for, in its order, laid out for the paper that the printer now has.
Result<Done> printSheet(QPrinter& printer, const Handout& handout, SheetOptions options);

} // namespace fairteams
