#pragma once

#include <QStringList>

namespace fairteams {

/// A spreadsheet copies a cell with line breaks between quotes. This puts its text on the first of its lines, and
/// blanks the others so that every line keeps its number.
void joinBrokenCells(QStringList& lines);

} // namespace fairteams
