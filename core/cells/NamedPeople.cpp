#include "core/cells/NamedPeople.h"

#include "core/base/Tr.h"
#include "core/cells/NamesInText.h"
#include "core/cells/RuleText.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

class NameReader
{
public:
    explicit NameReader(const Roster& roster)
        : m_index(roster)
        , m_named{std::vector<People>(roster.people.size())}
    {
    }

    void readCell(PersonId owner, const QString& cell, bool isWish)
    {
        const bool isOneName = !m_index.matching(cell).empty();
        if (!isOneName && isNoAnswer(cell))
            return;
        if (!isOneName && isWish && isNegated(cell)) {
            m_named.unmatched += Tr::tr("“%1”").arg(cell);
            return;
        }

        // Forms get "Ava and Ben" as often as commas.
        static const QRegularExpression joiner(QStringLiteral(" ?[/&+] ?| (and|or|und|oder|y|o) "));
        for (const QString& name : splitRuleNames(cell, m_index)) {
            const QStringList parts =
                m_index.matching(name).empty() ? name.split(joiner, Qt::SkipEmptyParts) : QStringList{name};
            for (const QString& part : parts)
                readName(owner, part);
        }
    }

    void readWish(const Wish& wish)
    {
        const PersonId owner = personFor(wish.person, PersonId::None);
        for (const Mention& member : wish.friends)
            add(owner, personFor(member, owner));
    }

    NamedPeople finish()
    {
        for (People& people : m_named.byPerson) {
            std::ranges::sort(people);
            people.erase(std::unique(people.begin(), people.end()), people.end());
        }
        m_named.unmatched.removeDuplicates();
        return m_named;
    }

private:
    void readName(PersonId owner, const QString& text)
    {
        const People within = m_index.matching(text).empty() ? peopleInText(text, m_index, owner) : People();
        if (within.empty())
            add(owner, personCalled(text, owner));
        for (const PersonId other : within)
            add(owner, other);
    }

    /// Of two Sams, the one who writes "Sam" means the other.
    PersonId personCalled(const QString& name, PersonId writer)
    {
        People matches = m_index.matching(name);
        if (matches.size() > 1)
            std::erase(matches, writer);
        if (matches.size() == 1)
            return matches.front();
        m_named.unmatched += name;
        return PersonId::None;
    }

    PersonId personFor(const Mention& member, PersonId writer)
    {
        return m_index.people().find(member.id) != nullptr ? member.id : personCalled(member.name, writer);
    }

    void add(PersonId owner, PersonId other)
    {
        if (owner != other && m_index.people().isPresent(owner) && m_index.people().isPresent(other))
            m_named.byPerson[m_index.people().position(owner)].push_back(other);
    }

    NameIndex m_index;
    NamedPeople m_named;
};

} // namespace

NamedPeople readNames(const Roster& roster, const std::vector<GoalColumn>& columns, const std::vector<Wish>& wishes)
{
    NameReader reader(roster);
    for (const GoalColumn& column : columns) {
        for (const Participant& person : roster.people) {
            if (const QString cell = column.cellOf(person); !cell.isEmpty() && !person.isOut())
                reader.readCell(person.id, cell, column.goal.kind == GoalKind::Friends);
        }
    }
    for (const Wish& wish : wishes)
        reader.readWish(wish);
    return reader.finish();
}

NamedPeople friendsNamed(const Roster& roster, const SplitOptions& options)
{
    return readNames(roster, columnsFor(GoalKind::Friends, roster, options), options.wishes);
}

Rules notWithRules(const Roster& roster, const SplitOptions& options)
{
    if (!options.has(GoalKind::NotWith))
        return {};
    const NamedPeople named = readNames(roster, columnsFor(GoalKind::NotWith, roster, options));
    const RosterIndex index(roster);
    Rules rules;
    for (int at = 0; at < count(roster.people); ++at) {
        const Participant& person = roster.people[at];
        for (const PersonId other : named.byPerson[at]) {
            // Two who name each other make one rule.
            if (person.id < other || !std::ranges::binary_search(named.byPerson[index.position(other)], person.id))
                rules.push_back({RuleKind::Apart, {{person.id, person.name}, {other, index.find(other)->name}}});
        }
    }
    return rules;
}

} // namespace fairteams
