#pragma once

#include "core/read/Source.h"
#include "core/read/table/TableRoster.h"

#include "core/model/Class.h"
#include <QSet>
#include <memory>

namespace fairteams {

/// Such as &TableLayout::rating.
using ColumnRole = int TableLayout::*;

/// A source with the choices made so far, and what they give: the state behind the preview. Copies are cheap.
/// Ratings in words get their usual numbers, or none, until the user says otherwise.
class ImportSetup
{
public:
    /// A rating column with more different words than this is taken for a mistake.
    static constexpr int maxRatingWords = 40;

    explicit ImportSetup(Result<Source> source);

    const Source& source() const { return *m_source; }
    /// Null for a typed list, and where the source could not be opened.
    const Worksheet* sheet() const;
    int sheetPosition() const { return m_sheet; }
    const TableLayout& layout() const { return m_layout; }
    /// Of a list, only the people, the remarks and the words.
    const TableReading& reading() const { return m_reading; }
    /// Why nothing can be imported as the choices stand; empty if something can.
    QString obstacle() const { return m_obstacle; }

    /// For an update: takes the sheet and the column of names that hold most of the class, if any holds half of it, the
    /// activity's rating and the kinds that were chosen. So a file is read again as it was, corrections included.
    void fitTo(const Class& whole, ActivityId activity);
    /// Whether more than half of the class is among those who are read.
    bool holdsMostOf(const Class& whole) const;

    /// These two guess afresh whatever depends on them.
    void chooseSheet(int position);
    void chooseHeader(int row);
    /// Gives a column a role, taking it from any other.
    void chooseColumn(ColumnRole role, int column);
    /// Says how the cells under a title are read, where they would show another kind.
    void chooseKind(const QString& title, ColumnKind kind);
    void rateWord(const QString& word, std::optional<Rating> rating);
    /// Reads a skipped row after all, or skips one that is read.
    void toggleRow(int row);

private:
    int knownAmong(const QSet<QString>& known) const;
    void fitNames(const QSet<QString>& known);
    void applyKinds();
    void reread();
    bool suggestMissingWords();

    std::shared_ptr<const Source> m_source;
    int m_sheet = -1;
    TableLayout m_layout;
    QHash<QString, ColumnKind> m_kinds;
    TableReading m_reading;
    QString m_obstacle;
};

} // namespace fairteams
