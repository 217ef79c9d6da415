#pragma once

#include "core/read/ImportedTable.h"
#include <QHash>

namespace fairteams {

/// Whether headings are teams only where their words say so, or because the user does.
enum class Headings { Guess, AreTeams };

/// Whether the text names a team by a word such as team, group or table: "Group 1", "table7", "Red team".
bool hasTeamWord(const QString& text);
/// "Red", "Blues". Some people are called so too.
bool isColourName(const QString& text);

/// Gives each name of a team its position, in the order in which they come. Case makes no other team.
class TeamNames
{
public:
    /// noPlace for a blank, and benchPlace for the bench.
    int placeOf(const QString& name);
    const QStringList& all() const { return m_names; }

private:
    QStringList m_names;
    QHash<QString, int> m_positions;
};

/// The teams of people who have these names of teams. None past the limit of teams.
ImportedTeams teamsCalled(const QStringList& teamOfEach);

} // namespace fairteams
