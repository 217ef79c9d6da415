#pragma once

#include "core/base/Tr.h"
#include "ui/output/print/sheets/SheetPages.h"
#include <algorithm>

namespace fairteams {

enum class SheetHead {
    Full,
    Slim, ///< A team's name is the headline, or the page is cut up.
    None, ///< The sheet takes the whole page, so it has no foot either.
};

/// How a kind of sheet is offered and laid out.
struct SheetType {
    SheetKind kind;
    QByteArray key; ///< In the settings, and in its button's object name.
    QString label;
    QString hint;
    SheetPages (*layOut)(const SheetInput&);
    SheetHead head = SheetHead::Full;
    bool hasPageNumbers = true;
};

SheetPages teamPages(const SheetInput& input);
SheetPages namePages(const SheetInput& input);
SheetPages signPages(const SheetInput& input);
SheetPages tentPages(const SheetInput& input);
SheetPages slipPages(const SheetInput& input);
SheetPages badgePages(const SheetInput& input);
SheetPages runSheetPages(const SheetInput& input);
SheetPages gamePages(const SheetInput& input);
SheetPages substitutePages(const SheetInput& input);
SheetPages teacherPages(const SheetInput& input);

/// In the order in which they are offered, those for staff last.
inline std::vector<SheetType> sheetTypes()
{
    using enum SheetKind;
    return {
        {Teams, "teams", Tr::tr("&Team sheet"), Tr::tr("All teams at a glance, to hang up."), teamPages},
        {Names, "names", Tr::tr("A–&Z list"), Tr::tr("Everyone looks up their name and finds their team."), namePages},
        {Signs, "signs", Tr::tr("&One team a page"), Tr::tr("A sign for each table, or a list for its host."),
         signPages, SheetHead::Slim, false},
        {Tents, "tents", Tr::tr("Table tents"),
         Tr::tr("Fold each page in half and stand it on its table. It reads from both sides."), tentPages,
         SheetHead::None, false},
        {Slips, "slips", Tr::tr("Route s&lips"),
         Tr::tr("A slip for each person to cut out, with their team in every round."), slipPages, SheetHead::Slim},
        {Badges, "badges", Tr::tr("Name &badges"),
         Tr::tr("For sheets of sticky labels. Print at actual size, not “fit to page”."), badgePages, SheetHead::None,
         false},
        {RunSheet, "run", Tr::tr("R&un sheet"), Tr::tr("The day on one page, for whoever runs it."), runSheetPages},
        {Fixtures, "games", Tr::tr("For the &field"), Tr::tr("The teams, who plays whom, and boxes for the scores."),
         gamePages},
        {Substitute, "cover", Tr::tr("Co&ver sheet"),
         Tr::tr("For whoever stands in for you: a register, and who to keep apart, but no marks."), substitutePages},
        {Teacher, "teacher", Tr::tr("Private &copy"), Tr::tr("With ratings, rules and absentees. Keep it to yourself."),
         teacherPages},
    };
}

inline SheetType typeOf(SheetKind kind)
{
    const std::vector<SheetType> types = sheetTypes();
    return *std::ranges::find(types, kind, &SheetType::kind);
}

} // namespace fairteams
