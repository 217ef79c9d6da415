#pragma once

#include "core/read/table/Worksheet.h"

namespace fairteams {

/// Splits CSV or TSV text, stopping after `mostRows` rows. Quotation marks that do not enclose a whole cell are
/// ordinary characters, and the apostrophe that keeps a spreadsheet from running a cell as a formula is taken off.
Result<Worksheet> splitDelimited(QStringView text, QChar separator, int mostRows = SheetBuilder::maxRows + 1);

/// The separator that a first line such as "sep=;" names. splitDelimited passes over that line.
std::optional<QChar> declaredSeparator(QStringView text);

} // namespace fairteams
