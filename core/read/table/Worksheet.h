#pragma once

#include "core/base/Limits.h"
#include "core/base/Problem.h"

#include <QStringList>

#include <bitset>
#include <optional>

namespace fairteams {

/// A row that is not blank.
struct SheetRow {
    int number = 0;           ///< The row of a workbook or the line of a text, from 1.
    QStringList cells;        ///< Tidied, up to the last one that is not blank.
    int fields = 0;           ///< In text, the cells as written, blank ones included.
    bool hidden = false;      ///< By hand or by a filter.
    QList<int> mergedUp = {}; ///< The columns whose cell is merged with the one above, and has its text.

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
    int blocks = 1;  ///< How many blocks stood side by side, whose rows now follow one another.
    std::bitset<limits::maxColumns> hiddenColumns = {};
    bool wasOpen = false; ///< When the workbook was saved.

    bool hides(int column) const { return column >= 0 && column < limits::maxColumns && hiddenColumns[column]; }
};

/// The name that spreadsheets give a column, counted from 0: A to Z, then AA.
QString columnLetters(int column);

Problem columnLimitProblem();

/// Collects the sheets of one file, and stops storing cells once they pass the limits.
class SheetBuilder
{
public:
    static constexpr int maxRows = 600'000;
    static constexpr int maxCells = 3'000'000;

    Worksheet& startSheet(const QString& name);
    /// Puts tidied text into the current row. Blank cells cost nothing, however many they are.
    void setCell(qint64 column, const QString& text, qint64 repeats = 1);
    void endRow(qint64 number, qint64 repeats = 1, int fields = 0);
    void hideRow() { m_hidden = true; }
    /// Columns count from 0.
    void hideColumns(qint64 first, qint64 number);
    /// Gives the rows after the first the text that it has in the column. Rows count from 1, and may be still to come.
    void mergeDown(qint64 column, qint64 firstRow, qint64 lastRow);

    bool isFull() const { return m_passed != Limit::None; }
    int rowCount() const { return m_rows; }
    /// The sheets that have rows, or the limit that was passed.
    Result<std::vector<Worksheet>> finish();

private:
    enum class Limit { None, Columns, Rows, Cells };

    struct Merge {
        int sheet;
        qint64 column;
        qint64 firstRow;
        qint64 lastRow;
    };

    void check(bool passed, Limit limit);
    void fill(const Merge& merge);

    std::vector<Worksheet> m_sheets;
    std::vector<Merge> m_merges;
    QStringList m_cells;
    int m_rows = 0;
    qint64 m_cellCount = 0;
    qint64 m_characters = 0;
    bool m_hidden = false;
    Limit m_passed = Limit::None;
};

} // namespace fairteams
