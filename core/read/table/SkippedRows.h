#pragma once

#include "core/read/ImportedTable.h"
#include "core/read/table/TableLayout.h"

namespace fairteams {

/// Why a row is no person.
enum class Skip {
    None,
    AboveHeader,
    Header,
    Title,
    RepeatedHeader,
    OtherTable,
    NoName,
    Total,
    Placeholder,
    Hidden,
    ErrorCell,
    Uncalculated,
    LinkedBlank,
    MergedName,
    Cancelled,
    Repeat, ///< The same name and email as an earlier row, to whose person it gives its cells.
    Unticked,
    // These are faults, which the command line does not pass over.
    LongName,
    ExtraCells,
};

struct RowVerdict {
    Skip skip = Skip::None;
    int sameAs = -1; ///< For a repeat, the position of the earlier row.

    bool isFault() const { return skip == Skip::LongName || skip == Skip::ExtraCells; }
};

/// The person's name, joined from its columns with the first name in front.
QString nameInRow(const Worksheet& sheet, const TableLayout& layout, const SheetRow& row);

/// Empty unless the sheet has first and last names apart.
NameParts namePartsInRow(const Worksheet& sheet, const TableLayout& layout, const SheetRow& row);

/// A verdict for each row of the sheet.
std::vector<RowVerdict> judgeRows(const Worksheet& sheet, const TableLayout& layout);

} // namespace fairteams
