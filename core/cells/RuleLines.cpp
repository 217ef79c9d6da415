#include "core/cells/RuleLines.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/base/ValueKey.h"
#include "core/cells/RuleText.h"
#include "core/cells/Topics.h"
#include "core/model/RuleKinds.h"
#include <QRegularExpression>

namespace fairteams {

namespace {

QString ifPossible()
{
    //: After the names on a line of the rule editor.
    return Tr::tr("if possible");
}

/// Takes the words off the end of the line, with or without brackets.
bool takeIfPossible(QString& line)
{
    const QRegularExpression ending(
        QStringLiteral(R"([\s,;]*\(?\b(%1|if possible)\)?\.?\s*$)").arg(QRegularExpression::escape(ifPossible())),
        QRegularExpression::CaseInsensitiveOption);
    const qsizetype at = line.indexOf(ending);
    if (at >= 0)
        line.truncate(at);
    return at >= 0;
}

std::vector<TeamMention> readTeams(const QString& text, const ActivityView& view)
{
    const std::vector<TeamMention> known = teamsToName(view, limits::maxTeams);
    const auto find = [&](const QString& name) {
        const auto isCalled = [&](const QString& word) { return word.compare(name, Qt::CaseInsensitive) == 0; };
        auto found = std::ranges::find_if(known, isCalled, &TeamMention::name);
        if (found != known.end())
            return found;
        return std::ranges::find_if(known, [&](const TeamMention& team) {
            const std::optional<Bib> bib = team.number > 0 && team.position < count(view.teams.all) + count(allBibs())
                                               ? view.teams.bib(team.position)
                                               : std::nullopt;
            return team.number > 0 && (team.number == name.toInt() || (bib && isCalled(bibWord(*bib))));
        });
    };
    const QRegularExpression orWord(QRegularExpression::escape(Tr::tr("%1 or %2").arg(QString(), QString())) +
                                        QStringLiteral("| or "),
                                    QRegularExpression::CaseInsensitiveOption);
    std::vector<TeamMention> teams;
    for (const QString& piece : find(tidied(text)) == known.end() ? namesInList(text) : QStringList{tidied(text)}) {
        for (const QString& name : find(piece) == known.end() ? piece.split(orWord) : QStringList{piece}) {
            const TeamMention team = find(name) == known.end() ? TeamMention{.name = name} : *find(name);
            if (!name.isEmpty() && std::ranges::count(teams, team) == 0)
                teams.push_back(team);
        }
    }
    return teams;
}

QString namesLine(const std::vector<Mention>& members, const RosterIndex& index)
{
    return toRuleLine({RuleKind::Together, members}, index);
}

} // namespace

std::vector<TeamMention> teamsToName(const ActivityView& view, int cards)
{
    std::vector<TeamMention> teams;
    if (view.options.by == SplitBy::Choices) {
        for (const QString& topic : allTopics(view.roster, view.options))
            teams.push_back({0, topic, count(teams)});
        return teams;
    }
    TeamList all = view.teams;
    int anyId = 1;
    all.growTo(cards, anyId);
    teams.reserve(cards);
    for (int position = 0; position < cards; ++position)
        teams.push_back({all.all[position].number, all.name(position), position});
    return teams;
}

Rule readRuleLine(RuleKind box, const QString& line, const NameIndex& index, const ActivityView& view,
                  const std::vector<Mention>& settled)
{
    Rule rule{box, {}};
    QString text = line;
    if (const std::optional<RuleKind> bent = bentKindOf(box); bent && takeIfPossible(text))
        rule.kind = *bent;
    const RuleForm form = definitionOf(box).form;
    const qsizetype colon = form == RuleForm::Group ? -1 : text.indexOf(QRegularExpression(QStringLiteral("[:=]")));
    rule.members = readMentions(text.left(colon), index, settled);
    if (colon < 0 || rule.members.empty())
        return rule;
    if (form == RuleForm::InTeams) {
        rule.teams = readTeams(text.sliced(colon + 1), view);
        return rule;
    }
    // Only one person can stand before the colon, so several are a name that fits nobody.
    if (rule.members.size() > 1)
        rule.members = {{.name = tidied(text.first(colon))}};
    std::ranges::copy(readMentions(text.sliced(colon + 1), index, settled), std::back_inserter(rule.members));
    return rule;
}

QString ruleLine(const Rule& rule, const RosterIndex& index)
{
    const RuleDefinition& definition = definitionOf(rule.kind);
    if (rule.members.empty())
        return {};
    if (definition.form == RuleForm::OneWithOthers) {
        return namesLine({rule.members.front()}, index) + QStringLiteral(": ") +
               namesLine({rule.members.begin() + 1, rule.members.end()}, index);
    }
    const QString names = namesLine(rule.members, index);
    if (definition.form != RuleForm::InTeams)
        return definition.bends ? QStringLiteral("%1 (%2)").arg(names, ifPossible()) : names;
    QStringList teams;
    for (const TeamMention& team : rule.teams)
        teams += team.name;
    return names + QStringLiteral(": ") + asTypedList(teams);
}

QStringList unknownTeamsIn(const Rules& rules, const ActivityView& view)
{
    QStringList names;
    for (const Rule& rule : rules) {
        for (const TeamMention& team : rule.teams) {
            if (team.number == 0)
                names += team.name;
        }
    }
    if (names.isEmpty() || view.options.by != SplitBy::Choices)
        return names;
    return valuesNotIn(names, allTopics(view.roster, view.options));
}

QString lackOf(const Rule& rule)
{
    if (rule.members.empty() || rule.isInherited)
        return {};
    const QString first = rule.members.front().name;
    const RuleForm form = definitionOf(rule.kind).form;
    if (form == RuleForm::InTeams && rule.teams.empty())
        return Tr::tr("Type a colon and their teams after %1, or click the teams.").arg(rule.members.back().name);
    const auto isFirst = [&](const Mention& member) { return member.id == rule.members.front().id; };
    if (definitionOf(rule.kind).fewestPeople() == 1 || !std::ranges::all_of(rule.members, isFirst))
        return {};
    return form == RuleForm::Group
               ? Tr::tr("A rule needs two people. Type a comma and another name after %1.").arg(first)
               : Tr::tr("Type a colon after %1, and then those whom they should meet.").arg(first);
}

} // namespace fairteams
