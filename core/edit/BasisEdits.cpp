#include "core/edit/BasisEdits.h"

#include "core/base/Tr.h"
#include "core/objective/Judge.h"
#include <map>
#include <span>

namespace fairteams {

namespace {

void copyNamesAndBibs(TeamList& own, const TeamList& basis, int teams)
{
    own.style = basis.style;
    int lastNumber = 0;
    for (int position = 0; position < teams; ++position) {
        Team& team = own.all[position];
        const Team model = basis.at(position);
        team.number = model.number;
        team.bib = model.bib;
        team.name = model.name.isEmpty() ? model.topic : model.name;
        lastNumber = std::max(lastNumber, team.number);
    }
    for (Team& spare : std::span(own.all).subspan(teams)) {
        spare.number = ++lastNumber;
        spare.bib.reset();
    }
}

/// A lock or a rule may mean a team by its colour.
bool isNamedByRule(int position, const Rules& rules)
{
    return std::ranges::any_of(rules, [=](const Rule& rule) {
        return (isPinRule(rule) && rule.team == position) ||
               std::ranges::count(rule.teams, position, &TeamMention::position) > 0;
    });
}

/// Each of the earlier teams lies within one of these, so no two want the same colour.
void keepBibs(TeamList& own, const ActivityView& view, const BasisTeams& basis)
{
    const RosterIndex index(view.roster);
    const Split earlier = attending(basis.split, index);
    std::multimap<int, int, std::greater<>> bySize;
    for (int part = 0; part < count(earlier.teams); ++part) {
        if (!earlier.teams[part].empty() && basis.teams.bib(part))
            bySize.emplace(count(earlier.teams[part]), part);
    }
    std::set<int> dressed;
    for (const auto& [size, part] : bySize) {
        const int team = view.plan.rounds.front().placeOf(earlier.teams[part].front());
        const auto wearer = std::ranges::find(own.all, basis.teams.bib(part), &Team::bib);
        const bool isTaken =
            wearer != own.all.end() && isNamedByRule(static_cast<int>(wearer - own.all.begin()), view.rules);
        if (team < 0 || dressed.contains(team) || isTaken || isNamedByRule(team, view.rules))
            continue;
        dressed.insert(team);
        if (wearer != own.all.end())
            wearer->bib = own.all[team].bib;
        own.all[team].bib = basis.teams.bib(part);
    }
}

bool differsFrom(const BasisTeams& basis, const Split& split, const TeamList& teams, const RosterIndex& index)
{
    const Seating wanted(attending(basis.split, index));
    const Seating now(split);
    std::map<PersonId, int> places;
    for (int at = 0; at < count(now.people); ++at)
        places.emplace(now.people[at], now.places[at]);
    for (int at = 0; at < count(wanted.people); ++at) {
        if (const auto found = places.find(wanted.people[at]);
            found != places.end() && found->second != wanted.places[at])
            return true;
    }
    for (int team = 0; team < count(basis.split.teams); ++team) {
        if (teams.name(team) != basis.teams.name(team) || teams.bib(team) != basis.teams.bib(team))
            return true;
    }
    return split.teams.size() != basis.split.teams.size();
}

} // namespace

std::optional<Problem> objectionToBasis(const Class& whole, ActivityId activity, ActivityId basis)
{
    const ActivityInfo& other = whole.activity(basis).info;
    if (other.isBreak)
        return Problem{Tr::tr("“%1” is a break, and has no teams. Choose another activity.").arg(other.name)};
    if (basis == activity || std::ranges::count(whole.basesOf(basis), activity) > 0)
        return Problem{
            Tr::tr(
                "Activities cannot be built on each other in a circle, as they would be with “%1”. Choose another activity.")
                .arg(other.name)};
    return std::nullopt;
}

void dressLikeBasis(Class& whole, ActivityId activity)
{
    Activity& own = whole.activity(activity);
    if (!own.options.basis || own.rounds.empty() || own.rounds.front().played)
        return;
    const ActivityView view = viewOf(whole, activity);
    if (own.options.isBuiltOn(Relation::Again))
        copyNamesAndBibs(own.teams, viewOf(whole, own.options.basis->activity).teams,
                         count(view.plan.rounds.front().teams));
    else if (own.options.isBuiltOn(Relation::Join) && view.basis)
        keepBibs(own.teams, view, *view.basis);
}

bool missesBasis(const ActivityView& view)
{
    if (!view.basis)
        return false;
    const RosterIndex index(view.roster);
    for (int round = 0; round < count(view.plan.rounds); ++round) {
        const Split& split = view.plan.rounds[round];
        if (split.played)
            continue;
        if (view.options.isBuiltOn(Relation::Again) && differsFrom(*view.basis, split, view.teams, index))
            return true;
        const Verdict verdict = judge(view, round);
        const auto isInherited = [&](int rule) { return view.rules[rule].isInherited; };
        const auto isUneven = [](const RuleStanding& each) {
            return each.kind == RuleKind::Across && each.mayImprove();
        };
        if (std::ranges::any_of(verdict.brokenRules, isInherited) ||
            std::ranges::any_of(verdict.bendingRules, isUneven))
            return true;
    }
    return false;
}

} // namespace fairteams
