#pragma once

#include "core/view/Programme.h"
#include "core/view/paper/SheetKind.h"
#include "core/view/paper/SubstituteSheet.h"

namespace fairteams {

/// The choices that decide what a sheet says, as opposed to how it looks.
struct SheetRequest {
    SheetKind kind = SheetKind::Teams;
    Audience onScreen = Audience::Pupils;
    bool includeRatings = false;
    People only = {};                      ///< Who gets a slip or a badge. If empty, everyone who is here.
    ColumnId badgeColumn = ColumnId::None; ///< It counts only if it is shown to everyone.
    std::set<ColumnId> substituteColumns = {};
    QString instructions = {};
    bool onlyOpen = false;      ///< Of an agenda, only the open activity.
    bool includeTotals = false; ///< Each team's total and average, also without anyone's rating.
    bool routeOnBadges = true;
};

/// All that a sheet is made from.
struct SheetContent {
    SheetContent(Handout teams = {}, SubstituteSheet notes = {})
        : handout(std::move(teams))
        , forSubstitute(std::move(notes))
    {
    }

    Handout handout;
    SubstituteSheet forSubstitute;
};

/// A cover sheet is of the `open` activity, and every other sheet of the whole programme unless asked.
SheetContent sheetContent(const Programme& programme, const ActivityView& open, const SheetRequest& request);

/// The rounds of each activity in a handout of their own.
std::vector<Handout> byActivity(const Handout& handout);

/// The first round with the most teams. There is at least one round.
const HandoutRound& fullestRound(const Handout& handout);

} // namespace fairteams
