#pragma once

#include <QMap>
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

/// How teams are named and coloured. It has no influence on the draw.
struct TeamStyle {
    Naming naming = Naming::Numbered;
    QStringList ownNames;
    QMap<int, QString> renamed;        ///< Names typed on cards, by team from 0. They win over the naming.
    std::vector<Bib> bibs = allBibs(); ///< The bibs at hand, in the order in which teams take them.
    QStringList rooms = {};            ///< Where each team meets.
    QStringList topics = {};           ///< A view's copy of its plan's topics, which name the teams.

    /// Falls back to "Team N".
    QString name(int team) const;
    /// Leaves nothing in `renamed` where the naming gives that name.
    void setName(int team, const QString& wanted);
    /// None where teams outnumber the bibs: two teams never share a colour.
    std::optional<Bib> bib(int team) const;

    bool operator==(const TeamStyle&) const = default;
};

} // namespace fairteams
