#pragma once

#include "core/model/Column.h"
#include "core/model/Person.h"
#include "core/model/Plan.h"
#include "core/model/Rules.h"
#include <QDate>
#include <map>

namespace fairteams {

enum class PaperKind { Slips, Badges, BadgesWithoutRoute };

/// The slips or badges that people hold.
struct PrintedPaper {
    PaperKind kind = PaperKind::Slips;
    ActivityId activity = ActivityId::None; ///< None for the whole day.
    ColumnId column = ColumnId::None;       ///< Below the name on a badge.
    bool isForAll = false;                  ///< Whoever has none needs one.
    std::map<PersonId, Fingerprint> said = {};

    bool operator==(const PrintedPaper&) const = default;
};

/// What was printed of a class, and how. Paper cannot be taken back, so this is outside undo.
struct Paperwork {
    QString title = {};
    QDate date = {};
    ColumnId badgeColumn = ColumnId::None;
    std::vector<PrintedPaper> printed = {};

    bool operator==(const Paperwork&) const = default;
};

} // namespace fairteams
