#pragma once

#include "core/export/TeamTable.h"

namespace fairteams {

struct CsvDialect {
    char separator = ',';
    char decimalMark = '.';

    bool operator==(const CsvDialect&) const = default;
};

constexpr CsvDialect commaCsv{',', '.'};
constexpr CsvDialect semicolonCsv{';', ','};

/// Whether a spreadsheet could run the text as a formula, so that it is written with a leading '.
bool needsFormulaGuard(const QString& text);

/// The dialect that Excel splits into columns in that region.
CsvDialect csvDialectFor(const QLocale& locale);

enum class FormulaGuard { On, Off };

/// UTF-8 with CRLF and RFC 4180 quoting, without a byte-order mark. Text that would be a formula gets a leading '.
QByteArray csvBytes(const OutputTable& table, CsvDialect dialect = commaCsv, FormulaGuard guard = FormulaGuard::On);

/// The same for Excel, which needs the byte-order mark.
QByteArray excelCsv(const OutputTable& table, CsvDialect dialect = commaCsv);

} // namespace fairteams
