#include "core/cells/NameIndex.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"

#include <algorithm>

namespace fairteams {

namespace {

/// The distance to the name or to any word of it. The start of either is as good as a match.
int distanceToName(const QString& typed, const QString& name, int most)
{
    if (name.startsWith(typed))
        return 0;
    int least = typingDistance(typed, name, most);
    for (const QStringView word : QStringView(name).tokenize(u' '))
        least = std::min(least, word.startsWith(typed) ? 0 : typingDistance(typed, word, most));
    return typed.startsWith(name) && name.size() > 2 ? std::min(least, 1) : least;
}

} // namespace

QString spokenKey(const QString& name)
{
    QString key = looseKey(name);
    if (key.count(u',') != 1)
        return key;
    return (key.section(u',', 1) + u' ' + key.section(u',', 0, 0)).simplified();
}

NameIndex::NameIndex(const Roster& roster)
    : m_roster(&roster)
    , m_people(roster)
{
    for (const Participant& person : roster.people) {
        const QString key = spokenKey(person.name);
        m_keys += key;
        m_byExactName[person.name.toCaseFolded()].push_back(person.id);
        m_byLooseName[key].push_back(person.id);
        m_byFirstName[key.left(key.indexOf(u' '))].push_back(person.id);
        if (!person.email.isEmpty() && looseKey(person.email) != key)
            m_byLooseName[looseKey(person.email)].push_back(person.id);
    }
    for (const Participant& person : roster.people) {
        const QString told = m_people.nameOf(person.id).toCaseFolded();
        if (!m_byExactName.contains(told))
            m_byExactName[told] = {person.id};
    }
}

People NameIndex::withFullName(const QString& name) const
{
    const auto exact = m_byExactName.constFind(name.toCaseFolded());
    return exact != m_byExactName.cend() ? *exact : m_byLooseName.value(spokenKey(name));
}

People NameIndex::matching(const QString& name) const
{
    const People found = withFullName(name);
    return found.empty() ? m_byFirstName.value(looseKey(name)) : found;
}

People NameIndex::resembling(const QString& name) const
{
    constexpr int mostCandidates = 3;
    const QString typed = spokenKey(name.left(limits::maxNameLength));
    const int most = typed.size() > 4 ? 2 : 1;
    std::vector<std::pair<int, int>> close;
    for (int i = 0; i < count(m_keys); ++i) {
        if (const int distance = distanceToName(typed, m_keys[i], most); distance <= most)
            close.emplace_back(distance, i);
    }
    std::ranges::sort(close);
    People people(std::min(count(close), mostCandidates));
    for (int i = 0; i < count(people); ++i)
        people[i] = m_roster->people[close[i].second].id;
    return people;
}

QStringList NameIndex::completions(const QString& start, int most) const
{
    const QString word = u' ' + looseKey(start);
    QMap<QString, QString> found;
    for (int i = 0; i < count(m_keys) && count(found) < most; ++i) {
        if (m_keys[i].startsWith(QStringView(word).sliced(1)) || m_keys[i].contains(word)) {
            const QString name = m_people.nameOf(m_roster->people[i].id);
            found.insert(sortKey(name), name);
        }
    }
    return found.values();
}

QString NameIndex::label(PersonId id) const
{
    const Participant& person = *m_people.find(id);
    const QString name = m_people.nameOf(id);
    const bool byEmail = name != person.name && !person.email.isEmpty() && withFullName(person.email).size() == 1;
    return byEmail ? QStringLiteral("%1 <%2>").arg(name, person.email) : name;
}

} // namespace fairteams
