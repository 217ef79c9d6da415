#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/CardGrid.h"
#include "ui/output/print/sheets/TeacherNotes.h"

#include <memory>

namespace fairteams {

namespace {

constexpr NameSizes teamSheetSizes{9, 46, peopleOnOneSheet, 2};
constexpr NameSizes teacherSheetSizes{10, 16, peopleOnOneSheet};

QString teamsCaption(const Handout& handout, int round)
{
    const HandoutRound& shown = handout.rounds[round];
    int people = count(shown.bench);
    for (const HandoutTeam& team : shown.teams)
        people += count(team.members);
    const QString teams = Tr::tr("%Ln team(s)", nullptr, count(shown.teams));
    return dotted({roundCaption(handout, round), peopleCaption(people), teams, shown.balance});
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
    return Tr::tr("%Ln person(s)", nullptr, people);
}

SheetPages teamPages(const SheetInput& input)
{
    TextWidths widths;
    std::vector<CardGrid> grids;
    NameSizes sizes = teamSheetSizes;
    for (const HandoutRound& round : input.handout.rounds) {
        grids.emplace_back(cardsOf(round, widths), input.body, sizes);
        // All rounds of an activity share the size that suits the fullest.
        sizes.largest = input.handout.isAgenda() ? sizes.largest : grids.back().nameSize();
    }

    SheetPages pages;
    for (int round = 0; round < count(grids); ++round) {
        if (grids[round].nameSize() > sizes.largest)
            grids[round] = {cardsOf(input.handout.rounds[round], widths), input.body, sizes};
        addPagesOf(pages, teamsCaption(input.handout, round), std::move(grids[round]));
    }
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
        addPagesOf(pages, teamsCaption(handout, round), std::move(grid));
    }
    addTeacherNotes(pages, notes, body, bottom);
    for (SheetPage& page : pages)
        page.caption = dotted({Tr::tr("Private copy"), page.caption});
    return pages;
}

} // namespace fairteams
