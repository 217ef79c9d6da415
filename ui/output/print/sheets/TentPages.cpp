#include "ui/output/print/sheets/SheetTypes.h"

#include "core/base/Names.h"
#include "ui/output/paint/Logo.h"
#include "ui/output/paint/TeamLabel.h"
#include "ui/output/paint/TextFit.h"

#include <QPainter>

namespace fairteams {

namespace {

// In points.
constexpr double tentMargin = 38;
constexpr double tentHeadHeight = 36;

struct Tent {
    TeamLabel label;
    QString words; ///< Its colour and room.
    QString question;
    QString activity; ///< On an agenda.
};

void paintTentFace(QPainter& painter, QRectF face, const Tent& tent, const Letterhead& letterhead)
{
    const Ink ink = paperInk();
    const auto take = [&face](double height) {
        face.setTop(face.top() + height);
        return QRectF(face.left(), face.top() - height, face.width(), height);
    };
    const QRectF head = take(tentHeadHeight);
    const double logo = paintLogo(painter, head.adjusted(0.75 * head.width(), 0, 0, 0), letterhead.logo, ink);
    paintText(painter, head.adjusted(0, 0, -logo - 12, 0), dotted({letterhead.title, tent.activity}),
              {14, ink.muted, true});
    const double height = face.height();
    const bool asks = !tent.question.isEmpty();
    paintText(painter, take((asks ? 0.4 : 0.74) * height), tent.label.name,
              {asks ? 80.0 : 110.0, ink.text, true, Qt::AlignHCenter});
    paintText(painter, take(tent.words.isEmpty() ? 0 : 0.11 * height), tent.words,
              {24, ink.muted, false, Qt::AlignHCenter});
    const QColor fill = coloursOf(tent.label, ink).fill;
    paintRoundBox(painter, take(17).adjusted(0, 6, 0, -6), 2.5, fill, outlineFor(fill, ink.card), 0.5);
    paintText(painter, face, tent.question, {28, ink.text, false, Qt::AlignHCenter});
}

void paintTent(QPainter& painter, const QSizeF& page, const Tent& tent, const Letterhead& letterhead)
{
    painter.translate(page.width() / 2, page.height() / 2);
    const QRectF face = QRectF(-page.width() / 2, 0, page.width(), page.height() / 2)
                            .adjusted(tentMargin, tentMargin / 2, -tentMargin, -tentMargin);
    for (int side = 0; side < 2; ++side) {
        paintTentFace(painter, face, tent, letterhead);
        // A mark at each end of the fold.
        paintHairline(painter, {face.left() - 14, 0}, {face.left() + 14, 0}, paperInk().muted, 0.5);
        painter.rotate(180);
    }
}

} // namespace

SheetPages tentPages(const SheetInput& input)
{
    const Handout& handout = input.handout;
    const QSizeF& page = input.page;
    SheetPages pages;
    for (const Handout& activity : byActivity(handout)) {
        const HandoutRound& round = fullestRound(activity);
        for (int place = 0; place < count(round.teams); ++place) {
            const HandoutTeam& team = round.teams[place];
            const Tent tent{labelOf(round, place), dotted({bibLabel(team.bib, team.name), team.room}), team.question,
                            handout.isAgenda() ? round.activity : QString()};
            pages.push_back({{}, [=](QPainter& painter, const Letterhead& letterhead) {
                                 paintTent(painter, page, tent, letterhead);
                             }});
        }
    }
    return pages;
}

} // namespace fairteams
