#pragma once

#include "core/read/ImportedTable.h"
#include "core/read/TextLimits.h"
#include "core/read/list/TypedListLine.h"
#include <QLocale>

namespace fairteams {

/// A line of a text that is no person.
struct LeftOutLine {
    int line = 0; ///< Counted from 1.
    QString text;
    QString reason;

    bool operator==(const LeftOutLine&) const = default;
};

/// A list with one person a line, as understood.
struct TypedList {
    ImportedTable table;              ///< It includes the people whose line has a problem.
    std::vector<int> lines;           ///< The line of each person, counted from 1.
    Problems problems;                ///< Each has its line, which its text does not repeat.
    QStringList notes;                ///< For the teacher: one may say that somebody has no rating.
    std::vector<LeftOutLine> leftOut; ///< Titles, the header and a total.
    int crowdedLine = 0;              ///< The first line that counts as one person but may name several; 0 if none.
    bool looseRatings = false;        ///< Names look like "Ava 8": see looseRatingsNote and withLooseRatingsRead.
    bool tooLong = false;             ///< Past a limit: the roster is empty and the one problem says so.
};

/// Reads text as it is typed by hand, where a line means the same whatever stands around it. See readPastedList.
TypedList readTypedList(const QString& text);
TypedList readTypedList(const QStringList& lines);

struct NumberedEntry {
    int line;
    TypedEntry entry;
};

/// Moves titles, a header and a total from the entries to the list's left-out lines.
void leaveOutFrame(std::vector<NumberedEntry>& entries, const QStringList& lines, TypedList& list);

/// Makes the entries the list's people, with their problems and notes.
void admitEntries(const std::vector<NumberedEntry>& entries, TypedList& list);

/// "Line 1, “Class 7B”, is left out. It looks like a title." Of very many, the last are counted.
QStringList leftOutNotes(const std::vector<LeftOutLine>& lines);

/// One line a person, which reads back as the same names, ratings, leaders and tags.
QStringList toTypedLines(const ImportedTable& table);

/// Takes the text as the person's rating: none if blank, and unread if it is not a valid one.
void setTypedRating(ImportedRow& person, const QString& text);

/// The rating as the user would type it, or what they did type while it is unread.
template <typename Row>
QString typedRating(const Row& row)
{
    const QChar decimalMark = QLocale().decimalPoint() == u',' ? u',' : u'.';
    return row.rating && row.mark.isEmpty() ? toText(*row.rating, decimalMark) : ratingCellOf(row);
}

/// Names the words that stand for no mark; empty if there are none.
QString noMarksNote(QStringList words);

/// A gentle note on people who share a name; empty if none do.
QString namesakesNote(const ImportedTable& table);

/// Says that most names look like "Ava 8", "Ava (8)" or "Ava - 8"; empty if they do not.
QString looseRatingsNote(const ImportedTable& table);

/// Moves such numbers from the names to the ratings.
ImportedTable withLooseRatingsRead(ImportedTable table);

} // namespace fairteams
