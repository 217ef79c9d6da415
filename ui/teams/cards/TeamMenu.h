#pragma once

#include "ui/document/DrawControl.h"
#include "ui/widgets/Surroundings.h"

#include <QMenu>

namespace fairteams {

/// What can be done to one card, and to all of them.
class TeamMenu : public QMenu
{
    Q_OBJECT

public:
    TeamMenu(Document* document, DrawControl* draws, const Surroundings& surroundings, int team, QWidget* parent);

private:
    void addNames(Document* document, const Surroundings& surroundings, int team);
    void addHosts(const ActivityView& state, DrawControl* draws, int team);
};

} // namespace fairteams
