#include "core/model/RuleKinds.h"

#include "core/base/Tr.h"
#include <array>

namespace fairteams {

std::span<const RuleDefinition> ruleDefinitions()
{
    using enum RuleKind;
    static constexpr std::array definitions{
        RuleDefinition{Together, "together", RuleForm::Group, true},
        RuleDefinition{Apart, "apart", RuleForm::Group, true},
        RuleDefinition{Pin, "pin", RuleForm::InOneTeam, true},
        RuleDefinition{PreferTogether, "prefer-together", RuleForm::Group, false, Together},
        RuleDefinition{PreferApart, "prefer-apart", RuleForm::Group, false, Apart},
        RuleDefinition{Meet, "meet", RuleForm::OneWithOthers, false},
        RuleDefinition{OnlyIn, "only-in", RuleForm::InTeams, true},
        RuleDefinition{Across, "across", RuleForm::Group, false},
    };
    return definitions;
}

RuleTexts textsOf(RuleKind kind, int rules)
{
    switch (kind) {
    case RuleKind::Together:
        return {Tr::tr("keep %1 together"),
                Tr::tr("Not together: %1"),
                Tr::tr("%1 together"),
                Tr::tr("%Ln group(s) together", nullptr, rules),
                Tr::tr("The people on one line go to the same team. Type them, or click their names."),
                Tr::tr("Keep together"),
                Tr::tr("One group a line, with commas between names")};
    case RuleKind::Apart:
        return {Tr::tr("keep %1 apart"),
                Tr::tr("Not apart: %1"),
                Tr::tr("%1 apart"),
                Tr::tr("%Ln group(s) apart", nullptr, rules),
                Tr::tr("The people on one line go to different teams. Type them, or click their names."),
                Tr::tr("Keep apart"),
                Tr::tr("One group a line, with commas between names")};
    case RuleKind::Pin:
        return {Tr::tr("lock %1 in team %2")};
    case RuleKind::PreferTogether:
        return {Tr::tr("keep %1 together if possible"), Tr::tr("Not together: %1"), Tr::tr("%1 together if possible"),
                Tr::tr("%Ln group(s) together if possible", nullptr, rules),
                Tr::tr("A line with “if possible” gives way to the sizes and to the other lines.")};
    case RuleKind::PreferApart:
        return {Tr::tr("keep %1 apart if possible"), Tr::tr("Not apart: %1"), Tr::tr("%1 apart if possible"),
                Tr::tr("%Ln group(s) apart if possible", nullptr, rules),
                Tr::tr("A line with “if possible” gives way to the sizes and to the other lines.")};
    case RuleKind::Meet:
        return {
            Tr::tr("let %1 meet %2"),
            Tr::tr("Never meet: %1"),
            Tr::tr("%1 meets %2"),
            Tr::tr("%Ln rule(s) on who meets", nullptr, rules),
            Tr::tr(
                "The first person on a line shares a team with each of the others, in some round of the activity or the day. Type them, or click their names."),
            Tr::tr("Meet at least once"),
            Tr::tr("Such as Ava: Ben, Cy")};
    case RuleKind::OnlyIn:
        return {Tr::tr("keep %1 in %2"),
                Tr::tr("In another team: %1"),
                Tr::tr("%1 only in %2"),
                Tr::tr("%Ln rule(s) on teams", nullptr, rules),
                Tr::tr("The people on a line go to one of the teams after the colon. Type them, or click their names."),
                Tr::tr("Only in these teams"),
                Tr::tr("Such as Ava: 1, 2")};
    case RuleKind::Across:
        return {Tr::tr("spread %1 over the teams"), Tr::tr("Could be spread better: %1")};
    }
    Q_UNREACHABLE();
}

const RuleDefinition& definitionOf(RuleKind kind)
{
    return ruleDefinitions()[static_cast<int>(kind)];
}

std::optional<RuleKind> bentKindOf(RuleKind kind)
{
    const auto found = std::ranges::find(ruleDefinitions(), kind, &RuleDefinition::bends);
    return found == ruleDefinitions().end() ? std::nullopt : std::optional(found->kind);
}

std::vector<RuleKind> kindsWithBoxes()
{
    std::vector<RuleKind> kinds;
    for (const RuleDefinition& definition : ruleDefinitions()) {
        if (!textsOf(definition.kind).title.isEmpty())
            kinds.push_back(definition.kind);
    }
    return kinds;
}

QString worded(const QString& text, const Rule& rule, const QStringList& names, JoinNames join)
{
    switch (definitionOf(rule.kind).form) {
    case RuleForm::Group:
        return text.arg(join(names));
    case RuleForm::OneWithOthers:
        return text.arg(names.value(0), names.size() > 1 ? join(names.mid(1)) : QStringLiteral("…"));
    case RuleForm::InOneTeam:
        return text.arg(join(names), QString::number(rule.team + 1));
    case RuleForm::InTeams:
        break;
    }
    QStringList teams;
    for (const TeamMention& team : rule.teams)
        teams += team.name;
    if (teams.size() < 2)
        return text.arg(join(names), teams.value(0, QStringLiteral("…")));
    const QString last = teams.takeLast();
    return text.arg(join(names), Tr::tr("%1 or %2").arg(teams.join(QStringLiteral(", ")), last));
}

} // namespace fairteams
