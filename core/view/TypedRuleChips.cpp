#include "core/view/TypedRuleChips.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/RuleLines.h"
#include "core/edit/BasisEdits.h"
#include "core/model/Inherit.h"
#include "core/model/RuleKinds.h"
#include "core/view/GoalWords.h"
#include <array>

namespace fairteams {

namespace {

/// The first name, unless somebody else has it too.
QString briefName(const Mention& member, const Roster& roster)
{
    const QString first = member.name.section(u' ', 0, 0);
    const auto sharesIt = [&](const Participant& other) {
        return other.id != member.id && other.name.startsWith(first + u' ', Qt::CaseInsensitive);
    };
    // Commas are what stands between the names.
    return QString(std::ranges::any_of(roster.people, sharesIt) ? member.name : first).remove(u',').left(20);
}

QString labelOf(const Rules& rules, const Roster& roster)
{
    const Rule& first = rules.front();
    const RuleTexts texts = textsOf(first.kind, count(rules));
    const bool isOfOne = definitionOf(first.kind).form == RuleForm::OneWithOthers;
    if (rules.size() > 1 || (first.members.size() > 3 && !isOfOne) || first.teams.size() > 3)
        return texts.chipOfMany;
    QStringList names;
    for (const Mention& member : first.members)
        names += names.size() < 4 ? briefName(member, roster) : member.name;
    return worded(texts.chip, first, names, [](const QStringList& all) {
        return all.size() > 3 ? Tr::tr("%Ln other(s)", nullptr, count(all)) : all.join(u", ");
    });
}

/// `isOwn` says which rules the chip stands for.
template <typename Test>
void addBrokenRules(GoalChip& chip, RuleKind kind, Test isOwn, const ShownView& data, const Verdict& verdict)
{
    const RosterIndex index(data.roster);
    QStringList groups;
    for (const int position : verdict.brokenRules) {
        if (!isOwn(data.rules[position]))
            continue;
        const People people = boundPeople(data.rules[position], index);
        chip.concerned.insert(chip.concerned.end(), people.begin(), people.end());
        groups += joinNames(index.names(people), 4);
    }
    if (groups.isEmpty())
        return;
    const QString text = textsOf(kind).missed;
    chip.standing = Standing::Unmet;
    chip.label = text.arg(groups.front().left(40) + (groups.size() > 1 ? QStringLiteral(" …") : QString()));
    chip.explanation = text.arg(groups.mid(0, 8).join(u"; "));
}

void addMisses(GoalChip& chip, RuleKind kind, const ShownView& data, const Verdict& verdict, bool searched)
{
    const auto standing = std::ranges::find(verdict.bendingRules, kind, &RuleStanding::kind);
    if (standing == verdict.bendingRules.end() || standing->missed.empty())
        return;
    const GoalWords words = standingInWords(*standing, RosterIndex(data.roster), searched);
    chip.standing = Standing::Unmet;
    chip.label = standing->best ? dotted({words.label, Tr::tr("unavoidable")}) : words.label;
    chip.explanation = words.sentences;
    for (const People& people : standing->missed)
        chip.concerned.insert(chip.concerned.end(), people.begin(), people.end());
}

/// The editor has the question about each, with its answers.
void addDoubts(GoalChip& chip, const Rules& rules, const ShownView& data)
{
    QStringList unknown;
    for (const Rule& rule : rules) {
        if (!lackOf(rule).isEmpty())
            chip.standing = Standing::Unmet;
        for (const Mention& member : rule.members) {
            if (member.id == PersonId::None)
                unknown += member.name;
        }
    }
    unknown += unknownTeamsIn(rules, data);
    const QString explanation = chip.explanation;
    addUnmatched(chip, unknown, data.roster);
    chip.explanation = explanation;
}

QString hintOf(Relation relation)
{
    switch (relation) {
    case Relation::Join:
        return Tr::tr("Each of those teams stays whole, and as many people as possible keep their colour.");
    case Relation::Across:
        return Tr::tr("Each team gets one person, or an even share, from each of those teams.");
    case Relation::Again:
        return Tr::tr("The same teams under the same names.");
    }
    Q_UNREACHABLE();
}

int likelyTeams(Relation relation, const ActivityRound& round)
{
    int people = 0;
    for (const auto& [team, members] : round.teams)
        people += count(members);
    const int teams = count(round.teams);
    if (relation == Relation::Again)
        return teams;
    return std::max(2, relation == Relation::Join ? teams / 2 : people / teams);
}

} // namespace

std::vector<GoalChip> typedRuleChips(const ShownView& data, const Verdict* verdict, bool searched)
{
    std::vector<GoalChip> chips;
    for (const RuleDefinition& definition : ruleDefinitions()) {
        const RuleKind kind = definition.kind;
        const auto isOwn = [=](const Rule& rule) {
            return rule.kind == kind && !rule.isInherited && !rule.members.empty();
        };
        Rules rules;
        std::ranges::copy_if(data.rules, std::back_inserter(rules), isOwn);
        if (rules.empty() || textsOf(definition.box()).title.isEmpty())
            continue;
        GoalChip& chip = chips.emplace_back(GoalChip{.label = labelOf(rules, data.roster),
                                                     .explanation = textsOf(kind).hint,
                                                     .editor = ChipEditor::Typed,
                                                     .rules = kind});
        const RosterIndex index(data.roster);
        const bool binds =
            definition.isFirm
                ? std::ranges::any_of(rules, [&](const Rule& rule) { return !boundPeople(rule, index).empty(); })
                : !pairsOf(kind, rules, index).empty();
        if (verdict != nullptr && binds) {
            chip.standing = Standing::Met;
            addBrokenRules(chip, kind, isOwn, data, *verdict);
            addMisses(chip, kind, data, *verdict, searched);
        }
        addDoubts(chip, rules, data);
    }
    return chips;
}

std::optional<GoalChip> basisChip(const ShownView& data, const Verdict* verdict, bool searched)
{
    if (!data.basis || !data.options.basis)
        return std::nullopt;
    const Relation relation = data.options.basis->relation;
    const QString label = describe(relation, data.basis->activity.left(30));
    GoalChip chip{.label = label, .explanation = hintOf(relation), .remove = ruleEditOf([](SplitOptions& options) {
                                                                       options.basis.reset();
                                                                   })};
    if (data.basis->split.teams.empty())
        chip.explanation += u'\n' + Tr::tr("“%1” has no teams yet.").arg(data.basis->activity);
    if (verdict == nullptr || data.basis->split.teams.empty())
        return chip;
    chip.standing = relation == Relation::Again && missesBasis(data) ? Standing::Unmet : Standing::Met;
    addBrokenRules(chip, RuleKind::Together, std::mem_fn(&Rule::isInherited), data, *verdict);
    addMisses(chip, RuleKind::Across, data, *verdict, searched);
    chip.label = label;
    return chip;
}

std::vector<GoalOffer> basisOffers(const Class& whole, ActivityId activity)
{
    const std::array groups{Tr::tr("Join the teams of"), Tr::tr("Go across the teams of"),
                            Tr::tr("Use again the teams of")};
    std::vector<GoalOffer> offers;
    for (const Relation relation : {Relation::Join, Relation::Across, Relation::Again}) {
        for (const Activity* other : whole.agendaOrder()) {
            const Basis basis{other->info.id, relation};
            if (objectionToBasis(whole, activity, basis.activity) || whole.activity(activity).options.basis == basis)
                continue;
            // A number of teams that the user has chosen stays.
            const int teams = other->rounds.empty() ? 0 : likelyTeams(relation, other->rounds.back());
            const auto add = [=](SplitOptions& options) {
                if (teams > 0 && options.by == SplitBy::TeamCount && options.teamCount == SplitOptions().teamCount)
                    options.teamCount = teams;
                options.basis = basis;
            };
            offers.push_back({other->info.name, ColumnId::None, add, groups.at(static_cast<int>(relation))});
        }
    }
    return offers;
}

QString bendOffer(const Rule& rule, const Roster& roster)
{
    QStringList names;
    for (int at = 0; at < std::min(count(rule.members), 4); ++at)
        names += at < 3 ? briefName(rule.members[at], roster) : QStringLiteral("…");
    const QString text = textsOf(bentKindOf(rule.kind).value_or(rule.kind)).sentence.arg(names.join(u", "));
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace fairteams
