#pragma once

#include <QString>

#include <optional>

namespace fairteams {

/// Whether text is a table or a typed list.
struct TextShape {
    std::optional<QChar> separator = {}; ///< Set for a table.
    int headerLine = 0;                  ///< In a typed list, the line of a header over names and ratings, if any.
};

/// Text is a table if it has a known header or three real columns, unless it is typed lines under "Name, Rating" or
/// reads the same either way. The separator is the one that gives the best header, then the most even rows.
TextShape shapeOf(const QString& text);

/// The separator of text that is known to be a table.
QChar separatorOf(const QString& text);

/// Whether the text needs the preview of a table.
bool isTable(const QString& text);

} // namespace fairteams
