#pragma once

#include "core/read/ImportedTable.h"

namespace fairteams {

/// A name that holds what looks like a mark, an answer or a remark, as "Ben (asthma)" and "Ava, yes" do.
struct NameTail {
    int person = 0; ///< A position among the names.
    QString name;   ///< Without the tail.
    QString tail;
    bool isRemark = false; ///< Set off in a way that no name is, such as small letters in brackets.
};

/// Judges the names as a whole: what tells namesakes apart is no tail, and nor is an initial that only a few have.
std::vector<NameTail> tailsOf(const QStringList& names);
QStringList namesIn(const ImportedTable& table);

/// The last check on any source. Empty if no name is in doubt.
QString nameTailsNote(const QStringList& names);

/// The title of the private column that takes remarks.
QString noteColumnName();

/// Moves the tails that are surely remarks to that column.
void takeRemarks(ImportedTable& table);

} // namespace fairteams
