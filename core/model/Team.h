#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace fairteams {

enum class Bib { Red, Blue, Yellow, Green, Orange, Purple, Pink, White, Black, Teal, Brown, Grey };

enum class Naming { Numbered, Tables, Colours, Animals, Space, Nature, Own };

/// Every bib, in the order in which teams take them by default.
std::vector<Bib> allBibs();

/// "Red", translated.
QString bibWord(Bib bib);

/// The colour's word, to show beside a team's name so that colour is never the only signal. Empty where the team has
/// no bib, or is named after it.
QString bibLabel(std::optional<Bib> bib, const QString& teamName);

/// The names of teams or rooms in "Sharks, Wolves", or with semicolons if a name has a comma, and back.
QStringList namesInList(const QString& text);
QString asTypedList(const QStringList& names);

/// Follows a team through renames, draws and changes of order. Never reused within a class.
enum class TeamId : int { None = 0 };

/// All that belongs to a team but its people, who differ from round to round.
struct Team {
    TeamId id = TeamId::None;
    int number = 1;              ///< The 3 of "Team 3", which also picks its name from a theme.
    QString name = {};           ///< As typed on its card. It wins over the topic and the naming.
    std::optional<Bib> bib = {}; ///< None where teams outnumber the bibs: two teams never share a colour.
    QString room = {};
    QString question = {}; ///< Without one it has the activity's.
    QString topic = {};    ///< Where choices made the teams.
    int extraPoints = 0;   ///< In the table of its games, such as for fair play.

    bool operator==(const Team&) const = default;
};

/// How teams are named and coloured. It has no influence on the draw.
struct TeamStyle {
    Naming naming = Naming::Numbered;
    QStringList ownNames = {};         ///< The theme of Naming::Own.
    std::vector<Bib> bibs = allBibs(); ///< The bibs at hand, in the order in which teams take them.
    bool colourless = false;           ///< No team shows its bib, but each gets it back.

    /// Falls back to "Team N".
    QString nameOf(const Team& team) const;

    bool operator==(const TeamStyle&) const = default;
};

/// The teams of an activity in the order of their cards. A draw fills them from the first on, and those that it does
/// not need wait at the end with their names and rooms.
struct TeamList {
    std::vector<Team> all = {};
    TeamStyle style = {};

    /// Past the end, the team that would be made for that position, without an id.
    Team at(int position) const;
    QString name(int position) const { return style.nameOf(at(position)); }
    std::optional<Bib> bib(int position) const { return style.colourless ? std::nullopt : at(position).bib; }
    /// -1 if it is not among them.
    int positionOf(TeamId id) const;

    /// Adds teams until there are so many. Each takes the first number and the first bib that are free.
    void growTo(int teams, int& nextId);

    /// Leaves no two teams with one name. A typed name comes first, then the earlier card; the other gets a number.
    void partNamesakes();

    bool operator==(const TeamList&) const = default;
};

} // namespace fairteams
