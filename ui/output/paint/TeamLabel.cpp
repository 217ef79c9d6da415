#include "ui/output/paint/TeamLabel.h"

#include "core/base/Tr.h"
#include "core/view/CardContent.h"
#include "ui/output/paint/TextFit.h"
#include "ui/widgets/Look.h"

#include "core/base/Names.h"
#include <QtMath>
#include <algorithm>

namespace fairteams {

namespace {

// In ems.
constexpr double bibWordSize = 0.68;
constexpr double bibWordGap = 0.3;
constexpr double bibPillPadding = 0.4;
constexpr double chipLead = 1.0;
/// Longer team names shrink or wrap, and leave the room to people's names.
constexpr double widestTeamName = 8;
/// A longer heading wraps.
constexpr double widestHeading = 11;

/// In points. A larger patch of colour would only use up toner.
constexpr double largestBibPill = 42;

double bibPillWidth(const TeamLabel& label)
{
    if (!label.bibWord.isEmpty())
        return textWidth(label.bibWord, true) * bibWordSize + 2 * bibPillPadding;
    return label.bib ? 1.05 : 0;
}

void paintBibPill(QPainter& painter, const QRectF& box, const TeamLabel& label, double size, const Ink& ink)
{
    const BibColours colours = coloursOf(label, ink);
    const QRectF pill(box.left(), box.center().y() - 0.525 * size, box.width(), 1.05 * size);
    paintRoundBox(painter, pill, pill.height() / 2, colours.fill, outlineFor(colours.fill, ink.card), 0.04 * size);
    paintText(painter, pill, label.bibWord, {bibWordSize * size, colours.text, true, Qt::AlignHCenter});
}

void paintNameAndBibWord(QPainter& painter, const QRectF& box, const TeamLabel& label, const Lettering& name,
                         const QColor& wordColour)
{
    const double wordSize = name.size * 0.75;
    const double gap = label.bibWord.isEmpty() ? 0 : 0.4 * name.size;
    const double word = std::min(textWidth(label.bibWord) * wordSize, box.width() * 0.45);
    const double used = paintText(painter, box.adjusted(0, 0, -word - gap, 0), label.name, name);
    const double drop = (name.size - wordSize) * 0.3;
    paintText(painter, {box.left() + used + gap, box.top() + drop, word, box.height()}, label.bibWord,
              {wordSize, wordColour});
}

} // namespace

TeamLabel labelOf(const HandoutRound& round, int place)
{
    if (place < 0)
        return {place == noPlace ? QString() : placeName({}, place), {}, {}, true};
    const HandoutTeam& team = round.teams[place];
    // Among rooms, the word for a colour would read as one.
    const bool hasRooms = team.room != round.room || round.teams.front().room != round.room;
    return {team.name, hasRooms ? team.room : bibLabel(team.bib, team.name), team.bib, false};
}

BibColours coloursOf(const TeamLabel& label, const Ink& ink)
{
    return label.bench ? BibColours{blend(ink.card, ink.text, 0.14), ink.text} : coloursOf(label.bib);
}

double teamHeadingWidth(const TeamLabel& label)
{
    return std::min(textWidth(label.name, true), widestHeading) + bibWordGap + bibPillWidth(label);
}

int teamHeadingLines(const TeamLabel& label)
{
    constexpr double raggedEnds = 1.25;
    constexpr int mostLines = 4;
    const double width = textWidth(label.name, true);
    return width <= widestHeading ? 1 : std::min(mostLines, qCeil(width * raggedEnds / widestHeading));
}

void paintTeamHeading(QPainter& painter, const QRectF& box, const TeamLabel& label, double size, const Ink& ink)
{
    // A heading that is a little short of room shrinks as a whole, so that name and word keep their proportions.
    size = std::min(size, box.width() / teamHeadingWidth(label));
    const double pillSize = std::min(size, largestBibPill);
    const double end = ink.solid ? textWidth(label.bibWord, true) * bibWordSize * size : bibPillWidth(label) * pillSize;
    const QRectF wordBox(box.right() - end, box.top(), end, box.height());
    const QColor colour = ink.solid ? coloursOf(label, ink).text : ink.text;
    paintText(painter, box.adjusted(0, 0, -end - bibWordGap * size, 0), label.name, {size, colour, true});
    if (ink.solid)
        paintText(painter, wordBox, label.bibWord, {bibWordSize * size, colour, true, Qt::AlignRight});
    else if (label.bib)
        paintBibPill(painter, wordBox, label, pillSize, ink);
}

double teamChipWidth(const TeamLabel& label)
{
    const double word = label.bibWord.isEmpty() ? 0 : 0.4 + textWidth(label.bibWord) * 0.75;
    return chipLead + std::min(textWidth(label.name, true), widestTeamName) + word;
}

void paintTeamChip(QPainter& painter, const QRectF& box, const TeamLabel& label, double size, const Ink& ink)
{
    if (label.name.isEmpty()) {
        paintText(painter, box.adjusted(chipLead * size, 0, 0, 0), QStringLiteral("–"), {size, ink.muted});
        return;
    }
    const BibColours colours = coloursOf(label, ink);
    const QColor outline = outlineFor(colours.fill, ink.card);
    if (ink.solid) {
        const QRectF chip(box.left(), box.center().y() - 0.66 * size, box.width(), 1.32 * size);
        const double side = chipLead / 2 * size;
        paintRoundBox(painter, chip, 0.3 * size, colours.fill, outline, 0.04 * size);
        paintNameAndBibWord(painter, chip.adjusted(side, 0, -side, 0), label, {size, colours.text, true}, colours.text);
        return;
    }
    const QRectF dot(box.left(), box.center().y() - 0.34 * size, 0.68 * size, 0.68 * size);
    if (label.bib)
        paintRoundBox(painter, dot, dot.width() / 2, colours.fill, outline, 0.05 * size);
    paintNameAndBibWord(painter, box.adjusted(chipLead * size, 0, 0, 0), label,
                        {size, label.bench ? ink.muted : ink.text, !label.bench}, ink.muted);
}

QString roundCaption(const Handout& handout, int round)
{
    const QString& room = handout.rounds[round].room;
    if (handout.isAgenda())
        return dotted({handout.roundName(round), room});
    return handout.rounds.size() > 1
               ? dotted({Tr::tr("Round %1 of %2").arg(round + 1).arg(handout.rounds.size()), room})
               : room;
}

} // namespace fairteams
