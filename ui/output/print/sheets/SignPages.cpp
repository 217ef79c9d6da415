#include "ui/output/print/sheets/SheetTypes.h"

#include "ui/output/paint/CardGrid.h"

#include <algorithm>
#include <memory>

namespace fairteams {

namespace {

constexpr NameSizes signSizes{11, 44, peopleOnOneSheet};

/// The people of one team or the bench: a bare card, or a card for each round.
std::vector<PaintedCard> signCards(const Handout& handout, int place, TextWidths& widths)
{
    std::vector<PaintedCard> cards;
    for (int round = 0; round < count(handout.rounds); ++round) {
        const HandoutRound& shown = handout.rounds[round];
        if (place >= count(shown.teams) || (place == benchPlace && shown.bench.empty()))
            continue;
        const TeamLabel label{
            handout.rounds.size() > 1 || handout.isAgenda() ? handout.roundName(round) : QString(), {}, {}, true};
        cards.push_back(cardOf(label, place == benchPlace ? shown.bench : shown.teams[place].members, widths));
    }
    return cards;
}

void paintSignHead(QPainter& painter, const QRectF& head, const TeamLabel& label)
{
    const Ink ink = paperInk();
    const QColor fill = coloursOf(label, ink).fill;
    paintTeamHeading(painter, head.adjusted(0, 0, 0, -12), label, 0.62 * head.height(), ink);
    paintRoundBox(painter, {head.left(), head.bottom() - 5, head.width(), 5}, 2.5, fill, outlineFor(fill, ink.card),
                  0.5);
}

void addSignPages(SheetPages& pages, const TeamLabel& label, std::vector<PaintedCard> cards, const QRectF& body)
{
    if (cards.empty())
        return;
    const QRectF head(body.topLeft(), QSizeF(body.width(), 0.2 * std::min(body.width(), body.height()) + 20));
    const auto grid =
        std::make_shared<const CardGrid>(std::move(cards), body.adjusted(0, head.height() + 20, 0, 0), signSizes);
    for (int page = 0; page < grid->pageCount(); ++page) {
        const auto paint = [=](QPainter& painter, const Letterhead&) {
            paintSignHead(painter, head, label);
            grid->paint(painter, page, paperInk());
        };
        pages.push_back({{}, paint});
    }
}

void addSignsOfActivity(SheetPages& pages, const Handout& handout, const QRectF& body)
{
    const HandoutRound& fullest = fullestRound(handout);
    TextWidths widths;
    for (int team = 0; team < count(fullest.teams); ++team)
        addSignPages(pages, labelOf(fullest, team), signCards(handout, team, widths), body);
    addSignPages(pages, labelOf(fullest, benchPlace), signCards(handout, benchPlace, widths), body);
}

} // namespace

SheetPages signPages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QRectF& body = input.body;
    SheetPages pages;
    for (const Handout& activity : byActivity(handout))
        addSignsOfActivity(pages, activity, body);
    return pages;
}

} // namespace fairteams
