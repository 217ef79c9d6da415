#include "core/model/Inherit.h"

#include "core/base/Tr.h"

namespace fairteams {

void inherit(ActivityView& view, const QString& activity, const TeamList& teams, const Plan& plan)
{
    const BasisTeams& basis =
        view.basis.emplace(BasisTeams{activity, teams, plan.rounds.empty() ? Split() : plan.rounds.back()});
    std::erase_if(view.rules, [](const Rule& rule) { return rule.isInherited; });
    const RosterIndex index(view.roster);
    for (const People& team : basis.split.teams) {
        Rule rule{.kind = view.options.isBuiltOn(Relation::Across) ? RuleKind::Across : RuleKind::Together,
                  .members = {},
                  .activity = view.activity.id,
                  .isInherited = true};
        for (const PersonId id : team) {
            if (const Participant* person = index.find(id))
                rule.members.push_back({id, person->name});
        }
        if (rule.members.size() > 1)
            view.rules.push_back(std::move(rule));
    }
    if (view.options.isBuiltOn(Relation::Again) && !basis.split.teams.empty()) {
        view.options.by = SplitBy::TeamCount;
        view.options.teamCount = count(basis.split.teams);
    }
}

QString describe(Relation relation, const QString& activity)
{
    switch (relation) {
    case Relation::Join:
        return Tr::tr("Join the teams of “%1”").arg(activity);
    case Relation::Across:
        return Tr::tr("Across the teams of “%1”").arg(activity);
    case Relation::Again:
        return Tr::tr("The teams of “%1” again").arg(activity);
    }
    Q_UNREACHABLE();
}

} // namespace fairteams
