#pragma once

#include "core/plan/games/Standings.h"
#include "core/view/Audience.h"

namespace fairteams {

/// A team in a game, or whoever has a row in the table.
struct HandoutSide {
    QString name; ///< Of the team or, where a few partners change with each round, of its people.
    std::optional<Bib> bib = {};
};

struct Fixture {
    int round = 0;
    int position = 0; ///< Among the games of the round.
    Game game;
    HandoutSide first;
    HandoutSide second;
    QString referee = {};
};

/// Games that run at the same time.
struct FixtureSlot {
    QString name; ///< "Slot 2", or "Round 2" for matches.
    std::vector<Fixture> fixtures = {};
    QStringList sittingOut = {};

    int round() const { return fixtures.front().round; }
    bool isOpen() const;
};

struct StandingRow {
    HandoutSide side;
    LeagueStanding standing;

    /// Played, won, drawn, lost, difference and points.
    std::vector<int> figures() const;
    QStringList figureTexts() const;
};

/// The games of a plan as one audience may see them.
struct HandoutGames {
    GameOptions options = {};
    std::vector<FixtureSlot> timetable = {};
    bool byPerson = false;
    std::vector<StandingRow> table = {}; ///< Pupils get one by person only if the teacher chose so.
    QString activity = {};               ///< Its name, on an agenda.

    bool hasScores() const;
    bool hasReferees() const;
    /// "Pitch", or "Court" for matches.
    QString pitchWord() const;
    /// "Each game lasts 6 minutes." Empty if nobody said.
    QString lengthText() const;
    /// For the name and then for each of StandingRow::figures(), in short or in full.
    QStringList tableHeadings(bool inFull = false) const;
};

HandoutGames handoutGames(const ShownView& data);

} // namespace fairteams
