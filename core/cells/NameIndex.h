#pragma once

#include "core/model/Roster.h"

#include <QHash>

namespace fairteams {

/// Finds people by the name that a user types. The roster must outlive it, unchanged.
class NameIndex
{
public:
    explicit NameIndex(const Roster& roster);

    const RosterIndex& people() const { return m_people; }

    /// Those with this full name or email, whatever the case; failing that, whatever the accents.
    /// "Sam Lee (2)", as RosterIndex::nameOf gives it, is one of several namesakes.
    People withFullName(const QString& name) const;
    /// Those with this full name; failing that, those with this first name.
    People matching(const QString& name) const;
    /// A few whose names are close to it, the closest first. It looks at everyone, so ask sparingly.
    People resembling(const QString& name) const;
    /// Up to `most` different names with a word that starts like this, A-Z.
    QStringList completions(const QString& start, int most) const;
    /// The person's name and, where others share it, what tells them apart and their email.
    QString label(PersonId id) const;

private:
    const Roster* m_roster;
    RosterIndex m_people;
    QStringList m_keys;
    QHash<QString, People> m_byExactName;
    QHash<QString, People> m_byLooseName;
    QHash<QString, People> m_byFirstName;
};

/// The loose key of a name with the first name first: "Smith, John" gives "john smith".
QString spokenKey(const QString& name);

} // namespace fairteams
