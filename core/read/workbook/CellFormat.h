#pragma once

#include <QString>

namespace fairteams {

/// What a workbook's number format says that a number means.
struct CellFormat {
    enum class Kind { Number, Percent, Date, HoursAndMinutes, Duration };

    Kind kind = Kind::Number;
    int digits = 0; ///< An id may be padded with zeros to this length.
};

/// One of the formats that Excel knows by number.
CellFormat builtInFormat(int id);

/// A format such as "dd/mm/yyyy" or "0.0%".
CellFormat customFormat(QStringView code);

/// The text of a stored number, without the format's rounding. Old Mac workbooks count days from 1904.
QString numberCellText(QStringView stored, CellFormat format = {}, bool from1904 = false);

} // namespace fairteams
