#pragma once

#include "core/read/list/PastedList.h"
#include "core/read/table/Worksheet.h"

namespace fairteams {

/// The content of a file or a paste: either a list or at least one sheet.
struct Source {
    std::optional<PastedList> list = {};
    std::vector<Worksheet> sheets = {};
};

enum class TextAs { Guess, Table };

/// Tells workbooks, tables and lists apart by their content, never by a file's name. Other kinds of file get a
/// problem that says what to do instead.
Result<Source> openSource(const QByteArray& bytes, const QString& encoding = {}, TextAs textAs = TextAs::Guess);

Result<Source> openTextSource(const QString& text, TextAs textAs = TextAs::Guess);

Problem nobodyProblem();

} // namespace fairteams
