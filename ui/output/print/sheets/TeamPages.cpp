#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/CardGrid.h"
#include "ui/output/print/sheets/TeacherNotes.h"

#include <memory>

namespace fairteams {

namespace {

constexpr NameSizes teamSheetSizes{10.5, 26, peopleOnOneSheet};
constexpr NameSizes teacherSheetSizes{10, 16, peopleOnOneSheet};

QString teamsCaption(const Handout& handout, int round)
{
    const HandoutRound& shown = handout.rounds[round];
    int people = count(shown.bench);
    for (const HandoutTeam& team : shown.teams)
        people += count(team.members);
    const QString teams =
        shown.teams.size() == 1 ? Tr::tr("1 team") : Tr::tr("%1 teams").arg(QLocale().toString(count(shown.teams)));
    return dotted({roundCaption(handout, round), peopleCaption(people), teams, shown.balance});
}

void addGridPages(SheetPages& pages, const QString& caption, CardGrid grid)
{
    const auto shared = std::make_shared<const CardGrid>(std::move(grid));
    for (int page = 0; page < shared->pageCount(); ++page)
        pages.push_back({caption, [shared, page](QPainter& painter, const Letterhead&) {
                             shared->paint(painter, page, paperInk());
                         }});
}

/// Puts the notes below the cards of the last page, which end at `top`, or else on pages of their own.
void addTeacherNotes(SheetPages& pages, const std::shared_ptr<const TeacherNotes>& notes, const QRectF& body,
                     double top)
{
    if (notes->height() <= body.bottom() - top + 0.01) {
        pages.back().paint = [=, paintCards = pages.back().paint](QPainter& painter, const Letterhead& letterhead) {
            paintCards(painter, letterhead);
            notes->paint(painter, notes->lines(), {body.left(), top});
        };
        return;
    }
    for (const ItemRange& lines : notes->pages(body.height()))
        pages.push_back(
            {{}, [=](QPainter& painter, const Letterhead&) { notes->paint(painter, lines, body.topLeft()); }});
}

} // namespace

QString peopleCaption(int people)
{
    return people == 1 ? Tr::tr("1 person") : Tr::tr("%1 people").arg(QLocale().toString(people));
}

SheetPages teamPages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    TextWidths widths;
    SheetPages pages;
    for (int round = 0; round < count(handout.rounds); ++round)
        addGridPages(pages, teamsCaption(handout, round),
                     {cardsOf(handout.rounds[round], widths), body, teamSheetSizes});
    return pages;
}

SheetPages teacherPages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    const auto notes = std::make_shared<const TeacherNotes>(handout, body.width());
    // Every round leaves room for short notes, so that all look alike and the last one has them on its page.
    const double reserved = notes->height() < 0.4 * body.height() ? notes->height() : 0;
    TextWidths widths;
    SheetPages pages;
    double bottom = body.top();
    for (int round = 0; round < count(handout.rounds); ++round) {
        CardGrid grid(cardsOf(handout.rounds[round], widths), body.adjusted(0, 0, 0, -reserved), teacherSheetSizes);
        bottom = grid.bottomOf(grid.pageCount() - 1);
        addGridPages(pages, teamsCaption(handout, round), std::move(grid));
    }
    addTeacherNotes(pages, notes, body, bottom);
    for (SheetPage& page : pages)
        page.caption = dotted({Tr::tr("Private copy"), page.caption});
    return pages;
}

} // namespace fairteams
