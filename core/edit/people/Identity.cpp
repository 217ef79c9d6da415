#include "core/edit/people/Identity.h"

#include "core/cells/NameIndex.h"

#include <algorithm>

namespace fairteams {

namespace {

using PersonKey = QString (*)(const ImportedRow&);

/// "Müller" is "Mueller" here, where its spoken key is "muller".
QString spelledOutName(const ImportedRow& person)
{
    QString name = person.name.toCaseFolded();
    for (const auto& [letter, spelling] : {std::pair{u'ä', "ae"},
                                           {u'ö', "oe"},
                                           {u'ü', "ue"},
                                           {u'ß', "ss"},
                                           {u'æ', "ae"},
                                           {u'ø', "oe"},
                                           {u'œ', "oe"},
                                           {u'å', "aa"},
                                           {u'-', " "}})
        name.replace(letter, QLatin1String(spelling));
    return spokenKey(name);
}

QString nameKey(const ImportedRow& person)
{
    return person.name.toCaseFolded();
}

QString emailKey(const ImportedRow& person)
{
    return person.email.toCaseFolded();
}

QString starAndRatingKey(const ImportedRow& person)
{
    return (person.leader ? "*" : " ") + (person.rating ? QString::number(person.rating->milli) : person.unreadRating);
}

/// Whether it makes no difference which of the two a line stands for.
bool holdSameData(const ImportedRow& a, const ImportedRow& b)
{
    return a.email == b.email && a.cells == b.cells && a.rating == b.rating && a.leader == b.leader;
}

class PersonMatcher
{
public:
    PersonMatcher(std::span<const ImportedRow> known, std::span<const ImportedRow> listed)
        : m_known(known)
        , m_listed(listed)
        , m_taken(known.size())
        , m_found{std::vector<int>(listed.size(), -1), {}}
    {
    }

    /// Those still open who share a key, known and listed.
    struct Group {
        std::vector<int> known;
        std::vector<int> listed;
    };

    QHash<QString, Group> groupsBy(PersonKey keyOf) const
    {
        QHash<QString, Group> groups;
        for (int i = 0; i < count(m_listed); ++i) {
            if (m_found.known[i] < 0)
                groups[keyOf(m_listed[i])].listed.push_back(i);
        }
        groups.remove(QString());
        if (groups.isEmpty())
            return groups;
        for (int i = 0; i < count(m_known); ++i) {
            if (m_taken[i])
                continue;
            if (const auto group = groups.find(keyOf(m_known[i])); group != groups.end())
                group->known.push_back(i);
        }
        return groups;
    }

    /// A key that several people share, as a family does an email, pairs nobody.
    void pairUnique(PersonKey keyOf)
    {
        for (const Group& group : groupsBy(keyOf)) {
            if (group.known.size() == 1 && group.listed.size() == 1)
                pair(group.known.front(), group.listed.front());
        }
    }

    /// An email follows someone through a change of name. Where two who are both still listed have traded theirs, it is
    /// the emails that were mixed up.
    void pairByEmail()
    {
        const QHash<QString, Group> names = groupsBy(nameKey);
        const auto isOnBothSides = [&](const ImportedRow& person) {
            return !names.value(nameKey(person)).known.empty();
        };
        for (const Group& group : groupsBy(emailKey)) {
            if (group.known.size() != 1 || group.listed.size() != 1)
                continue;
            if (!isOnBothSides(m_known[group.known.front()]) || !isOnBothSides(m_listed[group.listed.front()]))
                pair(group.known.front(), group.listed.front());
        }
    }

    void pairByName(PersonKey nameOf)
    {
        for (Group& group : groupsBy(nameOf)) {
            if (count(group.known) + count(group.listed) > 2) {
                pairByCells(group);
                pairInOrder(group, starAndRatingKey);
                pairInOrder(group, [](const ImportedRow& person) {
                    return person.rating ? toText(*person.rating) : QString();
                });
                pairInOrder(group, [](const ImportedRow& person) { return QString(person.leader ? "*" : ""); });
            }
            pairInOrder(group, [](const ImportedRow&) { return QStringLiteral("any"); });
        }
    }

    Identities result()
    {
        m_found.inDoubt.removeDuplicates();
        m_found.inDoubt.sort();
        return m_found;
    }

private:
    void pair(int known, int listed)
    {
        m_taken[known] = true;
        m_found.known[listed] = known;
    }

    void dropPaired(Group& group) const
    {
        std::erase_if(group.known, [this](int i) { return m_taken[i]; });
        std::erase_if(group.listed, [this](int i) { return m_found.known[i] >= 0; });
    }

    /// A cell that just one known and one listed namesake share, such as a pupil number.
    void pairByCells(Group& group)
    {
        constexpr int mostNamesakes = 20;
        if (count(group.known) + count(group.listed) > mostNamesakes)
            return;
        const auto shared = [&](int known, int listed) {
            const QMap<QString, QString>& cells = m_listed[listed].cells;
            return std::count_if(cells.keyValueBegin(), cells.keyValueEnd(), [&](const auto& cell) {
                return m_known[known].cells.value(cell.first) == cell.second;
            });
        };
        for (const int listed : group.listed) {
            for (const int known : group.known) {
                const auto most = shared(known, listed);
                const bool best =
                    std::ranges::all_of(group.known,
                                        [&](int other) { return other == known || shared(other, listed) < most; }) &&
                    std::ranges::all_of(group.listed,
                                        [&](int other) { return other == listed || shared(known, other) < most; });
                if (most > 0 && best)
                    pair(known, listed);
            }
        }
        dropPaired(group);
    }

    void pairInOrder(Group& group, PersonKey keyOf)
    {
        QHash<QString, Group> alike;
        for (const int i : group.known)
            alike[keyOf(m_known[i])].known.push_back(i);
        for (const int i : group.listed)
            alike[keyOf(m_listed[i])].listed.push_back(i);
        alike.remove(QString());
        for (const Group& each : std::as_const(alike)) {
            for (int i = 0; i < std::min(count(each.known), count(each.listed)); ++i)
                pair(each.known[i], each.listed[i]);
            const auto differs = [&](int i) { return !holdSameData(m_known[i], m_known[each.known.front()]); };
            if (!each.listed.empty() && std::ranges::any_of(each.known, differs))
                m_found.inDoubt += m_known[each.known.front()].name;
        }
        dropPaired(group);
    }

    std::span<const ImportedRow> m_known;
    std::span<const ImportedRow> m_listed;
    std::vector<bool> m_taken;
    Identities m_found;
};

} // namespace

Identities identify(std::span<const ImportedRow> known, std::span<const ImportedRow> listed)
{
    PersonMatcher matcher(known, listed);
    matcher.pairByName([](const ImportedRow& each) {
        return each.email.isEmpty() ? QString() : emailKey(each) + u'\n' + spokenKey(each.name);
    });
    matcher.pairByEmail();
    matcher.pairByName(nameKey);
    matcher.pairByName([](const ImportedRow& each) { return spokenKey(each.name); });
    matcher.pairUnique(spelledOutName);
    return matcher.result();
}

} // namespace fairteams
