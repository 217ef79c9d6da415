#include "ui/teams/CardContent.h"

#include "core/model/Tr.h"
#include "core/write/Handout.h"

#include <algorithm>
#include <map>
#include <set>

namespace fairteams {

namespace {

class CardMaker
{
public:
    CardMaker(const ClassData& data, const Verdict& verdict, bool hidden)
        : m_data(data)
        , m_verdict(verdict)
        , m_hidden(hidden)
        , m_index(data.roster)
    {
        if (hidden)
            return;
        for (const Rule& rule : data.rules) {
            if (rule.kind == RuleKind::Pin)
                m_locked.insert(rule.members.front().id);
        }
        for (int team = 0; team < count(verdict.teams); ++team) {
            for (const int rule : verdict.teams[team].brokenRules) {
                for (const RuleMember& member : data.rules[rule].members)
                    m_brokenBy[{team, member.id}].push_back(rule);
            }
        }
    }

    const RosterIndex& index() const { return m_index; }

    CardContent plainCard(int place, const QString& title, const People& people) const
    {
        CardContent card{place, title};
        for (const HandoutMember& member :
             handoutMembers(people, m_index, m_hidden ? Audience::Pupils : Audience::WithRatings)) {
            const auto broken = m_brokenBy.find({place, member.id});
            card.rows.push_back({member.id, member.name, member.rating ? toDisplayText(*member.rating) : QString(),
                                 member.leader, m_locked.contains(member.id),
                                 broken == m_brokenBy.end() ? QString() : warningFor(broken->second)});
        }
        return card;
    }

    CardContent teamCard(int team, const People& people) const
    {
        CardContent card = plainCard(team, m_data.style.name(team), people);
        card.bib = m_data.style.bib(team);
        if (m_hidden)
            return card;
        const TeamFigures& figures = m_verdict.teams[team];
        card.lockable = true;
        card.warning = warningFor(figures.brokenRules);
        if (m_verdict.spread)
            card.figures =
                Tr::tr("Total %1 · average %2").arg(toDisplayText(figures.total), toDisplayText(figures.average, 2));
        constexpr int mostCounts = 12;
        QStringList counts;
        for (const ValueCount& value : figures.counts)
            counts += QStringLiteral("%1\u00a0%2").arg(value.label.left(30), QString::number(value.people));
        card.counts = counts.mid(0, mostCounts).join(QStringLiteral(" · ")) +
                      (counts.size() > mostCounts ? QStringLiteral(" …") : QString());
        return card;
    }

private:
    QString warningFor(const std::vector<int>& rules) const
    {
        constexpr int mostNamed = 3;
        QStringList lines;
        for (int at = 0; at < qMin(count(rules), mostNamed); ++at)
            lines += Tr::tr("Rule broken: %1").arg(describe(m_data.rules[rules[at]], m_index));
        return lines.join(u'\n') + (count(rules) > mostNamed ? QStringLiteral(" …") : QString());
    }

    const ClassData& m_data;
    const Verdict& m_verdict;
    bool m_hidden;
    RosterIndex m_index;
    std::set<PersonId> m_locked;
    std::map<std::pair<int, PersonId>, std::vector<int>> m_brokenBy; ///< By team and person.
};

QString spreadSentence(const Verdict& verdict, const ClassData& data, bool searched)
{
    const QString spread = toDisplayText(*verdict.spread);
    const QString figure = data.options.balance == Balance::Average ? Tr::tr("Spread of averages %1").arg(spread)
                                                                    : Tr::tr("Spread %1").arg(spread);
    if (verdict.best)
        return Tr::tr("%1, the best possible.").arg(figure);
    return searched ? Tr::tr("%1, the best found.").arg(figure) : figure + u'.';
}

QString rulesSentence(const Verdict& verdict)
{
    const int broken = count(verdict.brokenRules);
    if (broken > 0)
        return broken == 1 ? Tr::tr("One rule is broken.") : Tr::tr("Rules broken: %1.").arg(broken);
    if (verdict.bindingRules == 2)
        return Tr::tr("Both rules kept.");
    return verdict.bindingRules == 1 ? Tr::tr("The rule is kept.")
                                     : Tr::tr("All %1 rules kept.").arg(verdict.bindingRules);
}

} // namespace

bool CardContent::isLocked() const
{
    return !rows.empty() && std::ranges::all_of(rows, &MemberRow::locked);
}

std::vector<CardContent> cardsFor(const ClassData& data, int round, const Verdict& verdict, bool hidden)
{
    const CardMaker maker(data, verdict, hidden);
    const Split split = attending(data.plan.rounds[round], maker.index());
    std::vector<CardContent> cards;
    cards.reserve(split.teams.size() + 2);
    for (int team = 0; team < count(split.teams); ++team)
        cards.push_back(maker.teamCard(team, split.teams[team]));
    if (!split.bench.empty() || (data.options.by == SplitBy::TeamSize && data.options.leftover == Leftover::Bench))
        cards.push_back(maker.plainCard(benchPlace, Tr::tr("Bench"), split.bench));
    if (const People waiting = unplaced(split, data.roster); !waiting.empty() && !split.played)
        cards.push_back(maker.plainCard(noPlace, Tr::tr("Not in a team yet"), waiting));
    return cards;
}

QString summaryOf(const Verdict& verdict, const ClassData& data, bool searched, bool hidden)
{
    QStringList sentences;
    if (hidden || !verdict.spread) {
        int people = 0;
        for (const TeamFigures& team : verdict.teams)
            people += team.size;
        sentences += verdict.teams.size() == 1 ? Tr::tr("One team of %1.").arg(people)
                                               : Tr::tr("%1 people in %2 teams.").arg(people).arg(verdict.teams.size());
    } else {
        sentences += spreadSentence(verdict, data, searched);
    }
    if (!hidden && (verdict.bindingRules > 0 || !verdict.brokenRules.empty()))
        sentences += rulesSentence(verdict);
    return sentences.join(u' ');
}

} // namespace fairteams
