#pragma once

#include "core/model/Roster.h"
#include "core/model/Rules.h"
#include <QListWidget>

namespace fairteams {

/// Names to click: everyone's from A to Z, or those of teams.
class NamePicker : public QListWidget
{
    Q_OBJECT

public:
    explicit NamePicker(QWidget* parent = nullptr);

    void setRoster(const Roster& roster);
    void setTeams(const std::vector<TeamMention>& teams);

signals:
    void picked(fairteams::PersonId person);
    void pickedTeam(const fairteams::TeamMention& team);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QListWidgetItem* addName(const QString& name);
    void pick(const QListWidgetItem* item);

    std::vector<TeamMention> m_teams;
};

} // namespace fairteams
