#include "core/view/GoalOffers.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/cells/ChoiceAnswers.h"
#include "core/cells/GoalColumns.h"
#include "core/model/Words.h"
#include "core/view/CardContent.h"

#include "core/cells/HeldValues.h"
#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <set>

namespace fairteams {

namespace {

constexpr int mostLevels = 6;

/// The cells of a column.
struct ColumnValues {
    std::map<QString, QString> spellings; ///< By key.
    int cells = 0;

    ColumnValues(const Column& column, const Roster& roster)
    {
        const CellValues read(roster, column);
        for (const auto& [key, spelling] : read.spellings().asKeyValueRange())
            spellings.emplace(key, spelling);
        for (const Participant& person : roster.people)
            cells += person.cells.contains(column.id) ? 1 : 0;
    }

    int values() const { return count(spellings); }
    /// Whether most of the other's values are among these, as with a first and a second choice.
    bool covers(const ColumnValues& other) const
    {
        const auto shared =
            std::ranges::count_if(other.spellings, [&](const auto& entry) { return spellings.contains(entry.first); });
        return shared > 1 && 2 * shared >= other.values();
    }
};

OptionsEdit adding(const Goal& goal)
{
    return [goal](SplitOptions& options) { options.goals.push_back(goal); };
}

/// Adds the goal in the place of its column's goal of another kind.
OptionsEdit replacing(GoalKind old, const Goal& goal)
{
    return [=](SplitOptions& options) {
        std::erase(options.goals, Goal{old, goal.column});
        options.goals.push_back(goal);
        options.settleWay();
    };
}

GoalOffer nobodyAlone(const Column& column, const QString& value)
{
    return {Tr::tr("Nobody alone: %1").arg(value.isEmpty() ? column.name : column.name + u' ' + value), column.id,
            adding({GoalKind::NeverAlone, column.id, value}), Tr::tr("Nobody alone")};
}

/// Such a column says nothing of what a person brings to a team.
bool isBookkeeping(const Column& column)
{
    static const QRegularExpression header(
        QStringLiteral(R"(\b(no|nr|number|id)\.?$|nummer$|phone|telefon|teléfono|timestamp|zeitstempel|marca temporal|)"
                       R"(^(start|completion|submitted|last modified)( time| at)?$)"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return isWord(Word::Id, wordKey(column.name)) ||
           (!column.isTag() && column.kind != ColumnKind::YesOrNo && column.name.contains(header));
}

class OfferLister
{
public:
    explicit OfferLister(const ActivityView& data)
        : m_data(data)
    {
        for (const Column& column : data.roster.columns) {
            // A list can have thousands of tags.
            if (constexpr int mostColumns = 200; count(m_columns) < mostColumns && !isBookkeeping(column))
                m_columns.emplace_back(&column, ColumnValues(column, data.roster));
        }
    }

    std::vector<GoalOffer> list()
    {
        for (const auto offer : {&OfferLister::offerMix, &OfferLister::offerEven, &OfferLister::offerNames,
                                 &OfferLister::offerAlone, &OfferLister::offerSame, &OfferLister::offerChoices}) {
            for (const auto& [column, values] : m_columns)
                (this->*offer)(*column, values);
        }
        return m_offers;
    }

private:
    bool lacks(GoalKind kind, const Column& column, const QString& value = {}) const
    {
        return std::ranges::count(m_data.options.goals, Goal{kind, column.id, value}) == 0;
    }

    /// Ids and free text would give a goal without effect.
    bool holdsKinds(const Column& column, const ColumnValues& values) const
    {
        return values.cells > 0 && !column.isTag() &&
               (values.values() > 1 || values.cells < count(m_data.roster.people)) &&
               (column.holdsValues() || (column.kind == ColumnKind::Number && values.values() <= mostLevels &&
                                         3 * values.values() <= 2 * values.cells));
    }

    void addMix(const Column& column)
    {
        GoalOffer offer{Tr::tr("Mix %1").arg(column.name), column.id,
                        replacing(GoalKind::Same, {GoalKind::Mix, column.id})};
        const bool comesFirst = isGirlsAndBoys(column, m_data.roster);
        if (comesFirst)
            offer.text = Tr::tr("Girls and boys mixed");
        m_offers.insert(comesFirst ? m_offers.begin() : m_offers.end(), offer);
    }

    void offerMix(const Column& column, const ColumnValues& values)
    {
        if (lacks(GoalKind::Mix, column) && holdsKinds(column, values) && column.kind != ColumnKind::Ranking)
            addMix(column);
        if (column.kind != ColumnKind::Several || values.values() > mostLevels)
            return;
        for (const auto& [key, value] : values.spellings) {
            if (lacks(GoalKind::Mix, column, value))
                m_offers.push_back({Tr::tr("Mix %1").arg(column.name + u' ' + value), column.id,
                                    adding({GoalKind::Mix, column.id, value}), Tr::tr("Mix one value")});
        }
    }

    void offerEven(const Column& column, const ColumnValues& values)
    {
        if (lacks(GoalKind::Even, column) && column.kind == ColumnKind::Number && values.values() > 1)
            m_offers.push_back(
                {Tr::tr("Even out %1").arg(column.name), column.id, adding({GoalKind::Even, column.id})});
    }

    void offerNames(const Column& column, const ColumnValues& /*values*/)
    {
        if (column.kind != ColumnKind::Names || !lacks(GoalKind::Friends, column) || !lacks(GoalKind::NotWith, column))
            return;
        static const QRegularExpression avoiding(
            QStringLiteral(R"(apart|avoid|\bnot\b|\bnever\b|separa|trenn|\bnicht\b|meide|evitar|\bno con\b|éviter|)"
                           R"(manager|supervisor|\bboss\b|reports to|vorgesetzt|\bjef[ea]\b)"),
            QRegularExpression::CaseInsensitiveOption);
        if (!column.name.contains(avoiding))
            m_offers.push_back(
                {Tr::tr("A friend each from %1").arg(column.name), column.id, adding({GoalKind::Friends, column.id})});
        m_offers.push_back({Tr::tr("Not with %1").arg(column.name), column.id, adding({GoalKind::NotWith, column.id})});
    }

    void offerAlone(const Column& column, const ColumnValues& values)
    {
        if (column.kind == ColumnKind::Ranking || !lacks(GoalKind::NeverAlone, column) ||
            !(column.isTag() ? values.cells > 1 : holdsKinds(column, values)))
            return;
        m_offers.push_back(nobodyAlone(column, {}));
        for (const auto& [key, value] : values.spellings) {
            if (column.kind != ColumnKind::YesOrNo && values.values() > 1 && values.values() <= 3 &&
                lacks(GoalKind::NeverAlone, column, value))
                m_offers.push_back(nobodyAlone(column, value));
        }
    }

    void offerSame(const Column& column, const ColumnValues& values)
    {
        const bool isList = column.kind == ColumnKind::Several || column.kind == ColumnKind::Ranking;
        if (isList || !lacks(GoalKind::Same, column) || !holdsKinds(column, values) || values.values() < 2)
            return;
        const auto add = [id = column.id, teams = values.values()](SplitOptions& options) {
            replacing(GoalKind::Mix, {GoalKind::Same, id})(options);
            if (options.by == SplitBy::TeamCount && options.teamCount < teams)
                options.by = SplitBy::Values;
        };
        m_offers.push_back({Tr::tr("Same %1").arg(column.name), column.id, add, Tr::tr("Keep the same")});
    }

    /// Later columns with the same topics come along as the later choices.
    void offerChoices(const Column& column, const ColumnValues& values)
    {
        const QString grid = gridQuestionOf(column.name);
        if (grid.isEmpty() && (!holdsKinds(column, values) || column.kind == ColumnKind::Number ||
                               column.kind == ColumnKind::YesOrNo || values.values() < 2))
            return;
        const auto isInGrid = [&](const Column& other) {
            return !grid.isEmpty() && gridQuestionOf(other.name) == grid;
        };
        if (!grid.isEmpty() && &*std::ranges::find_if(m_data.roster.columns, isInGrid) != &column)
            return;

        const QString group = Tr::tr("Teams by choice");
        if (m_data.options.by == SplitBy::Choices) {
            if (lacks(GoalKind::Choices, column))
                m_offers.push_back({Tr::tr("Next choice: %1").arg(column.name), column.id,
                                    adding({GoalKind::Choices, column.id}), group});
            return;
        }
        Goals goals;
        QStringList names;
        for (const auto& [other, others] : m_columns) {
            const bool isLaterChoice =
                grid.isEmpty() && other > &column && values.covers(others) && count(goals) < limits::maxChoices;
            if (other == &column || isInGrid(*other) || isLaterChoice) {
                goals.push_back({GoalKind::Choices, other->id});
                names += shortName(*other);
            }
        }
        const auto add = [goals](SplitOptions& options) {
            std::erase_if(options.goals, [](const Goal& goal) { return goal.kind == GoalKind::Choices; });
            options.goals.insert(options.goals.end(), goals.begin(), goals.end());
            options.by = SplitBy::Choices;
        };
        // The longest run of such columns is most likely the one that was asked as a choice, so it is offered first.
        const auto at =
            count(goals) > m_mostChoices ? std::ranges::find(m_offers, group, &GoalOffer::group) : m_offers.end();
        m_mostChoices = qMax(m_mostChoices, count(goals));
        m_offers.insert(
            at, {Tr::tr("Choices: %1").arg(grid.isEmpty() ? joinNames(names, 4) : grid), column.id, add, group});
    }

    const ActivityView& m_data;
    std::vector<std::pair<const Column*, ColumnValues>> m_columns;
    std::vector<GoalOffer> m_offers;
    int m_mostChoices = 0;
};

/// The values of which a team of three or more has just one holder. Those with no more holders than there are teams
/// are left out: they are mixed so that each team has one.
std::set<QString> loneValues(const Column& column, const Split& split, const Roster& roster)
{
    const RosterIndex index(roster);
    const HeldValues values(roster, {{{GoalKind::NeverAlone, column.id}, column}});
    const std::map<HeldValue, int> all = values.holdersAmong(Seating(split).people, index);
    std::set<QString> lone;
    for (const People& team : split.teams) {
        for (const auto& [value, holders] : values.holdersAmong(team, index)) {
            if (holders == 1 && team.size() > 2 && all.at(value) > count(split.teams))
                lone.insert(values.spellingOf(value));
        }
    }
    return lone;
}

} // namespace

std::vector<GoalOffer> goalOffers(const ShownView& data)
{
    std::vector<GoalOffer> offers = OfferLister(data).list();
    if (data.roster.hasRatings() && data.options.modeFor(data.roster) == Mode::Skill && !data.options.splitStrongest) {
        offers.push_back({Tr::tr("Split the strongest"), ColumnId::None,
                          [](SplitOptions& options) { options.splitStrongest = true; }});
    }
    return offers;
}

std::optional<GoalOffer> offerBesideMix(const ActivityView& data, const Column& column, const Split& split)
{
    const auto isWatched = [&](const Goal& goal) {
        return goal.kind == GoalKind::NeverAlone && goal.column == column.id;
    };
    // Those with a tag or a yes are mixed so that each team has one.
    if (column.isTag() || column.kind == ColumnKind::YesOrNo || std::ranges::any_of(data.options.goals, isWatched))
        return std::nullopt;
    if (holdsManyNumbers(column, data.roster))
        return GoalOffer{Tr::tr("Even it out instead"), column.id,
                         replacing(GoalKind::Mix, {GoalKind::Even, column.id})};
    const std::set<QString> lone = loneValues(column, split, data.roster);
    if (lone.empty())
        return std::nullopt;
    return nobodyAlone(column, lone.size() == 1 ? *lone.begin() : QString());
}

bool isGirlsAndBoys(const Column& column, const Roster& roster)
{
    // A list with email addresses is more likely one of adults.
    if (!column.holdsValues() || !std::ranges::all_of(roster.people, &QString::isEmpty, &Participant::email))
        return false;
    static const QRegularExpression adult(QStringLiteral("^(woman|femme|mujer|vrouw|kvinna|kobieta)$"));
    const ColumnValues values(column, roster);
    return values.values() > 1 && std::ranges::all_of(values.spellings, [](const auto& value) {
               const QString key = wordKey(value.second);
               return isWord(Word::Gender, key) && !key.contains(adult);
           });
}

bool holdsManyNumbers(const Column& column, const Roster& roster)
{
    return column.kind == ColumnKind::Number && ColumnValues(column, roster).values() > mostLevels;
}

} // namespace fairteams
