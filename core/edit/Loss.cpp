#include "core/edit/Loss.h"

#include <map>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace fairteams {
namespace {

/// The bench has no id.
std::unordered_map<PersonId, TeamId> seatsIn(const ActivityRound& round)
{
    std::unordered_map<PersonId, TeamId> seats;
    for (const PersonId id : round.bench)
        seats[id] = TeamId::None;
    for (const auto& [team, people] : round.teams) {
        for (const PersonId id : people)
            seats[id] = team;
    }
    return seats;
}

/// Whether someone who is still in the class has lost their place or, in a finished round, gained one.
bool isReseated(const ActivityRound& earlier, const ActivityRound& now, const Class& whole)
{
    if (earlier.teams == now.teams && earlier.bench == now.bench)
        return false;
    const auto before = seatsIn(earlier);
    const auto after = seatsIn(now);
    return std::ranges::any_of(whole.people, [&](const Person& person) {
        if (!before.contains(person.id))
            return earlier.played && after.contains(person.id);
        // A round that is being finished sheds its absentees.
        if (!after.contains(person.id))
            return earlier.played || !now.played;
        return before.at(person.id) != after.at(person.id);
    });
}

int changedRounds(const Activity& earlier, const Activity& now, const Class& whole, bool finishedOnly)
{
    int changed = 0;
    for (int round = 0; round < count(earlier.rounds); ++round) {
        if (finishedOnly && !earlier.rounds[round].played)
            continue;
        if (round >= count(now.rounds) || isReseated(earlier.rounds[round], now.rounds[round], whole))
            ++changed;
    }
    return changed;
}

/// A team's extra points count as one.
int lostScores(const Activity& earlier, const Activity& now)
{
    std::map<std::tuple<int, int, TeamId, TeamId>, int> scored;
    const auto tally = [&](const Activity& activity, int change) {
        for (int round = 0; round < count(activity.rounds); ++round) {
            for (const GameBetween<TeamId>& game : activity.rounds[round].games) {
                if (game.score)
                    scored[{round, game.step, std::min(game.first, game.second), std::max(game.first, game.second)}] +=
                        change;
            }
        }
        for (const Team& team : activity.teams.all) {
            if (team.extraPoints != 0)
                scored[{0, 0, team.id, team.id}] += change;
        }
    };
    tally(earlier, 1);
    tally(now, -1);
    int lost = 0;
    for (const auto& [game, surplus] : scored)
        lost += std::max(0, surplus);
    return lost;
}

QStringList unlockedNames(const Activity& earlier, const Activity& now, const Class& before)
{
    if (now.locks.size() >= earlier.locks.size())
        return {};
    std::unordered_set<PersonId> unlocked;
    for (const Lock& lock : earlier.locks)
        unlocked.insert(lock.person.id);
    for (const Lock& lock : now.locks)
        unlocked.erase(lock.person.id);
    QStringList names;
    for (const Person& person : before.people) {
        if (unlocked.contains(person.id))
            names += person.name;
    }
    return names;
}

int slipsWith(ActivityId activity, const Class& whole)
{
    int slips = 0;
    for (const PrintedPaper& paper : whole.paper.printed) {
        const bool showsIt =
            paper.activity == activity || (paper.activity == ActivityId::None && whole.isOnAgenda(activity));
        if (showsIt && paper.kind != PaperKind::BadgesWithoutRoute)
            slips = std::max(slips, count(paper.said));
    }
    return slips;
}

QStringList lostGoalColumns(const Activity& earlier, const Class& before, const Class& after)
{
    QStringList names;
    for (const Goal& goal : earlier.options.goals) {
        if (after.column(goal.column) == nullptr)
            names += before.column(goal.column)->name;
    }
    names.removeDuplicates();
    return names;
}

} // namespace

std::vector<Loss> lossOf(const Class& before, const Class& after, ActivityId open, Meant meant)
{
    std::vector<Loss> losses;
    const Activity deleted;
    for (const Activity& earlier : before.activities) {
        const bool stays = after.hasActivity(earlier.info.id);
        const Activity& now = stays ? after.activity(earlier.info.id) : deleted;
        if (now == earlier)
            continue;
        const auto add = [&](LossKind kind, int number, const QStringList& names = {}) {
            if (number > 0)
                losses.push_back({kind, earlier.info.name, number, names});
        };
        // Clearing one score may take later games along.
        const bool isCorrection =
            now.planId == earlier.planId && now.teams == earlier.teams && now.options == earlier.options;
        add(isCorrection ? LossKind::LaterScores : LossKind::Scores,
            lostScores(earlier, now) - (meant == Meant::Score ? 1 : 0));
        if (earlier.info.kept && meant != Meant::Seating)
            add(LossKind::KeptTeams, std::min(1, changedRounds(earlier, now, after, false)));
        if (meant != Meant::Unlock) {
            const QStringList names = unlockedNames(earlier, now, before);
            add(LossKind::Locks, count(names), names);
        }
        add(LossKind::FinishedRounds, changedRounds(earlier, now, after, true));
        if (now.planId != earlier.planId && earlier.info.handedOut)
            add(LossKind::PrintedSlips, slipsWith(earlier.info.id, before));
        if (const std::optional<Basis>& basis = earlier.options.basis;
            stays && basis && !after.hasActivity(basis->activity))
            add(LossKind::Basis, 1, {before.activity(basis->activity).info.name});
        if (!stays || earlier.info.id == open)
            continue;
        if (earlier.rating != ColumnId::None && after.column(earlier.rating) == nullptr)
            add(LossKind::Rating, 1, {before.column(earlier.rating)->name});
        const QStringList columns = lostGoalColumns(earlier, before, after);
        add(LossKind::GoalsOfColumns, count(columns), columns);
    }
    const int forgotten = count(before.history.draws) - count(after.history.draws);
    if (forgotten > 0 && meant != Meant::Forget)
        losses.push_back({LossKind::PastDraws, {}, forgotten});
    return losses;
}

} // namespace fairteams
