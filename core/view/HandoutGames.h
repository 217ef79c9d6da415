#pragma once

#include "core/plan/games/Standings.h"
#include "core/view/Audience.h"

namespace fairteams {

/// A team in a game, or whoever has a row in the table.
struct HandoutSide {
    QString name; ///< Of the team or, where a few partners change with each round, of its people.
    std::optional<Bib> bib = {};

    /// "Team 3 (Yellow)".
    QString nameWithBib() const;
};

struct Fixture {
    int round = 0;
    int position = 0; ///< Among the games of the round.
    Game game;
    HandoutSide first;
    HandoutSide second;
    QString referee = {};

    /// "Group A", "Final" or "For place 3". Empty for most games.
    QString stakes() const;
    /// Who won it as a draw, or else who referees. It may be empty.
    QString remark() const;
    /// "2 : 2 (Red wins)". Empty without a score.
    QString result() const;
};

/// Who is at one station of a circuit.
struct Station {
    QString name;
    std::vector<HandoutSide> teams = {};

    /// "Red, Blue".
    QString teamNames() const;
};

/// Games that run at the same time, or one turn of a circuit.
struct FixtureSlot {
    QString name;  ///< "Round 2" or "Finals".
    int round = 0; ///< Of the teams.
    std::vector<Fixture> fixtures = {};
    std::vector<Station> stations = {};
    QStringList sittingOut = {};
};

struct StandingRow {
    HandoutSide side;
    LeagueStanding standing;

    /// Played, won, drawn, lost, difference and points.
    std::vector<int> figures() const;
    /// Those as text. The extra points, if wanted, stand before the points.
    QStringList figureTexts(bool withExtra = false) const;
    /// "2", or in a group "A2".
    QString rankText() const;
};

struct Winner {
    HandoutSide side;
    QStringList members = {};
    QString title = {}; ///< "Final 3 : 1" or "Group A", if either applies.
};

/// The games of a plan as one audience may see them.
struct HandoutGames {
    GameOptions options = {};
    std::vector<FixtureSlot> timetable = {};
    bool byPerson = false;
    std::vector<StandingRow> table = {}; ///< Pupils get one by person only if the teacher chose so.
    QString activity = {};               ///< Its name, on an agenda.
    ActivityId owner = ActivityId::None;
    int now = 0;                      ///< A position in the timetable, or its size once the games are over.
    bool goesOn = false;              ///< More games will follow from the table.
    std::vector<Winner> winners = {}; ///< Once the games are over: all who are first.

    bool isCircuit() const { return options.format == GameFormat::Circuit; }
    bool isOver() const { return now >= count(timetable); }
    /// The games that are on or, once they are over, the last. It needs a timetable.
    const FixtureSlot& current() const { return timetable[std::min(now, count(timetable) - 1)]; }

    /// "Round 2 of 3", "Finals" or "Result".
    QString nowText() const;
    bool hasExtraPoints() const;

    bool hasScores() const;
    /// Whether any game has a referee, a group or a place at stake.
    bool hasRemarks() const;
    /// "Pitch", or "Court" for matches.
    QString pitchWord() const;
    /// "Each game lasts 6 minutes." Empty if nobody said.
    QString lengthText() const;
    /// For the name and then for each of StandingRow::figureTexts(), in short or in full.
    QStringList tableHeadings(bool inFull = false, bool withExtra = false) const;
};

HandoutGames handoutGames(const ShownView& data);

} // namespace fairteams
