#include "core/edit/Outdated.h"

#include "core/cells/CellValues.h"
#include "core/cells/Topics.h"
#include "core/edit/BasisEdits.h"
#include "core/objective/Judge.h"
#include "core/plan/day/MendAgenda.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/meetings/Repeats.h"
#include "core/plan/repair/Newcomers.h"
#include "core/plan/repair/Replan.h"
#include <QSet>
#include <algorithm>
#include <unordered_map>

namespace fairteams {

namespace {

/// The same on every platform, since it is stored.
class SettingsPrint
{
public:
    template <typename... Numbers>
    void add(Numbers... numbers)
    {
        (m_bytes.append(QByteArray::number(static_cast<qint64>(numbers)) + ','), ...);
    }
    void addText(const QString& text) { m_bytes += text.toUtf8() + '\n'; }
    void addPeople(const std::vector<Mention>& people)
    {
        add(people.size());
        for (const Mention& person : people)
            add(person.id);
    }
    Fingerprint result() const { return fingerprintOf(m_bytes); }

private:
    QByteArray m_bytes;
};

Fingerprint sizesPrint(const SplitOptions& options)
{
    SettingsPrint print;
    print.add(options.by);
    if (options.by == SplitBy::TeamCount)
        print.add(options.teamCount);
    if (options.by == SplitBy::TeamSize)
        print.add(options.teamSize, options.leftover);
    if (options.by == SplitBy::OwnSizes || options.by == SplitBy::Capacities) {
        for (const int size : options.by == SplitBy::OwnSizes ? options.ownSizes : options.capacities)
            print.add(size);
    }
    return print.result();
}

Fingerprint wayPrint(const Class& whole, const Activity& activity)
{
    const SplitOptions& options = activity.options;
    const Column* rating = whole.column(activity.rating);
    const Mode mode = options.mode.value_or(rating == nullptr ? Mode::Equal : Mode::Skill);
    SettingsPrint print;
    print.add(mode, options.hosts, options.stations, options.leadersTakeTurns);
    if (rating != nullptr && (mode == Mode::Skill || mode == Mode::Similar)) {
        print.add(rating->id, rating->lowerIsBetter, rating->higherIsBetter, options.unrated, options.splitStrongest);
        print.add(options.balance ? static_cast<int>(*options.balance) : -1,
                  options.tolerance ? options.tolerance->milli : -1);
    }
    return print.result();
}

Fingerprint placesPrint(const SplitOptions& options)
{
    SettingsPrint print;
    for (const Places& places : options.places) {
        print.addText(places.topic);
        print.add(places.range.least, places.range.most);
    }
    return print.result();
}

Fingerprint goalsPrint(const SplitOptions& options, const History& history)
{
    SettingsPrint print;
    print.add(history.on);
    for (const Goal& goal : options.goals) {
        print.add(goal.kind, goal.column);
        print.addText(goal.value);
    }
    for (const Wish& wish : options.wishes) {
        print.add(wish.person.id);
        print.addPeople(wish.friends);
    }
    return print.result();
}

Fingerprint rulesPrint(const Rules& rules, ActivityId activity)
{
    SettingsPrint print;
    for (const Rule& rule : rules) {
        if (!rule.holdsIn(activity))
            continue;
        print.add(rule.kind);
        print.addPeople(rule.members);
        for (const TeamMention& team : rule.teams)
            print.addText(team.number == 0 ? team.name : QString::number(team.number));
    }
    return print.result();
}

Fingerprint basisPrint(const Class& whole, const std::optional<Basis>& basis)
{
    if (!basis)
        return Fingerprint::None;
    SettingsPrint print;
    print.add(basis->activity, basis->relation);
    const Activity& other = whole.activity(basis->activity);
    for (int position = 0; position < count(other.teams.all) && !other.rounds.empty(); ++position) {
        const auto seated = other.rounds.back().teams.find(other.teams.all[position].id);
        if (seated == other.rounds.back().teams.end())
            continue;
        print.addText(other.teams.name(position));
        print.add(other.teams.bib(position).value_or(Bib::Grey));
        for (const PersonId id : seated->second)
            print.add(id);
    }
    return print.result();
}

DrawnFor settingsOf(const Class& whole, const Activity& activity)
{
    return {sizesPrint(activity.options),
            wayPrint(whole, activity),
            goalsPrint(activity.options, whole.history),
            rulesPrint(whole.rules, activity.info.id),
            placesPrint(activity.options),
            basisPrint(whole, activity.options.basis)};
}

bool isMissed(const GoalStanding& standing)
{
    if (standing.goal.kind == GoalKind::Mix)
        return !standing.concerned.empty();
    return !standing.isPerfect() && !standing.best;
}

template <typename Predicate>
bool anyOpenRound(const ActivityView& view, Predicate holds)
{
    for (int round = 0; round < count(view.plan.rounds); ++round) {
        if (!view.plan.rounds[round].played && holds(judge(view, round)))
            return true;
    }
    return false;
}

bool missesGoals(const ActivityView& view)
{
    if (view.history.on && !pastRounds(view).empty() && !findRepeats(view, false).provenFewest())
        return true;
    return anyOpenRound(view, [](const Verdict& verdict) { return std::ranges::any_of(verdict.goals, isMissed); });
}

bool missesBendingRule(const Verdict& verdict)
{
    return std::ranges::any_of(verdict.bendingRules, &RuleStanding::mayImprove);
}

bool fitsPlaces(const ActivityView& view)
{
    const std::vector<SizeRange> places = placesOf(view.plan.topics, view.options);
    const RosterIndex index(view.roster);
    return std::ranges::all_of(view.plan.rounds, [&](const Split& round) {
        const Split here = attending(round, index);
        for (int topic = 0; topic < std::min(count(places), count(here.teams)) && !round.played; ++topic) {
            if (const int size = count(here.teams[topic]);
                size > places[topic].most || (size > 0 && size < places[topic].least))
                return false;
        }
        return true;
    });
}

/// As after a corrected list.
bool mixesSameValues(const ActivityView& view)
{
    const auto isMixed = [](const GoalStanding& standing) {
        return standing.goal.kind == GoalKind::Same && standing.cost > 0;
    };
    return view.options.has(GoalKind::Same) && view.activity.handedOut && !view.activity.byHand &&
           !view.activity.kept &&
           anyOpenRound(view, [&](const Verdict& verdict) { return std::ranges::any_of(verdict.goals, isMixed); });
}

/// Likewise: people stand in a topic that nobody names any more, not even an absentee.
bool runsForgottenTopic(const ActivityView& view)
{
    if (view.options.by != SplitBy::Choices || view.activity.byHand || view.activity.kept)
        return false;
    Roster everyone = view.roster;
    for (Participant& person : everyone.people)
        person.attendance = Attendance::Here;
    QStringList running;
    for (const Split& round : view.plan.rounds) {
        for (int topic = 0; topic < std::min(count(view.plan.topics), count(round.teams)) && !round.played; ++topic) {
            if (!round.teams[topic].empty() && !view.plan.topics[topic].isEmpty())
                running += view.plan.topics[topic];
        }
    }
    return !valuesNotIn(running, allTopics(everyone, view.options)).isEmpty();
}

/// Whether someone has other choices now, while nobody knows their topic and nobody was moved by hand.
bool choicesChangedInTime(const Class& edited, const Class& before, const Activity& activity)
{
    const ActivityInfo& info = activity.info;
    if (activity.options.by != SplitBy::Choices || info.handedOut || info.byHand || info.kept)
        return false;
    std::unordered_map<PersonId, const Person*> earlier;
    for (const Person& person : before.people)
        earlier.emplace(person.id, &person);
    return std::ranges::any_of(edited.people, [&](const Person& person) {
        const Person* was = earlier[person.id];
        return was != nullptr && std::ranges::any_of(activity.options.goals, [&](const Goal& goal) {
                   return goal.kind == GoalKind::Choices &&
                          was->cells.value(goal.column) != person.cells.value(goal.column);
               });
    });
}

/// Those who merely wait for a place are on the board, with Place the rest.
bool missesAttendance(const Class& whole, const ActivityView& view, Reach reach)
{
    const bool onAgenda = whole.isOnAgenda(view.activity.id);
    const bool isSingle = view.plan.rounds.size() == 1 && !onAgenda;
    const auto hasWaiting = [&](const Split& round) { return !round.played && !unplaced(round, view.roster).empty(); };
    if ((isSingle || view.activity.byHand) && std::ranges::any_of(view.plan.rounds, hasWaiting))
        return false;
    if (isSingle)
        return !view.plan.rounds.front().played && (!movesAfterLeaving(view).empty() || leavesSomeoneAlone(view));
    return onAgenda && reach == Reach::Day ? agendaIsOutdated(whole) : attendanceChanged(view);
}

} // namespace

Outdated whyOutdated(const Class& whole, const ActivityView& view, Reach reach)
{
    if (view.plan.rounds.empty())
        return {};
    Outdated why{.attendance = missesAttendance(whole, view, reach), .rules = mixesSameValues(view)};
    why.way = runsForgottenTopic(view);
    const auto played = std::ranges::count_if(view.plan.rounds, &Split::played);
    why.rounds = view.options.rounds != count(view.plan.rounds) && view.options.rounds > played;

    const Activity& activity = whole.activity(view.activity.id);
    if (!activity.drawnFor || played == count(view.plan.rounds))
        return why;
    const DrawnFor now = settingsOf(whole, activity);
    why.sizes = now.sizes != activity.drawnFor->sizes;
    // More places may give better choices, but are no reason to move people who know their teams.
    why.way |= now.way != activity.drawnFor->way ||
               (now.places != activity.drawnFor->places && (!staysUnlessAsked(view) || !fitsPlaces(view)));
    why.goals = now.goals != activity.drawnFor->goals && missesGoals(view);
    why.rules |= now.rules != activity.drawnFor->rules &&
                 anyOpenRound(view, [](const Verdict& verdict) { return !verdict.brokenRules.empty(); });
    // Swaps serve a rule that bends, as they do a goal.
    why.goals |= now.rules != activity.drawnFor->rules && anyOpenRound(view, missesBendingRule);
    why.basis = now.basis != activity.drawnFor->basis && missesBasis(view);
    return why;
}

bool staysUnlessAsked(const ActivityView& view)
{
    return view.activity.handedOut || view.activity.byHand || view.activity.kept || scoreCount(view.plan) > 0 ||
           std::ranges::any_of(view.plan.rounds, &Split::played);
}

void noteChangedSettings(Class& edited, const Class& before)
{
    const bool classIsAlike =
        edited.rules == before.rules && edited.columns == before.columns && edited.history.on == before.history.on;
    for (Activity& activity : edited.activities) {
        if (activity.rounds.empty() || !before.hasActivity(activity.info.id))
            continue;
        const Activity& earlier = before.activity(activity.info.id);
        const bool hasNewChoices = earlier.rounds == activity.rounds && choicesChangedInTime(edited, before, activity);
        if (classIsAlike && earlier.options == activity.options && earlier.rating == activity.rating &&
            !activity.options.basis && !hasNewChoices)
            continue;
        const DrawnFor then = settingsOf(before, earlier);
        const DrawnFor now = settingsOf(edited, activity);
        // Where the cards change in the same edit, the settings follow them.
        const bool cardsAreAlike = earlier.rounds == activity.rounds && earlier.teams == activity.teams;
        if (cardsAreAlike && !activity.drawnFor)
            activity.drawnFor = then;
        else if (!cardsAreAlike && activity.drawnFor && then.sizes != now.sizes)
            activity.drawnFor->sizes = now.sizes;
        // The fingerprint holds no cells, so it gives way to one that no goals have.
        if (hasNewChoices && activity.drawnFor)
            activity.drawnFor->goals = Fingerprint::None;
        if (activity.drawnFor == now)
            activity.drawnFor.reset();
    }
}

} // namespace fairteams
