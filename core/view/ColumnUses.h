#pragma once

#include "core/model/Class.h"
#include <array>

namespace fairteams {

/// The kinds that the user can give a column, in the order of a menu.
inline constexpr std::array choosableKinds{ColumnKind::Number,  ColumnKind::Category, ColumnKind::YesOrNo,
                                           ColumnKind::Several, ColumnKind::Ranking,  ColumnKind::Names,
                                           ColumnKind::Text};

/// For that menu, with an example.
QString kindLabel(ColumnKind kind);

/// The column's kind in a word or two, for its heading.
QString kindWord(const Class& whole, const Column& column);

/// What an activity does with a column, in a few words for its heading: "the rating", "rule", "on cards".
QStringList columnUses(const Column& column, const Activity& activity);

} // namespace fairteams
