#include "ui/teams/cards/TeamMenu.h"

#include "core/edit/CardEdits.h"
#include "core/edit/DayChanges.h"
#include "ui/document/Actions.h"
#include "ui/widgets/Look.h"

namespace fairteams {

TeamMenu::TeamMenu(Document* document, DrawControl* draws, const Surroundings& surroundings, int team, QWidget* parent)
    : QMenu(withoutShortcut(document->shown().teams.name(team)), parent)
{
    setObjectName(QStringLiteral("teamMenu"));
    const ActivityView& state = document->shown();
    const int teams = openTeams(state);
    const bool open = team < teams;

    addNames(document, surroundings, team);
    addAction(tr("Move &left"), document, [=] { moveTeam(*document, team, team - 1); })->setEnabled(open && team > 0);
    addAction(tr("Move ri&ght"), document, [=] { moveTeam(*document, team, team + 1); })->setEnabled(team + 1 < teams);
    if (open && std::ranges::any_of(state.roster.people, &Participant::leader))
        addHosts(state, draws, team);
    addAction(tr("Re&move this team"), document, [=] { removeTeam(*document, team); })->setEnabled(open && teams > 1);

    addSeparator();
    QAction* lockAll = addAction(tr("Loc&k all teams"), document, [=](bool on) { setKept(*document, on); });
    lockAll->setCheckable(true);
    lockAll->setChecked(state.activity.kept);
    addAction(tr("&Even out the sizes"), draws, &DrawControl::evenOut)->setEnabled(teams > 1);
    QAction* colours = addAction(tr("&Colours"), document, [=](bool on) { setColourless(*document, !on); });
    colours->setCheckable(true);
    colours->setChecked(!state.teams.style.colourless);
}

/// The menu is gone before the question is answered.
void TeamMenu::addNames(Document* document, const Surroundings& surroundings, int team)
{
    const auto ask = [document, team, askText = surroundings.askText, window = parentWidget()->window()] {
        QStringList names;
        for (int each = 0; each < qMax(team + 1, openTeams(document->shown())); ++each)
            names += document->shown().teams.name(each);
        if (const std::optional<QString> list =
                askText(window, tr("Name the teams"), tr("Their names, with commas between them:"), asTypedList(names)))
            nameTeams(*document, 0, namesInList(*list).mid(0, names.size()));
    };
    connect(addAction(tr("&Name the teams…")), &QAction::triggered, document, ask);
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

} // namespace fairteams
