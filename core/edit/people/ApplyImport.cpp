#include "core/edit/people/ApplyImport.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/cells/RuleText.h"

#include <algorithm>
#include <set>

namespace fairteams {

namespace {

Plan withNewIds(Plan plan, const std::map<PersonId, PersonId>& ids)
{
    const auto renumber = [&](People& people) {
        std::ranges::transform(people, people.begin(), [&](PersonId id) { return ids.at(id); });
    };
    for (Split& split : plan.rounds) {
        std::ranges::for_each(split.teams, renumber);
        renumber(split.bench);
    }
    return plan;
}

std::set<PersonId> everyoneIn(const Split& split)
{
    std::set<PersonId> people(split.bench.begin(), split.bench.end());
    for (const People& team : split.teams)
        people.insert(team.begin(), team.end());
    return people;
}

/// An export does not say so, but where its people change between rounds, the earlier rounds were played and those
/// who are missing from the last one have left.
void inferCourseOfDay(ActivityView& data)
{
    const std::set<PersonId> stayed = everyoneIn(data.plan.rounds.back());
    const RosterIndex index(data.roster);
    bool played = false;
    for (int round = count(data.plan.rounds) - 2; round >= 0; --round) {
        const std::set<PersonId> people = everyoneIn(data.plan.rounds[round]);
        played = played || people != stayed;
        data.plan.rounds[round].played = played;
        for (const PersonId id : people) {
            if (!stayed.contains(id))
                data.roster.people[index.position(id)].absent = true;
        }
    }
}

void adoptImportedTeams(ActivityView& data, const Imported& imported, const std::map<PersonId, PersonId>& ids)
{
    const Plan before = std::exchange(data.plan, withNewIds(imported.plan, ids));
    inferCourseOfDay(data);
    for (int round = 0; round < std::min(count(before.rounds), count(data.plan.rounds)); ++round)
        data.plan.rounds[round].played = data.plan.rounds[round].played || before.rounds[round].played;
    data.options.by = SplitBy::TeamCount;
    data.options.teamCount = std::max(2, count(imported.teamNames));
    data.options.rounds = count(imported.plan.rounds);
    data.style.renamed.clear();
    for (int team = 0; team < count(imported.teamNames); ++team) {
        if (data.style.name(team) != imported.teamNames[team]) {
            data.style.naming = Naming::Own;
            data.style.ownNames = imported.teamNames;
        }
    }
}

QString importSentence(const ImportOutcome& outcome, const RosterUpdate& update)
{
    const ImportMode mode = outcome.mode;
    const int arrived = count(update.arrived);
    if (mode == ImportMode::Update) {
        return Tr::tr("The list is up to date: %1 new, %2 gone, %3 still there.")
            .arg(arrived)
            .arg(outcome.missing == Missing::Keep ? 0 : update.gone.size())
            .arg(count(update.roster.people) - arrived);
    }
    if (mode == ImportMode::Replace)
        return arrived == 1 ? Tr::tr("One person was imported.") : Tr::tr("%1 people were imported.").arg(arrived);
    if (arrived == 0)
        return Tr::tr("Everyone was on the list already.");
    return arrived == 1 ? Tr::tr("One person was added.") : Tr::tr("%1 people were added.").arg(arrived);
}

} // namespace

Result<RosterUpdate> rosterAfter(const Roster& current, const ImportOutcome& outcome)
{
    if (outcome.mode == ImportMode::Add)
        return addToRoster(current, outcome.imported.roster);
    if (outcome.mode == ImportMode::Replace)
        return replaceRoster(current, outcome.imported.roster);
    RosterUpdate update = updateRoster(current, outcome.imported.roster,
                                       {outcome.ratings, outcome.missing, outcome.imported.hasAttendance});
    if (count(update.roster.people) > limits::maxPeople)
        return peopleLimitProblem();
    return update;
}

ImportSummary applyImport(ActivityView& data, const ImportOutcome& outcome)
{
    const Result<RosterUpdate> update = rosterAfter(data.roster, outcome);
    if (!update)
        return {update.problem().text, {}};
    if (outcome.mode == ImportMode::Replace) {
        data.rules.clear();
        data.plan = {};
        data.options.goals.clear();
        data.options.wishes.clear();
        data.options.places.clear();
        data.options.settleWay();
    }
    rebind(data.rules, data.roster, update->roster);
    data.roster = update->roster;
    ImportSummary summary{importSentence(outcome, *update), outcome.imported.notes};
    for (const auto& [imported, id] : update->ids)
        summary.people.push_back(id);
    if (!outcome.imported.plan.rounds.empty() && (outcome.mode != ImportMode::Add || data.plan.rounds.empty())) {
        adoptImportedTeams(data, outcome.imported, update->ids);
        summary.text += u' ' + Tr::tr("Their teams came along.");
    }
    return summary;
}

} // namespace fairteams
