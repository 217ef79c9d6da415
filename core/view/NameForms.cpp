#include "core/view/NameForms.h"

#include "core/base/Names.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <map>

namespace fairteams {

namespace {

bool stillHold(const NameParts& given, const QString& name)
{
    if (given.first.isEmpty() || given.last.isEmpty())
        return name == given.first + given.last;
    return name.startsWith(given.first + u' ') && name.endsWith(u' ' + given.last) &&
           name.size() > given.first.size() + given.last.size();
}

/// Where a closing "Jr." or "(guest)" begins, which is no last name.
qsizetype endOfNameProper(const QString& name)
{
    static const QRegularExpression addition(QStringLiteral(R"((,? (Jr\.?|Sr\.?|II|III|IV|PhD|MD)| \([^()]*\))$)"));
    const qsizetype start = addition.match(name).capturedStart();
    return start > 0 ? start : name.size();
}

/// The shortest start of the name, in whole letters, that is longer than `shared` when compared loosely.
QString shortenedPast(const QString& last, qsizetype shared)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, last);
    for (qsizetype end = letters.toNextBoundary(); end > 0 && end < last.size() - 1; end = letters.toNextBoundary()) {
        if (looseKey(last.first(end)).size() > shared)
            return last.first(end) + u'.';
    }
    return last;
}

/// The positions of those who share a first name, by the loose key of their last name.
using Namesakes = std::map<QString, std::vector<int>>;

/// In the order of the keys, no other shares a longer start with this one than a neighbour does.
qsizetype longestSharedStart(const Namesakes& namesakes, Namesakes::const_iterator own)
{
    const auto sharedWith = [&](Namesakes::const_iterator other) {
        const QString& key = own->first;
        return std::mismatch(key.begin(), key.end(), other->first.begin(), other->first.end()).first - key.begin();
    };
    return std::max<qsizetype>(own == namesakes.begin() ? 0 : sharedWith(std::prev(own)),
                               std::next(own) == namesakes.end() ? 0 : sharedWith(std::next(own)));
}

/// "Berg, Jan van der": all that is not the last name follows it.
QString surnameFirst(const QString& name, const NameParts& parts)
{
    const qsizetype at = name.lastIndexOf(parts.last);
    if (parts.last.isEmpty() || at <= 0 || name.startsWith(parts.last + u','))
        return name;
    return parts.last + QStringLiteral(", ") + name.first(at).trimmed() + name.mid(at + parts.last.size());
}

} // namespace

NameParts partsOf(const QString& name, const NameParts& given)
{
    if (stillHold(given, name))
        return given;
    const QString proper = name.first(endOfNameProper(name));
    if (const qsizetype comma = proper.indexOf(u", "); comma > 0)
        return {proper.mid(comma + 2), proper.first(comma)};
    static const QRegularExpression title(QStringLiteral(R"(^((Dr|Prof|Mr|Mrs|Ms|Mx)\.? )+(?=\S+ ))"));
    const QStringList words = proper.mid(title.match(proper).capturedLength()).split(u' ');
    return {words.first(), words.size() > 1 ? words.last() : QString()};
}

QStringList firstNames(const Roster& roster)
{
    std::vector<NameParts> parts;
    std::map<QString, Namesakes> byFirstName;
    QStringList names;
    for (const Participant& person : roster.people) {
        const NameParts& own = parts.emplace_back(partsOf(person.name, person.nameParts));
        names += own.first.isEmpty() ? person.name : own.first;
        byFirstName[looseKey(names.last())][looseKey(own.last)].push_back(count(names) - 1);
    }
    for (const auto& [first, namesakes] : byFirstName) {
        if (namesakes.size() < 2)
            continue;
        for (auto alike = namesakes.begin(); alike != namesakes.end(); ++alike) {
            for (const int at : alike->second) {
                if (!parts[at].first.isEmpty() && !parts[at].last.isEmpty())
                    names[at] += u' ' + shortenedPast(parts[at].last, longestSharedStart(namesakes, alike));
            }
        }
    }
    return names;
}

std::vector<Route> bySurname(std::vector<Route> routes)
{
    std::multimap<std::pair<QString, QString>, Route> ordered;
    for (Route& route : routes) {
        HandoutEntry& person = route.person;
        const NameParts parts = partsOf(person.plainName, person.nameParts);
        // What tells namesakes apart stays at the end.
        person.name = surnameFirst(person.plainName, parts) + person.name.mid(person.plainName.size());
        std::pair key(sortKey(looseKey(parts.last.isEmpty() ? parts.first : parts.last)), sortKey(parts.first));
        ordered.emplace(std::move(key), std::move(route));
    }
    routes.clear();
    for (auto& [key, route] : ordered)
        routes.push_back(std::move(route));
    return routes;
}

} // namespace fairteams
