#pragma once

#include "core/view/Audience.h"
#include "core/view/HandoutGames.h"

#include <set>
#include <span>

namespace fairteams {

struct HandoutEntry {
    PersonId id;
    QString name; ///< Told apart from namesakes.
    bool leader = false;
    std::optional<Rating> rating = {};
    QString plainName = {};     ///< As on the roster, for files that programs read.
    QString details = {};       ///< Their role, and their cells in the columns that are shown to everyone.
    bool hasLeaderWord = false; ///< The details begin with the activity's own word for a leader.
    NameParts nameParts = {};
    QString mark = {}; ///< The rating as it is written.
};

struct HandoutTeam {
    QString name;
    std::optional<Bib> bib;
    std::vector<HandoutEntry> members; ///< Leaders first, then A-Z, so that the order tells nothing.
    std::optional<Rating> total = {};
    std::optional<Rating> average = {};
    QString room = {};
    QString question = {};
    QString figures = {}; ///< Set where the total and the average are not for people to read.

    QString nameWithRoom() const { return room.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, room); }
};

/// How a goal stands.
struct HandoutGoal {
    QString word; ///< As on the command line.
    QString column;
    double cost = 0;
    bool best = false;
    std::vector<int> byRank = {}; ///< For choices: the people with their first, their second, and so on.
};

struct HandoutRound {
    std::vector<HandoutTeam> teams;
    std::vector<HandoutEntry> bench;
    std::optional<Rating> spread = {};
    bool provenBest = false;
    QString balance = {}; ///< The spread in plain words.
    std::vector<HandoutEntry> notPlaying = {};
    QString activity = {}; ///< The name of the activity that it belongs to.
    QString title = {};    ///< On an agenda: "Café 2".
    Games games = {};
    QTime time = {}; ///< Null where it is not known, as is its end.
    QString question = {};
    std::vector<HandoutEntry> unplaced = {}; ///< Here, but in no team yet.
    Balance comparedBy = Balance::Total;
    std::optional<Rating> possibleSpread = {}; ///< That of the best split, where the allowance made it larger.
    std::vector<HandoutGoal> goals = {};       ///< In order of rank. Pupils get none.
    QTime end = {};
    QString room = {};       ///< That of every team that has none of its own.
    QString leaderWord = {}; ///< "Leader", "Host" or the activity's own.
};

/// A part of the day without teams.
struct HandoutBreak {
    int roundsBefore = 0;
    QString name;
    QTime time;
    QTime end;
    QString room;
};

/// The teams as one audience may see them. Every sheet, slide, text and export is made from one of these, so what
/// is not in it cannot leak.
struct Handout {
    QString title;
    Audience audience = Audience::Pupils;
    std::vector<HandoutRound> rounds;
    QStringList rules; ///< As sentences.
    QStringList absentees;
    std::vector<HandoutGames> games = {}; ///< Of each activity that has some, the open one first.
    QByteArray logo = {};                 ///< A PNG, or empty.
    std::vector<HandoutBreak> breaks = {};
    std::optional<std::set<PersonId>> recipients = {}; ///< Of slips and badges, unless that is everyone.

    /// Those for the wall and for paper, which may be none.
    HandoutGames firstGames() const { return games.empty() ? HandoutGames() : games.front(); }
    bool isAgenda() const { return !rounds.empty() && !rounds.front().title.isEmpty(); }
    /// "Round 2", or on an agenda "09:30 Café 1".
    QString roundName(int round) const;
};

/// One person's way through the rounds.
struct Route {
    HandoutEntry person;
    std::vector<int> places; ///< For each round a team, benchPlace, sidelinePlace or noPlace.
};

/// The title to show for a handout when the user gave none.
QString titleOf(const Handout& handout);

/// People on the roster, leaders first and then A-Z.
std::vector<HandoutEntry> handoutEntries(const People& people, const RosterIndex& index, Audience audience);

Handout makeHandout(const ShownView& data);

/// Says who is here but has no team yet in some of these rounds. Empty if everyone has one.
QString unplacedNotice(std::span<const HandoutRound> rounds);

enum class Listed { Players, EveryoneHere };

/// The routes, A-Z.
std::vector<Route> routesOf(const Handout& handout, Listed listed = Listed::Players);

} // namespace fairteams
