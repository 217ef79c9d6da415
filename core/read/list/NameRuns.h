#pragma once

#include <QStringList>

#include <vector>

namespace fairteams {

/// Whether the text is written as names are: a few words of letters, each with its capital. In a list of names alone
/// this decides nothing, so "50 Cent" loses nothing by failing it.
bool looksLikeName(const QString& text);

/// The people in a line such as "Ava, Ben: 7, Cy and Dev"; empty if it reads as one person, as "Smith, John" does.
QStringList namesInLine(const QString& line);

/// The same for text that is known to be several names, so that "Ava, Ben" is two.
QStringList namesInRun(const QString& line);

/// Whether even rows repeat their values down a column, or each start with a whole name, as a table's do.
bool hasColumns(const std::vector<QStringList>& rows);

/// Whether the lines are names that run on from one to the next, and no table. Blank lines are not among them.
bool isWrappedRun(const QStringList& lines);

struct Recipient {
    QString name; ///< The address where there is no other.
    QString email;
};

/// The people in a line of a mail's header, or in "Ava <ava@example.org>"; empty if the line is anything else.
std::vector<Recipient> recipientsIn(const QString& line);

} // namespace fairteams
