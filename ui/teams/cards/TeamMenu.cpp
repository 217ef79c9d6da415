#include "ui/teams/cards/TeamMenu.h"

#include "core/base/Limits.h"
#include "core/edit/DayChanges.h"
#include "ui/widgets/Look.h"

namespace fairteams {

TeamMenu::TeamMenu(const Document* document, DrawControl* draws, int team, QWidget* parent)
    : QMenu(withoutShortcut(document->shown().teams.name(team)), parent)
{
    setObjectName(QStringLiteral("tableMenu"));
    // Whether a table may close also rests on goals that are not shown.
    const ActivityView& state = document->unfiltered();
    const bool open = team < openTeams(state);
    if (open)
        addHosts(state, draws, team);
    QAction* closing = addAction(tr("&Close this table, and seat its people elsewhere"), draws, [=] {
        draws->changeTeams(tr("Close a table"), [=](Class& whole, ActivityId activity, Random& random) {
            return closeTeam(whole, activity, team, random);
        });
    });
    closing->setEnabled(open && openTeams(state) > 1);
    addAction(tr("&Open another table"), draws, [=] {
        draws->changeTeams(tr("Open a table"), openTeam);
    })->setEnabled(openTeams(state) > 0 && openTeams(state) < qMin(state.roster.presentCount(), limits::maxTeams));
}

void TeamMenu::addHosts(const ActivityView& state, DrawControl* draws, int team)
{
    QMenu* hosts = addMenu(state.options.hosts ? tr("&Hand over to another host") : tr("&Hand over to another leader"));
    // The list can be long, and is seldom opened.
    connect(hosts, &QMenu::aboutToShow, this, [=, &state] {
        hosts->clear();
        for (const HandoutEntry& person :
             handoutEntries(unplaced({}, state.roster), RosterIndex(state.roster), Audience::Pupils)) {
            if (person.leader)
                continue;
            hosts->addAction(withoutShortcut(person.name), draws, [=, id = person.id] {
                draws->changeTeams(tr("Change the leaders"), [=](Class& whole, ActivityId activity, Random& random) {
                    return handOverTeam(whole, activity, team, id, random);
                });
            });
        }
    });
}

void TeamMenu::listTeams(QMenu& menu, const Document* document, DrawControl* draws)
{
    qDeleteAll(menu.findChildren<TeamMenu*>());
    for (int team = 0; team < openTeams(document->unfiltered()); ++team)
        menu.addMenu(new TeamMenu(document, draws, team, &menu));
}

} // namespace fairteams
