#include "core/view/Headline.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <span>

namespace fairteams {

namespace {

/// Those that the spread counts.
std::vector<TeamFigures> comparedTeams(const Verdict& verdict)
{
    const int compared = count(verdict.teams) - (verdict.outsideSpread.empty() ? 0 : 1);
    std::vector<TeamFigures> teams;
    for (const TeamFigures& team : std::span(verdict.teams).first(compared)) {
        if (team.size > 0)
            teams.push_back(team);
    }
    return teams;
}

Balance otherMeasure(Balance balance)
{
    return balance == Balance::Total ? Balance::Average : Balance::Total;
}

enum class Claim { None, BestFound, BestPossible };

QString gapText(Rating gap, MarkKind kind)
{
    QString figure = toDisplayText(gap, gap.milli < 10 ? 3 : 2);
    if (kind != MarkKind::Time)
        return figure;
    return gap < Rating::whole(60) ? Tr::tr("%1 s").arg(figure) : figureText(gap, kind);
}

QString concededSentence(const Verdict& verdict)
{
    const bool totals = verdict.balance == Balance::Total;
    QString text = totals ? Tr::tr("Totals differ by %1, for new team-mates (%2 is possible).")
                          : Tr::tr("Averages differ by %1, for new team-mates (%2 is possible).");
    if (verdict.concession == Concession::OtherTeams) {
        text = totals ? Tr::tr("Totals differ by %1, for other teams (%2 is possible).")
                      : Tr::tr("Averages differ by %1, for other teams (%2 is possible).");
    }
    return text.arg(gapText(verdict.spread.value_or(Rating()), verdict.markKind),
                    gapText(verdict.possibleSpread.value_or(Rating()), verdict.markKind));
}

QString gapSentence(Rating gap, MarkKind kind, Balance balance, Claim claim)
{
    const bool totals = balance == Balance::Total;
    if (gap == Rating())
        return totals ? Tr::tr("Totals are equal.") : Tr::tr("Averages are equal.");
    const QString figure = gapText(gap, kind);
    if (claim == Claim::BestPossible) {
        return (totals ? Tr::tr("Totals differ by %1, the best possible.")
                       : Tr::tr("Averages differ by %1, the best possible."))
            .arg(figure);
    }
    if (claim == Claim::BestFound) {
        return (totals ? Tr::tr("Totals differ by %1, the best found.")
                       : Tr::tr("Averages differ by %1, the best found."))
            .arg(figure);
    }
    return (totals ? Tr::tr("Totals differ by %1.") : Tr::tr("Averages differ by %1.")).arg(figure);
}

QString levelSentence(const LevelStanding& level, bool searched)
{
    if (level.sum == Rating())
        return Tr::tr("Within each team everyone has the same level.");
    const QString widest = toDisplayText(level.widest, 2);
    const QString sum = toDisplayText(level.sum, 2);
    if (level.best)
        return Tr::tr("Team-mates differ by at most %1. The teams’ gaps add up to %2, the best possible.")
            .arg(widest, sum);
    if (searched)
        return Tr::tr("Team-mates differ by at most %1. The teams’ gaps add up to %2, the best found.")
            .arg(widest, sum);
    return Tr::tr("Team-mates differ by at most %1. The teams’ gaps add up to %2.").arg(widest, sum);
}

QString headcountSentence(const Verdict& verdict)
{
    int people = 0;
    for (const TeamFigures& team : verdict.teams)
        people += team.size;
    return Tr::tr("%1 in %n team(s).", nullptr, count(verdict.teams)).arg(Tr::tr("%Ln person(s)", nullptr, people));
}

/// How far the strongest and the weakest team are apart, by the measure that the draw does not use.
/// None unless the teams differ in size, since the two measures then say the same.
std::optional<Rating> gapByOtherMeasure(const Verdict& verdict)
{
    const std::vector<TeamFigures> teams = comparedTeams(verdict);
    if (!verdict.spread || std::ranges::adjacent_find(teams, std::not_equal_to(), &TeamFigures::size) == teams.end())
        return std::nullopt;
    const auto measure = verdict.balance == Balance::Total ? &TeamFigures::average : &TeamFigures::total;
    const auto [weakest, strongest] = std::ranges::minmax(teams, {}, measure);
    return Rating{(strongest.*measure).milli - (weakest.*measure).milli};
}

} // namespace

bool measuresDisagree(const Verdict& verdict)
{
    const std::optional<Rating> other = gapByOtherMeasure(verdict);
    if (!other || verdict.opponentGap || verdict.similar)
        return false;
    // With equal sizes, the gap of the totals would be that of the averages times the size.
    const auto [smallest, largest] = std::ranges::minmax(comparedTeams(verdict), {}, &TeamFigures::size);
    return verdict.balance == Balance::Total ? other->milli * smallest.size > verdict.spread->milli
                                             : other->milli > verdict.spread->milli * largest.size;
}

QString balanceSentences(const Verdict& verdict, bool searched)
{
    if (!verdict.spread)
        return {};
    if (verdict.similar && verdict.concession != Concession::None)
        return levelSentence(*verdict.similar, false) + u' ' +
               Tr::tr("A little closeness was given up for new team-mates.");
    if (verdict.similar)
        return levelSentence(*verdict.similar, searched);
    if (const std::optional<Rating> gap = verdict.opponentGap) {
        return *gap == Rating() ? Tr::tr("Opponents are equal in strength.")
                                : Tr::tr("Opponents differ by at most %1.").arg(gapText(*gap, verdict.markKind));
    }
    Claim claim = Claim::None;
    if (verdict.best)
        claim = Claim::BestPossible;
    else if (searched)
        claim = Claim::BestFound;
    const QString own = verdict.possibleSpread ? concededSentence(verdict)
                                               : gapSentence(*verdict.spread, verdict.markKind, verdict.balance, claim);
    const std::optional<Rating> other = gapByOtherMeasure(verdict);
    return other ? own + u' ' + gapSentence(*other, verdict.markKind, otherMeasure(verdict.balance), Claim::None) : own;
}

QString headlineOf(const Verdict& verdict, bool searched)
{
    const bool isAnyoneSeated =
        std::ranges::any_of(verdict.teams, [](const TeamFigures& team) { return team.size > 0; });
    const QString first =
        verdict.spread && isAnyoneSeated ? balanceSentences(verdict, searched) : headcountSentence(verdict);
    const int broken = count(verdict.brokenRules);
    if (broken == 0)
        return first;
    return first + u' ' + Tr::tr("%Ln rule(s) are broken.", nullptr, broken);
}

} // namespace fairteams
