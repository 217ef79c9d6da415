#include "core/view/GoalWords.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/RuleKinds.h"
#include "core/view/CardContent.h"

namespace fairteams {

namespace {

QString whoIsConcerned(const GoalStanding& standing, const RosterIndex& index)
{
    return joinNames(index.names(standing.concerned), 8);
}

/// "Gender F", or the column alone for each of its values and for a tag.
QString watchedKind(const Goal& goal, const QString& column)
{
    return goal.value.isEmpty() ? column : column + u' ' + goal.value.left(20);
}

GoalWords sameInWords(const GoalStanding& standing, const QString& brief, const RosterIndex& index)
{
    if (standing.cost == 0)
        return {Tr::tr("Same %1").arg(brief), Tr::tr("Within each team “%1” is the same.").arg(standing.column)};
    return {Tr::tr("%1 not the same").arg(brief),
            Tr::tr("These differ from their team in “%1”: %2.").arg(standing.column, whoIsConcerned(standing, index)),
            false};
}

GoalWords notWithInWords(const GoalStanding& standing, const QString& brief, const RosterIndex& index)
{
    if (standing.cost == 0)
        return {Tr::tr("Not with %1").arg(brief),
                Tr::tr("Nobody is with someone named in their “%1”.").arg(standing.column)};
    return {Tr::tr("%1 with their %2").arg(QString::number(standing.cost), brief),
            Tr::tr("Together in spite of “%1”: %2.").arg(standing.column, whoIsConcerned(standing, index)), false};
}

GoalWords aloneInWords(const GoalStanding& standing, const QString& brief, const RosterIndex& index)
{
    const QString kind = watchedKind(standing.goal, standing.column);
    if (standing.cost == 0)
        return {Tr::tr("%1: nobody alone").arg(watchedKind(standing.goal, brief)),
                Tr::tr("Nobody is the only one in their team by “%1”.").arg(kind)};
    return {Tr::tr("%1: %2 alone").arg(watchedKind(standing.goal, brief), QString::number(standing.cost)),
            Tr::tr("The only one in their team by “%1”: %2.").arg(kind, whoIsConcerned(standing, index)), false};
}

GoalWords friendsInWords(const GoalStanding& standing, const RosterIndex& index)
{
    if (standing.asked == 0)
        return {Tr::tr("A friend each"), Tr::tr("Nobody has named a friend who is here.")};
    if (standing.cost == 0)
        return {Tr::tr("Everyone has a friend"),
                Tr::tr("Everyone who named someone who is here has one of them in their team.")};
    return {Tr::tr("%1 without a friend").arg(standing.cost),
            Tr::tr("With none of those whom they named: %1.").arg(whoIsConcerned(standing, index)), false};
}

GoalWords choicesInWords(const GoalStanding& standing, const RosterIndex& index)
{
    const int first = standing.byRank.front();
    if (first == standing.asked)
        return {Tr::tr("All first choices"), Tr::tr("Everyone who chose has their first choice.")};
    QStringList parts;
    for (int rank = 0; rank < count(standing.byRank); ++rank) {
        if (standing.byRank[rank] > 0)
            parts += Tr::tr("Choice %1: %2.").arg(rank + 1).arg(standing.byRank[rank]);
    }
    if (standing.cost == 0)
        return {Tr::tr("%1 of %2 first choices").arg(first).arg(standing.asked), parts.join(u' ')};
    parts += Tr::tr("With none of their choices: %1.").arg(whoIsConcerned(standing, index));
    return {Tr::tr("Choices missed for %1").arg(standing.cost), parts.join(u' '), false};
}

GoalWords mixInWords(const GoalStanding& standing, const QString& brief)
{
    const QString label = watchedKind(standing.goal, brief);
    const QString kind = watchedKind(standing.goal, standing.column);
    if (standing.concerned.empty())
        return {Tr::tr("%1 mixed").arg(label), Tr::tr("Every team has its share of “%1”.").arg(kind)};
    return {Tr::tr("%1 uneven").arg(label), Tr::tr("Some teams have more or less than their share of “%1”.").arg(kind),
            false};
}

GoalWords evenInWords(const GoalStanding& standing, const QString& brief)
{
    const auto figure = [](double value) { return toDisplayText({qRound64(value * Rating::scale)}, 2); };
    if (standing.cost == 0)
        return {Tr::tr("%1 even").arg(brief), Tr::tr("All teams have the same average of “%1”.").arg(standing.column)};
    // Half a standard deviation between two teams is a difference that people notice.
    return {Tr::tr("%1 within %2").arg(brief, figure(standing.highest - standing.lowest)),
            Tr::tr("The teams’ averages of “%1” run from %2 to %3.")
                .arg(standing.column, figure(standing.lowest), figure(standing.highest)),
            standing.best || standing.conceded || standing.cost <= 0.5};
}

GoalWords factsInWords(const GoalStanding& standing, const RosterIndex& index)
{
    const QString brief = shortName({standing.column});
    switch (standing.goal.kind) {
    case GoalKind::Same:
        return sameInWords(standing, brief, index);
    case GoalKind::NotWith:
        return notWithInWords(standing, brief, index);
    case GoalKind::NeverAlone:
        return aloneInWords(standing, brief, index);
    case GoalKind::Friends:
        return friendsInWords(standing, index);
    case GoalKind::Choices:
        return choicesInWords(standing, index);
    case GoalKind::Even:
        return evenInWords(standing, brief);
    case GoalKind::Mix:
        return mixInWords(standing, brief);
    }
    Q_UNREACHABLE();
}

/// Adds that better is impossible only with a proof, and that none was found only if the teams were `searched` for and
/// not changed since.
QString withClaim(const QString& sentences, const GoalStanding& standing, bool searched)
{
    if (standing.conceded)
        return sentences + u' ' + Tr::tr("A little evenness was given up for new team-mates.");
    if (standing.best && standing.goal.kind == GoalKind::Even)
        return sentences + u' ' + Tr::tr("That is the best possible beside the other rules.");
    if (standing.best)
        return sentences + u' ' + Tr::tr("Better is impossible without giving up something that ranks higher.");
    return searched ? sentences + u' ' + Tr::tr("That is the best found; better may exist.") : sentences;
}

} // namespace

GoalWords askedInWords(const Goal& goal, const Column& column)
{
    const QString brief = shortName(column);
    switch (goal.kind) {
    case GoalKind::Mix:
        return {Tr::tr("Mix %1").arg(watchedKind(goal, brief)),
                Tr::tr("Each team gets its share of “%1”.").arg(watchedKind(goal, column.name))};
    case GoalKind::Even:
        return {Tr::tr("Even out %1").arg(brief),
                Tr::tr("The teams get about the same average of “%1”.").arg(column.name)};
    case GoalKind::Same:
        return {Tr::tr("Same %1").arg(brief), Tr::tr("No team holds two values of “%1”.").arg(column.name)};
    case GoalKind::NotWith:
        return {Tr::tr("Not with %1").arg(brief),
                Tr::tr("Each person is kept apart from those named in their “%1”.").arg(column.name)};
    case GoalKind::NeverAlone:
        return {Tr::tr("Nobody alone: %1").arg(watchedKind(goal, brief)),
                Tr::tr("Nobody should be the only one in their team by “%1”.").arg(watchedKind(goal, column.name))};
    case GoalKind::Friends:
        return {Tr::tr("A friend each"), Tr::tr("Everyone should get at least one of those whom they named.")};
    case GoalKind::Choices:
        return {Tr::tr("Choices"),
                Tr::tr("Each topic is a team, and people get the best choice that the places allow.")};
    }
    Q_UNREACHABLE();
}

GoalWords standingInWords(const GoalStanding& standing, const RosterIndex& index, bool searched)
{
    GoalWords words = factsInWords(standing, index);
    const GoalKind kind = standing.goal.kind;
    const bool isPerfect = kind == GoalKind::Mix ? words.met : standing.isPerfect();
    if (!isPerfect && kind != GoalKind::Same && kind != GoalKind::NotWith)
        words.sentences = withClaim(words.sentences, standing, searched);
    return words;
}

std::vector<GoalWords> changedGoals(const Verdict& before, const Verdict& after, const RosterIndex& index)
{
    std::vector<GoalWords> changed;
    for (int at = 0; at < qMin(count(before.bendingRules), count(after.bendingRules)); ++at) {
        if (after.bendingRules[at].missed.size() != before.bendingRules[at].missed.size())
            changed.push_back(standingInWords(after.bendingRules[at], index, false));
    }
    for (int at = 0; at < qMin(count(before.goals), count(after.goals)); ++at) {
        if (const GoalWords now = factsInWords(after.goals[at], index);
            now.label != factsInWords(before.goals[at], index).label)
            changed.push_back(now);
    }
    return changed;
}

GoalWords standingInWords(const RuleStanding& standing, const RosterIndex& index, bool searched)
{
    constexpr int mostNamed = 12;
    if (standing.missed.empty())
        return {Tr::tr("Rule kept"), {}, true};
    QStringList groups;
    for (int at = 0; at < std::min(mostNamed, count(standing.missed)); ++at)
        groups += joinNames(index.names(standing.missed[at]), 4);
    const QString text = textsOf(standing.kind).missed;
    const int missed = count(standing.missed);
    const QString listed = missed > mostNamed
                               ? Tr::tr("%1 and %2 more").arg(groups.join(u"; "), QString::number(missed - mostNamed))
                               : groups.join(u"; ");
    const bool arePairs = std::ranges::all_of(standing.missed, [](const People& each) { return each.size() == 2; });
    const QString brief = missed > 1 && arePairs
                              ? Tr::tr("%Ln pair(s)", nullptr, missed)
                              : groups.front().left(40) + (missed > 1 ? QStringLiteral(" …") : QString());
    GoalWords words{text.arg(brief), text.arg(listed) + u'.', false};
    if (standing.best)
        words.sentences += u' ' + Tr::tr("That many is unavoidable, without giving up the sizes or another rule.");
    else if (searched)
        words.sentences += u' ' + Tr::tr("That is the best found; better may exist.");
    return words;
}

} // namespace fairteams
