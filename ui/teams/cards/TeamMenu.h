#pragma once

#include "ui/document/DrawControl.h"

#include <QMenu>

namespace fairteams {

/// The changes to one team that a day brings: another leader, closing it, opening one more.
class TeamMenu : public QMenu
{
    Q_OBJECT

public:
    TeamMenu(const Document* document, DrawControl* draws, int team, QWidget* parent);

    /// Adds an entry for each team, for the menu bar.
    static void listTeams(QMenu& menu, const Document* document, DrawControl* draws);

private:
    void addHosts(const ActivityView& state, DrawControl* draws, int team);
};

} // namespace fairteams
