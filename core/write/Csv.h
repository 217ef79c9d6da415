#pragma once

#include "core/write/TeamTable.h"

namespace fairteams {

struct CsvDialect {
    char separator = ',';
    char decimalMark = '.';

    bool operator==(const CsvDialect&) const = default;
};

constexpr CsvDialect commaCsv{',', '.'};
constexpr CsvDialect semicolonCsv{';', ','};

/// The dialect that Excel splits into columns in that region.
CsvDialect csvDialectFor(const QLocale& locale);

/// UTF-8 with CRLF and RFC 4180 quoting, without a byte-order mark. Text that would be a formula gets a leading '.
QByteArray csvBytes(const OutputTable& table, CsvDialect dialect = commaCsv);

/// tableByTeam() for Excel, which needs the byte-order mark.
QByteArray teamsCsv(const Handout& handout, CsvDialect dialect = commaCsv);

} // namespace fairteams
