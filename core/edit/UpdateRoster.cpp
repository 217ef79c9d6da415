#include "core/edit/UpdateRoster.h"

#include "core/model/Limits.h"
#include "core/read/list/TypedList.h"
#include "core/read/rules/NameIndex.h"

#include <algorithm>

namespace fairteams {

namespace {

/// Pairs the people of an imported roster with those of the current one, key by key, each at most once.
class RosterPairing
{
public:
    RosterPairing(const Roster& current, const Roster& imported)
        : m_current(current)
        , m_imported(imported)
        , m_partners(imported.people.size())
        , m_taken(current.people.size())
    {
    }

    /// Pairs those with the same key, in order. With `onlyUnique`, a key that several people share pairs nobody.
    void pairBy(QString (*keyOf)(const Person&), bool onlyUnique = false)
    {
        QHash<QString, std::pair<std::vector<int>, std::vector<int>>> groups;
        for (int i = 0; i < count(m_taken); ++i) {
            if (!m_taken[i])
                groups[keyOf(m_current.people[i])].first.push_back(i);
        }
        for (int i = 0; i < count(m_partners); ++i) {
            if (m_partners[i] == nullptr)
                groups[keyOf(m_imported.people[i])].second.push_back(i);
        }
        groups.remove(QString());
        for (const auto& [old, fresh] : std::as_const(groups)) {
            const int pairs = onlyUnique && count(old) + count(fresh) > 2 ? 0 : std::min(count(old), count(fresh));
            for (int i = 0; i < pairs; ++i) {
                m_partners[fresh[i]] = &m_current.people[old[i]];
                m_taken[old[i]] = true;
            }
        }
    }

    const Person* partnerOf(int imported) const { return m_partners[imported]; }
    bool stays(int current) const { return m_taken[current]; }

private:
    const Roster& m_current;
    const Roster& m_imported;
    std::vector<const Person*> m_partners;
    std::vector<bool> m_taken;
};

QString emailAndNameKey(const Person& person)
{
    return person.email.isEmpty() ? QString() : person.email.toCaseFolded() + u'\n' + spokenKey(person.name);
}

QString nameAndStarKey(const Person& person)
{
    return person.name.toCaseFolded() + (person.leader ? "\n*" : "\n ");
}

/// Adds the imported columns that `columns` lacks, and gives the imported roster the spelling of those it has.
Roster withSharedColumns(Roster imported, std::vector<Column>& columns)
{
    QHash<QString, int> positions;
    for (int i = 0; i < count(columns); ++i)
        positions.insert(columns[i].name.toCaseFolded(), i);
    for (const Column& column : imported.columns) {
        const int position = positions.value(column.name.toCaseFolded(), count(columns));
        if (position == count(columns))
            columns.push_back(column);
        columns[position].tag = columns[position].tag && column.tag;
    }
    for (Person& person : imported.people) {
        const QMap<QString, QString> cells = std::exchange(person.cells, {});
        for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
            const int position = positions.value(cell.key().toCaseFolded(), -1);
            person.cells.insert(position < 0 ? cell.key() : columns[position].name, cell.value());
        }
    }
    return imported;
}

Person refreshedPerson(Person kept, const Person& imported, RatingsFrom ratings)
{
    kept.name = imported.name;
    kept.leader = kept.leader || imported.leader;
    kept.cells.insert(imported.cells);
    if (!imported.email.isEmpty())
        kept.email = imported.email;
    if (imported.rating && (!kept.rating || ratings == RatingsFrom::Imported)) {
        kept.rating = imported.rating;
        kept.unreadRating.clear();
    } else if (!kept.rating && !imported.unreadRating.isEmpty()) {
        kept.unreadRating = imported.unreadRating;
    }
    return kept;
}

void admitNewcomer(RosterUpdate& update, const Person& person)
{
    update.ids[person.id] = update.roster.add(person);
    update.arrived += person.name;
}

} // namespace

Result<RosterUpdate> addToRoster(const Roster& current, const Roster& imported)
{
    RosterUpdate update;
    update.roster = current;
    const Roster source = withSharedColumns(imported, update.roster.columns);
    RosterPairing pairing(current, source);
    pairing.pairBy(emailAndNameKey);
    for (int i = 0; i < count(source.people); ++i) {
        if (const Person* known = pairing.partnerOf(i)) {
            Person& kept = update.roster.people[known - current.people.data()];
            // Taking the imported person as the old one lets it fill in blanks only.
            Person filled = refreshedPerson(source.people[i], kept, RatingsFrom::Imported);
            std::tie(filled.id, filled.leader, filled.absent) = std::tie(kept.id, kept.leader, kept.absent);
            kept = filled;
            update.ids[source.people[i].id] = kept.id;
        } else {
            admitNewcomer(update, source.people[i]);
        }
    }
    if (count(update.roster.people) > limits::maxPeople)
        return peopleLimitProblem();
    return update;
}

RosterUpdate updateRoster(const Roster& current, const Roster& imported, RatingsFrom ratings)
{
    RosterUpdate update;
    update.roster = {{}, current.columns, current.nextId, current.ratingName};
    const Roster source = withSharedColumns(imported, update.roster.columns);
    RosterPairing pairing(current, source);
    pairing.pairBy(emailAndNameKey);
    pairing.pairBy([](const Person& person) { return person.email.toCaseFolded(); }, true);
    // Namesakes are told apart by what else the lists say of them.
    pairing.pairBy([](const Person& person) {
        return nameAndStarKey(person) + QString::number(person.rating ? person.rating->milli : -1);
    });
    pairing.pairBy(nameAndStarKey);
    pairing.pairBy([](const Person& person) { return person.name.toCaseFolded(); });
    pairing.pairBy([](const Person& person) { return spokenKey(person.name); });
    for (int i = 0; i < count(source.people); ++i) {
        const Person& person = source.people[i];
        if (const Person* known = pairing.partnerOf(i)) {
            update.roster.people.push_back(refreshedPerson(*known, person, ratings));
            update.ids[person.id] = known->id;
            update.differingRatings += known->rating && person.rating && known->rating != person.rating ? 1 : 0;
        } else {
            admitNewcomer(update, person);
        }
    }
    for (int i = 0; i < count(current.people); ++i) {
        if (!pairing.stays(i))
            update.gone += current.people[i].name;
    }
    return update;
}

RosterUpdate replaceRoster(const Roster& current, const Roster& imported)
{
    RosterUpdate update;
    update.roster = {{}, imported.columns, current.nextId, imported.ratingName};
    for (const Person& person : imported.people)
        admitNewcomer(update, person);
    for (const Person& person : current.people)
        update.gone += person.name;
    return update;
}

} // namespace fairteams
