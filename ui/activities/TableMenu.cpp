#include "ui/activities/TableMenu.h"

#include "core/agenda/Tables.h"
#include "core/model/Limits.h"
#include "ui/common/Look.h"

namespace fairteams {

TableMenu::TableMenu(const Document* document, DrawControl* draws, int team, QWidget* parent)
    : QMenu(withoutShortcut(document->data().style.name(team)), parent)
{
    setObjectName(QStringLiteral("tableMenu"));
    const ClassData& state = document->data();
    const bool open = team < openTables(state);
    if (open)
        addHosts(state, draws, team);
    QAction* closing = addAction(tr("&Close this table, and seat its people elsewhere"), draws, [=] {
        draws->changeTables(tr("Close a table"),
                            [=](ClassData& next, Random& random) { return closeTable(next, team, random); });
    });
    closing->setEnabled(open && openTables(state) > 1);
    addAction(tr("&Open another table"), draws, [=] {
        draws->changeTables(tr("Open a table"), openTable);
    })->setEnabled(openTables(state) > 0 && openTables(state) < qMin(state.roster.presentCount(), limits::maxTeams));
}

void TableMenu::addHosts(const ClassData& state, DrawControl* draws, int team)
{
    QMenu* hosts = addMenu(state.options.hosts ? tr("&Hand over to another host") : tr("&Hand over to another leader"));
    // The list can be long, and is seldom opened.
    connect(hosts, &QMenu::aboutToShow, this, [=, &state] {
        hosts->clear();
        for (const HandoutMember& person :
             handoutMembers(unplaced({}, state.roster), RosterIndex(state.roster), Audience::Pupils)) {
            if (person.leader)
                continue;
            hosts->addAction(withoutShortcut(person.name), draws, [=, id = person.id] {
                draws->changeTables(tr("Change the leaders"), [=](ClassData& next, Random& random) {
                    return handOverTable(next, team, id, random);
                });
            });
        }
    });
}

void TableMenu::listTeams(QMenu& menu, const Document* document, DrawControl* draws)
{
    qDeleteAll(menu.findChildren<TableMenu*>());
    for (int team = 0; team < openTables(document->data()); ++team)
        menu.addMenu(new TableMenu(document, draws, team, &menu));
}

} // namespace fairteams
