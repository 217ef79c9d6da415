#pragma once

#include "core/model/ActivityView.h"
#include "core/objective/Judge.h"
#include "core/view/Audience.h"

namespace fairteams {

struct CardRow {
    PersonId id = PersonId::None;
    QString name = {};
    QString details = {}; ///< Their cells in the columns that cards show.
    QString rating = {};
    bool leader = false;
    bool locked = false;
    QString warning = {};   ///< The broken rules that name this person.
    bool isUnrated = false; ///< The rating is what they count as.

    bool operator==(const CardRow&) const = default;
};

/// All that a card shows.
struct CardContent {
    int place = noPlace; ///< A team, the bench, noPlace for those not in a team yet, or sidelinePlace.
    QString title = {};
    std::optional<Bib> bib = {};
    std::vector<CardRow> rows = {};
    QString figures = {};
    QStringList counts = {}; ///< One for each mixed column: "Gender: 2 F, 4 M".
    QString warning = {};
    bool lockable = false;
    QString room = {};
    TeamId team = TeamId::None;
    bool allAreLocked = false; ///< All teams of the activity.

    bool isTeam() const { return place >= 0; }
    bool isLocked() const;
    /// The counts on at most two lines, and then the figures.
    QStringList footerLines() const;

    bool operator==(const CardContent&) const = default;
};

/// The cards of a round: the teams, then the bench, those who wait and those who do not play, if there are any.

std::vector<CardContent> cardsFor(const ShownView& data, int round, const Verdict& verdict);

/// A team's name, or the words for the bench or another place.
QString placeName(const TeamList& teams, int place);

/// A column's name, cut to a length that suits a chip or a card: a form's heading is often a whole question.
QString shortName(const Column& column);

class Strengths;

/// A team's total and average. Of times, of grades and where lower is better, only the average, written as they are.
QString figuresText(const TeamFigures& team, const Strengths& strengths);

} // namespace fairteams
