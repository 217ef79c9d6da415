#include "core/view/GoalChips.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/CellValues.h"
#include "core/cells/GoalColumns.h"
#include "core/cells/NameIndex.h"
#include "core/cells/NamedPeople.h"
#include "core/objective/goals/Goals.h"
#include "core/view/CardContent.h"
#include "core/view/GoalWords.h"

#include <QHash>

#include "core/cells/HeldValues.h"
#include "core/cells/Topics.h"
#include <algorithm>

namespace fairteams {

namespace {

void addDoubt(GoalChip& chip, const QString& doubt)
{
    if (doubt.isEmpty())
        return;
    chip.standing = Standing::Unmet;
    chip.label = dotted({chip.label, Tr::tr("the right column?")});
    chip.explanation = doubt + u'\n' + chip.explanation;
}

void addEdits(GoalChip& chip, const Goals& goals, const Goal& goal)
{
    const auto own = std::ranges::find(goals, goal);
    if (own == goals.end())
        return;
    chip.remove = ruleEditOf([goal](SplitOptions& options) {
        std::erase(options.goals, goal);
        options.settleWay();
    });
    const auto before = std::ranges::find(std::reverse_iterator(own), goals.rend(), goal.kind, &Goal::kind);
    const bool isRanked = goal.kind == GoalKind::Mix || goal.kind == GoalKind::NeverAlone;
    if (isRanked && before != goals.rend()) {
        chip.promote = [first = goals.rend() - before - 1, second = own - goals.begin()](SplitOptions& options) {
            std::swap(options.goals[first], options.goals[second]);
        };
    }
}

class ChipLister
{
public:
    ChipLister(const ActivityView& data, int round, const Verdict* verdict, bool searched)
        : m_data(data)
        , m_index(data.roster)
        , m_split(verdict == nullptr ? Split() : attending(data.plan.rounds[round], m_index))
        , m_verdict(verdict)
        , m_searched(searched)
        , m_round(round)
    {
    }

    std::vector<GoalChip> list()
    {
        addEach(GoalKind::Same);
        addEach(GoalKind::NotWith);
        if (m_data.options.by == SplitBy::Choices && m_data.options.has(GoalKind::Choices))
            addAsOne(GoalKind::Choices, ChipEditor::Places);
        addEach(GoalKind::NeverAlone);
        if (hasWishes(m_data.options))
            addAsOne(GoalKind::Friends, ChipEditor::Wishes);
        // A list can have hundreds of tags, and each is a goal.
        constexpr int mostMixed = 10;
        const std::vector<GoalColumn> mixed = mixedColumns(m_data.roster, m_data.options);
        for (int at = 0; at < std::min(mostMixed, count(mixed)); ++at)
            addMixed(mixed[at]);
        if (m_data.options.splitStrongest && m_data.options.modeFor(m_data.roster) == Mode::Skill) {
            m_chips.push_back(
                {.label = Tr::tr("Split the strongest"),
                 .explanation =
                     Tr::tr("The best-rated people go to different teams, even if the totals are then further apart."),
                 .remove = ruleEditOf([](SplitOptions& options) { options.splitStrongest = false; })});
        }
        addEach(GoalKind::Even);
        return m_chips;
    }

private:
    const GoalStanding* standingOf(const Goal& goal) const
    {
        if (m_verdict == nullptr)
            return nullptr;
        const auto found = std::ranges::find(m_verdict->goals, goal, &GoalStanding::goal);
        return found == m_verdict->goals.end() ? nullptr : &*found;
    }

    GoalChip& add(const GoalColumn& column)
    {
        const GoalStanding* standing = standingOf(column.goal);
        const GoalWords words = standing == nullptr ? askedInWords(column.goal, column.column)
                                                    : standingInWords(*standing, m_index, m_searched);
        GoalChip& chip = m_chips.emplace_back(GoalChip{words.label, Standing::NotDrawn, words.sentences});
        if (standing != nullptr) {
            chip.standing = words.met ? Standing::Met : Standing::Unmet;
            chip.concerned = standing->concerned;
        }
        // A wish that nobody here has made is not one that came true.
        if (standing != nullptr && column.goal.kind == GoalKind::Friends && standing->asked == 0)
            chip.standing = Standing::NotDrawn;
        if (column.goal.kind == GoalKind::NotWith)
            addUnmatched(chip, readNames(m_data.roster, {column}).unmatched, m_data.roster);
        else if (column.goal.kind == GoalKind::Friends)
            addUnmatched(chip, friendsNamed(m_data.roster, m_data.options).unmatched, m_data.roster);
        return chip;
    }

    void addEach(GoalKind kind)
    {
        for (const GoalColumn& column : columnsFor(kind, m_data.roster, m_data.options))
            addEdits(add(column), m_data.options.goals, column.goal);
    }

    /// For a goal that all columns of its kind make together.
    void addAsOne(GoalKind kind, ChipEditor editor)
    {
        const std::vector<GoalColumn> columns = columnsFor(kind, m_data.roster, m_data.options);
        GoalChip& chip = add(columns.empty() ? GoalColumn{{kind}, {}} : columns.front());
        QStringList names;
        for (const GoalColumn& column : columns)
            names += Tr::tr("“%1”").arg(column.column.name);
        if (!names.isEmpty())
            chip.explanation += u'\n' + Tr::tr("Read from %1.").arg(joinNames(names));
        if (kind == GoalKind::Choices && m_data.options.changesTopics() && chip.standing != Standing::NotDrawn)
            chip.label = Tr::tr("Round %1: %2").arg(m_round + 1).arg(chip.label);
        if (kind == GoalKind::Choices)
            addDoubt(chip, doubtAboutTopics(m_data.roster, count(allTopics(m_data.roster, m_data.options))));
        chip.editor = editor;
        chip.remove = ruleEditOf([kind](SplitOptions& options) {
            std::erase_if(options.goals, [=](const Goal& goal) { return goal.kind == kind; });
            if (kind == GoalKind::Friends)
                options.wishes.clear();
            else
                options.places.clear();
            options.settleWay();
        });
    }

    /// Whoever mixes one kind, or a column that is blank for most, means one in every team, as with keepers.
    void addTeamsWithout(GoalChip& chip, const GoalColumn& column) const
    {
        const HeldValues values(m_data.roster, {column});
        const People everyone = Seating(m_split).people;
        const std::map<HeldValue, int> holders = values.holdersAmong(everyone, m_index);
        int held = 0;
        for (const auto& [value, people] : holders)
            held += people;
        if (holders.size() > 1 && 2 * held >= count(everyone))
            return;
        QStringList without;
        for (int team = 0; team < count(m_split.teams); ++team) {
            if (values.holdersAmong(m_split.teams[team], m_index).empty())
                without += m_data.teams.name(team);
        }
        if (without.isEmpty())
            return;
        const QString kind = column.goal.value.isEmpty() ? shortName(column.column) : column.goal.value;
        chip.standing = Standing::Unmet;
        chip.label = Tr::tr("%1: %Ln team(s) without", nullptr, count(without)).arg(kind);
        chip.explanation = Tr::tr("Without anyone who has “%1”: %2.").arg(kind, joinNames(without, 8));
    }

    void addMixed(const GoalColumn& column)
    {
        GoalChip& chip = add(column);
        if (column.goal.value.isEmpty() && chip.standing != Standing::Unmet &&
            isGirlsAndBoys(column.column, m_data.roster))
            chip.label = Tr::tr("Girls and boys mixed");
        if (chip.standing == Standing::Met)
            addTeamsWithout(chip, column);
        if (column.goal.value.isEmpty())
            chip.offer = offerBesideMix(m_data, column.column, m_split);
        addEdits(chip, m_data.options.goals, column.goal);
    }

    const ActivityView& m_data;
    RosterIndex m_index;
    Split m_split;
    const Verdict* m_verdict;
    bool m_searched;
    int m_round;
    std::vector<GoalChip> m_chips;
};

} // namespace

std::vector<GoalChip> goalChips(const ShownView& data, int round, const Verdict* verdict, bool searched)
{
    // Topics that change are searched for all rounds together, and the draw's note says how good they are.
    return ChipLister(data, round, verdict, searched && !data.options.changesTopics()).list();
}

void addUnmatched(GoalChip& chip, const QStringList& names, const Roster& roster)
{
    constexpr int mostAsked = 5;
    if (names.isEmpty())
        return;
    chip.standing = Standing::Unmet;
    chip.label = dotted({chip.label, Tr::tr("%Ln name(s) not found", nullptr, count(names))});
    const NameIndex index(roster);
    for (const QString& name : names.mid(0, mostAsked)) {
        const People close = index.resembling(name);
        chip.explanation += u'\n';
        if (close.empty())
            chip.explanation += Tr::tr("%1 fits nobody on the list.").arg(name);
        else
            chip.explanation +=
                Tr::tr("%1: did you mean %2?").arg(name, index.people().names(close).join(QStringLiteral(" / ")));
    }
}

RuleEdit ruleEditOf(OptionsEdit edit)
{
    return [change = std::move(edit)](Class& whole, ActivityId open) { change(whole.activity(open).options); };
}

} // namespace fairteams
