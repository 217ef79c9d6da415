#pragma once

#include "core/view/Handout.h"
#include "ui/output/paint/Ink.h"
#include "ui/widgets/BibColours.h"

namespace fairteams {

/// What a team, or the bench, is known by.
struct TeamLabel {
    QString name;
    QString bibWord; ///< Empty where the name says it, or there is no bib.
    std::optional<Bib> bib;
    bool bench = false;
};

/// The label of a team of the round, or of another place.
TeamLabel labelOf(const HandoutRound& round, int place);

BibColours coloursOf(const TeamLabel& label, const Ink& ink);

/// The width that paintTeamHeading needs, in ems.
double teamHeadingWidth(const TeamLabel& label);
/// The lines that it takes in that width.
int teamHeadingLines(const TeamLabel& label);

/// Paints the name in bold with the bib word at the far end: on the team's colour if the ink is solid, else on white
/// with the colour behind the word alone.
void paintTeamHeading(QPainter& painter, const QRectF& box, const TeamLabel& label, double size, const Ink& ink);

/// The width that paintTeamChip needs, in ems.
double teamChipWidth(const TeamLabel& label);

/// Paints a team as one cell of a list.
void paintTeamChip(QPainter& painter, const QRectF& box, const TeamLabel& label, double size, const Ink& ink);

/// "Round 2 of 4", if there are several, and the room that all teams share.
QString roundCaption(const Handout& handout, int round);

} // namespace fairteams
