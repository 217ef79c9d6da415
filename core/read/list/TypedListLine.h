#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace fairteams {

/// What is typed for one person.
struct TypedEntry {
    QString name = {};
    QString rating = {}; ///< As typed; it may be no number.
    bool leader = false;
    QStringList tags = {};

    bool operator==(const TypedEntry&) const = default;
};

/// A pattern in which \d and \s know all of Unicode.
QRegularExpression typedPattern(const char* pattern);

/// Tidies the line but keeps its tabs, which may stand before a rating.
QString tidiedKeepingTabs(const QString& line);

/// Splits text at every kind of line end.
QStringList typedLines(const QString& text);

/// Reads one line; none if it is blank. A name between “ and ” is taken as it stands.
std::optional<TypedEntry> readTypedEntry(const QString& line, bool starIsBullet = false);

/// The parts of a line such as "Ava, Ben, Cy"; empty if it reads as one person, as "Smith, John, 7" does.
QStringList splitTypedRow(const QString& line);

/// Whether the line is a header such as "Name" or "Name, Rating".
bool isTypedHeader(const QString& line);

/// Whether the line could head a list, as "Class 7B" and "# Monday" do.
bool isTypedTitle(const QString& line);

/// The plainest line that reads back as the entry. It must not look like several people, nor a first line like a title
/// or a header.
QString writeTypedEntry(const TypedEntry& entry, bool firstLine);

} // namespace fairteams
