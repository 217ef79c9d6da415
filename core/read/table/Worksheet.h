#pragma once

#include "core/model/Problem.h"

#include <QStringList>

#include <optional>

namespace fairteams {

/// A row that is not blank.
struct SheetRow {
    int number = 0;    ///< The row of a workbook or the line of a text, from 1.
    QStringList cells; ///< Tidied, up to the last one that is not blank.
    int fields = 0;    ///< In text, the cells as written, blank ones included.

    QString cell(int column) const { return cells.value(column); }
    int filled() const;
    /// The first cell that is not blank.
    QString firstCell() const;
};

/// A grid of text. A workbook's numbers are written with a decimal point, and its dates as 2026-09-14.
struct Worksheet {
    QString name;
    std::vector<SheetRow> rows;
    int width = 0;
    bool hidden = false;
    QChar separator; ///< Null in a workbook.
};

/// The name that spreadsheets give a column, counted from 0: A to Z, then AA.
QString columnLetters(int column);

/// Collects the sheets of one file, and stops storing cells once they pass the limits.
class SheetBuilder
{
public:
    static constexpr int maxColumns = 2'000;
    static constexpr int maxRows = 600'000;
    static constexpr int maxCells = 3'000'000;

    Worksheet& startSheet(const QString& name);
    /// Puts tidied text into the current row. Blank cells cost nothing, however many they are.
    void setCell(qint64 column, const QString& text, qint64 repeats = 1);
    void endRow(qint64 number, qint64 repeats = 1, int fields = 0);

    bool isFull() const { return m_full; }
    int rowCount() const { return m_rows; }
    /// The sheets that have rows, or the limit that was passed.
    Result<std::vector<Worksheet>> finish();

private:
    std::vector<Worksheet> m_sheets;
    QStringList m_cells;
    int m_rows = 0;
    qint64 m_cellCount = 0;
    qint64 m_characters = 0;
    bool m_full = false;
};

} // namespace fairteams
