#include "core/cells/RuleText.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"

#include "core/model/RuleKinds.h"
#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace fairteams {

namespace {

/// How many of the pieces from `first` on make up one name, as "Smith" and "John" do.
int piecesInName(const QStringList& pieces, int first, QChar separator, const NameIndex& index)
{
    constexpr int mostPieces = 4;
    const auto isName = [&](const QString& text) { return !index.withFullName(tidied(text)).empty(); };
    for (int length = std::min(mostPieces, count(pieces) - first); length > 1; --length) {
        const QStringList run = pieces.sliced(first, length);
        const People found = index.withFullName(run.join(separator).trimmed());
        // "Ava, Ben" is two people even beside a Ben Ava.
        if (!found.empty() && index.people().nameOf(found.front()).contains(separator) &&
            !std::ranges::all_of(run, isName))
            return length;
    }
    return 1;
}

/// "Ava and Ben" is two names, unless it fits somebody as it is.
QStringList splitAtAnd(const QString& name, const NameIndex& index)
{
    const auto fitsSomebody = [&](const QString& text) { return !index.matching(text).empty(); };
    if (fitsSomebody(name))
        return {name};
    const QRegularExpression andWord(QRegularExpression::escape(Tr::tr("%1 and %2").arg(QString(), QString())) +
                                         QStringLiteral("| and | & "),
                                     QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = name.split(andWord);
    return std::ranges::any_of(parts, fitsSomebody) ? parts : QStringList{name};
}

Mention memberFor(PersonId id, const NameIndex& index)
{
    return {id, index.people().find(id)->name};
}

std::optional<Mention> takeSettled(std::vector<Mention>& settled, const QString& name, const People& matches,
                                   const NameIndex& index)
{
    const auto found = std::ranges::find_if(settled, [&](const Mention& member) {
        if (index.people().find(member.id) != nullptr)
            return std::ranges::find(matches, member.id) != matches.end();
        return member.id != PersonId::None && member.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    if (found == settled.end())
        return std::nullopt;
    const Mention member = *found;
    settled.erase(found);
    return member;
}

/// A name that is typed as often as it is on the roster means all who have it.
void bindAllNamesakes(std::vector<Mention>& members, const NameIndex& index)
{
    std::set<PersonId> bound;
    QMap<QString, std::vector<Mention*>> open;
    for (Mention& member : members) {
        if (member.id == PersonId::None)
            open[member.name.toCaseFolded()].push_back(&member);
        bound.insert(member.id);
    }
    for (const std::vector<Mention*>& same : std::as_const(open)) {
        People free = index.withFullName(same.front()->name);
        std::erase_if(free, [&](PersonId id) { return bound.contains(id); });
        if (free.size() == same.size()) {
            for (int i = 0; i < count(free); ++i)
                *same[i] = memberFor(free[i], index);
        }
    }
}

Result<Rule> ruleOfNames(RuleKind kind, const QString& names, const NameIndex& index)
{
    const Result<People> people = findPeople(names, index);
    if (!people)
        return people.problems();
    Rule rule{kind, {}};
    rule.members.reserve(people->size());
    for (const PersonId id : *people)
        rule.members.push_back(memberFor(id, index));
    return rule;
}

Result<Rule> readPinRule(const QString& line, const NameIndex& index)
{
    const qsizetype equals = line.lastIndexOf(u'=');
    std::set<int> teams;
    for (const QString& number : line.sliced(equals + 1).split(u','))
        teams.insert(equals < 0 ? 0 : number.toInt());
    Result<Rule> rule = ruleOfNames(RuleKind::Pin, *teams.begin() > 0 ? line.first(equals) : QString(), index);
    if (!rule)
        return rule;
    if (rule->members.size() != 1 || *teams.rbegin() > limits::maxTeams)
        return Problem{Tr::tr("“%1” is not one name and a team from 1 to 1,000. Type it like this: Ava=2").arg(line)};
    if (teams.size() == 1) {
        rule->team = *teams.begin() - 1;
        return rule;
    }
    rule->kind = RuleKind::OnlyIn;
    for (const int team : teams)
        rule->teams.push_back({.position = team - 1});
    return rule;
}

Result<Rule> readOneWithOthers(RuleKind kind, const QString& line, const NameIndex& index)
{
    Result<Rule> rule = ruleOfNames(kind, line.section(u':', 0, 0), index);
    const Result<Rule> others = ruleOfNames(kind, line.section(u':', 1), index);
    if (!rule || !others)
        return rule ? others : rule;
    if (rule->members.size() != 1 || others->members.empty() || others->members == rule->members)
        return Problem{
            Tr::tr("“%1” is not one name, a colon and other names. Type it like this: Ava: Ben, Cy").arg(line)};
    rule->members.insert(rule->members.end(), others->members.begin(), others->members.end());
    return rule;
}

} // namespace

QStringList splitRuleNames(const QString& line, const NameIndex& index)
{
    const QString text = tidied(QString(line).replace(u'\t', u';'));
    QChar separator = u'，';
    if (text.contains(u';'))
        separator = u';';
    else if (text.contains(u','))
        separator = u',';
    const QStringList pieces = text.split(separator);
    QStringList names;
    for (int first = 0, length = 0; first < count(pieces); first += length) {
        length = piecesInName(pieces, first, separator, index);
        const QString name = pieces.sliced(first, length).join(separator).trimmed();
        names += name.count(u' ') > 1 ? splitAtAnd(name, index) : QStringList{name};
    }
    names.removeAll(QString());
    return names;
}

std::vector<Mention> readMentions(const QString& line, const NameIndex& index, std::vector<Mention> settled)
{
    std::vector<Mention> members;
    for (const QString& name : splitRuleNames(line, index)) {
        const People matches = index.matching(name);
        const Mention fresh = matches.size() == 1 ? memberFor(matches.front(), index) : Mention{.name = name};
        members.push_back(takeSettled(settled, name, matches, index).value_or(fresh));
    }
    bindAllNamesakes(members, index);
    return members;
}

Result<Wish> readWish(const QString& line, const NameIndex& index, const Wish& settled)
{
    const std::vector<Mention> owners = readMentions(line.section(u':', 0, 0), index, {settled.person});
    const std::vector<Mention> friends = readMentions(line.section(u':', 1), index, settled.friends);
    if (owners.size() != 1 || friends.empty())
        return Problem{Tr::tr("Type a name, a colon and their friends, such as Ava: Ben, Cy.")};
    return Wish{owners.front(), friends};
}

QString toWishLine(const Wish& wish, const RosterIndex& index)
{
    const auto line = [&](std::vector<Mention> members) {
        for (Mention& member : members) {
            if (const Participant* person = index.find(member.id))
                member.name = person->name;
        }
        return toRuleLine({RuleKind::Together, members}, index);
    };
    return line({wish.person}) + QStringLiteral(": ") + line(wish.friends);
}

Result<People> findPeople(const QString& names, const NameIndex& index)
{
    constexpr int mostProblems = 10;
    People people;
    Problems problems;
    std::set<PersonId> seen;
    for (const Mention& member : readMentions(names, index)) {
        if (member.id != PersonId::None) {
            if (seen.insert(member.id).second)
                people.push_back(member.id);
        } else if (count(problems) < mostProblems) {
            problems.push_back({doubtAbout(member.name, index).text});
        }
    }
    if (!problems.empty())
        return problems;
    return people;
}

Result<Rule> readRule(RuleKind kind, const QString& line, const NameIndex& index)
{
    if (kind == RuleKind::Pin)
        return readPinRule(line, index);
    if (definitionOf(kind).form == RuleForm::OneWithOthers)
        return readOneWithOthers(kind, line, index);
    Result<Rule> rule = ruleOfNames(kind, line, index);
    if (rule && rule->members.size() < 2)
        return Problem{Tr::tr("“%1” names fewer than two people. Put commas between the names.").arg(line)};
    return rule;
}

QString toRuleLine(const Rule& rule, const RosterIndex& index)
{
    QStringList names;
    for (const Mention& member : rule.members)
        names += index.find(member.id) == nullptr || index.find(member.id)->name != member.name
                     ? member.name
                     : index.nameOf(member.id);
    const QString all = names.join(u' ');
    if (!all.contains(u',') && !all.contains(u';'))
        return names.join(QStringLiteral(", "));
    return names.size() == 1 ? all + u';' : names.join(QStringLiteral("; "));
}

NameDoubt doubtAbout(const QString& name, const NameIndex& index)
{
    constexpr int mostNamed = 5;
    const People matches = index.matching(name);
    People candidates = matches.empty() ? index.resembling(name) : matches;
    candidates.resize(std::min(count(candidates), mostNamed));
    QStringList labels;
    for (const PersonId id : candidates)
        labels += index.label(id);
    const QString shown = name.left(limits::maxNameLength);
    if (labels.isEmpty())
        return {Tr::tr("“%1” is not on the list. Check the spelling, or add them to the list.").arg(shown), {}};
    const QString last = labels.takeLast();
    const QString choice = labels.isEmpty() ? last : Tr::tr("%1 or %2").arg(labels.join(QStringLiteral(", ")), last);
    if (matches.empty())
        return {Tr::tr("“%1” is not on the list. Did you mean %2?").arg(shown, choice), candidates};
    return {Tr::tr("“%1” fits more than one person. Did you mean %2?").arg(shown, choice), candidates};
}

} // namespace fairteams
