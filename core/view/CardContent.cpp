#include "core/view/CardContent.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/CellValues.h"
#include "core/cells/Numbers.h"
#include "core/objective/goals/Goals.h"
#include "core/view/Handout.h"

#include "core/cells/HeldValues.h"
#include <algorithm>
#include <map>
#include <set>

namespace fairteams {

namespace {

constexpr int longestShortName = 22;

/// A mixed column with its values.
struct CountedColumn {
    GoalColumn mixed;
    HeldValues values;
};

std::vector<CountedColumn> countedColumns(const ActivityView& data)
{
    constexpr int mostColumns = 6;
    std::vector<CountedColumn> counted;
    for (const GoalColumn& mixed : mixedColumns(data.roster, data.options)) {
        const auto hasCell = [&](const Participant& person) { return person.cells.contains(mixed.column.id); };
        if (count(counted) < mostColumns && std::ranges::any_of(data.roster.people, hasCell))
            counted.push_back({mixed, HeldValues(data.roster, {mixed})});
    }
    return counted;
}

QString countText(const CountedColumn& counted, const People& people, const RosterIndex& index)
{
    constexpr int mostValues = 12;
    const Column& column = counted.mixed.column;
    const std::map<HeldValue, int> holders = counted.values.holdersAmong(people, index);
    if (counted.values.isSingle(0)) {
        const QString& value = counted.mixed.goal.value;
        return QStringLiteral("%1: %2").arg(value.isEmpty() ? shortName(column) : value.left(30),
                                            QString::number(holders.empty() ? 0 : holders.begin()->second));
    }
    QStringList parts;
    for (const auto& [value, number] : holders)
        parts += QString::number(number) + u'\u00a0' + counted.values.spellingOf(value).left(30);
    const QString values =
        parts.mid(0, mostValues).join(u", ") + (parts.size() > mostValues ? QStringLiteral(", …") : QString());
    // The stump of a long question would say less than the values do.
    if (column.name.size() > longestShortName)
        return values;
    return QStringLiteral("%1: %2").arg(column.name, values.isEmpty() ? QStringLiteral("–") : values);
}

class CardMaker
{
public:
    CardMaker(const ActivityView& data, const Verdict& verdict)
        : m_data(data)
        , m_verdict(verdict)
        , m_index(data.roster)
        , m_counted(countedColumns(data))
        , m_strengths(data.roster, data.options.unrated)
    {
        std::ranges::copy_if(data.roster.columns, std::back_inserter(m_onCards),
                             [](const Column& column) { return column.onCards || column.isShown(); });
        for (const Rule& rule : data.rules) {
            if (rule.kind == RuleKind::Pin)
                m_locked.insert(rule.members.front().id);
        }
        for (int team = 0; team < count(verdict.teams); ++team) {
            for (const int rule : verdict.teams[team].brokenRules) {
                for (const Mention& member : data.rules[rule].members)
                    m_brokenBy[{team, member.id}].push_back(rule);
            }
        }
    }

    const RosterIndex& index() const { return m_index; }

    CardContent plainCard(int place, const People& people) const
    {
        CardContent card{place, placeName(m_data.teams, place)};
        for (const HandoutEntry& member : handoutEntries(people, m_index, Audience::WithRatings)) {
            const auto broken = m_brokenBy.find({place, member.id});
            card.rows.push_back({member.id, member.name,
                                 dotted({m_data.activity.wordsFor(member.id, member.leader),
                                         cellsText(*m_index.find(member.id), m_onCards)}),
                                 member.mark, member.leader, m_locked.contains(member.id),
                                 broken == m_brokenBy.end() ? QString() : warningFor(broken->second)});
        }
        return card;
    }

    CardContent teamCard(int team, const People& people) const
    {
        CardContent card = plainCard(team, people);
        const TeamFigures& figures = m_verdict.teams[team];
        card.bib = m_data.teams.bib(team);
        card.warning = warningFor(figures.brokenRules);
        if (m_verdict.spread) {
            card.figures = figuresText(figures, m_strengths);
            addStandIns(card.rows);
        }
        card.room = m_data.teams.at(team).room;
        card.team = m_data.teams.at(team).id;
        for (const CountedColumn& counted : m_counted)
            card.counts += countText(counted, people, m_index);
        card.counts.removeAll(QString());
        return card;
    }

private:
    /// With them, the figures on a card add up to its total.
    void addStandIns(std::vector<CardRow>& rows) const
    {

        for (CardRow& row : rows) {
            row.isUnrated = row.rating.isEmpty();
            if (row.isUnrated)
                row.rating = m_strengths.asMark(m_strengths.standIn());
        }
    }

    QString warningFor(const std::vector<int>& rules) const
    {
        constexpr int mostNamed = 3;
        QStringList lines;
        for (int at = 0; at < qMin(count(rules), mostNamed); ++at)
            lines += Tr::tr("Rule broken: %1").arg(describe(m_data.rules[rules[at]], m_index, m_data.teams));
        return lines.join(u'\n') + (count(rules) > mostNamed ? QStringLiteral(" …") : QString());
    }

    const ActivityView& m_data;
    const Verdict& m_verdict;
    RosterIndex m_index;
    std::vector<CountedColumn> m_counted;
    Strengths m_strengths;
    std::vector<Column> m_onCards;
    std::set<PersonId> m_locked;
    std::map<std::pair<int, PersonId>, std::vector<int>> m_brokenBy; ///< By team and person.
};

} // namespace

bool CardContent::isLocked() const
{
    return allAreLocked || (!rows.empty() && std::ranges::all_of(rows, &CardRow::locked));
}

QStringList CardContent::footerLines() const
{
    QStringList lines = counts.size() > 2 ? QStringList{counts.first(), dotted(counts.mid(1))} : counts;
    if (!figures.isEmpty())
        lines += figures;
    return lines;
}

std::vector<CardContent> cardsFor(const ShownView& data, int round, const Verdict& verdict)
{
    const CardMaker maker(data, verdict);
    const Split split = attending(data.plan.rounds[round], maker.index());
    std::vector<CardContent> cards;
    cards.reserve(split.teams.size() + 3);
    for (int team = 0; team < count(split.teams); ++team) {
        cards.push_back(maker.teamCard(team, split.teams[team]));
        cards.back().lockable = data.audience() == Audience::Teacher;
        cards.back().allAreLocked = data.activity.kept;
    }
    if (!split.bench.empty() || (data.options.by == SplitBy::TeamSize && data.options.leftover == Leftover::Bench))
        cards.push_back(maker.plainCard(benchPlace, split.bench));
    if (const People waiting = unplaced(split, data.roster); !waiting.empty() && !split.played)
        cards.push_back(maker.plainCard(noPlace, waiting));
    if (const People watching = notPlaying(split, data.roster); !watching.empty())
        cards.push_back(maker.plainCard(sidelinePlace, watching));
    return cards;
}

QString placeName(const TeamList& teams, int place)
{
    if (place >= 0)
        return teams.name(place);
    if (place == benchPlace)
        return Tr::tr("Bench");
    return place == sidelinePlace ? Tr::tr("Not playing") : Tr::tr("Not in a team yet");
}

QString shortName(const Column& column)
{
    return column.name.size() > longestShortName ? column.name.left(longestShortName - 2).trimmed() + u'…'
                                                 : column.name;
}

QString figuresText(const TeamFigures& team, const Strengths& strengths)
{
    if (strengths.kind() != MarkKind::LetterGrade && strengths.kind() != MarkKind::Time && !strengths.turnedBack({}))
        return Tr::tr("Total %1 · average %2").arg(toDisplayText(team.total, 2), toDisplayText(team.average, 2));
    // Nobody could add up grades, or ratings that are turned round.
    if (team.size == 0)
        return {};
    return (strengths.kind() == MarkKind::LetterGrade ? Tr::tr("About %1") : Tr::tr("Average %1"))
        .arg(strengths.asMark(team.average));
}

} // namespace fairteams
