#include "ui/rules/NamePicker.h"

#include "core/base/Names.h"
#include "core/view/Handout.h"
#include <QKeyEvent>

namespace fairteams {

NamePicker::NamePicker(QWidget* parent)
    : QListWidget(parent)
{
    setObjectName(QStringLiteral("namePicker"));
    setAccessibleName(tr("Pick by name"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(7 * (fontMetrics().height() + 8) + 4);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::itemClicked, this, &NamePicker::pick);
}

void NamePicker::setRoster(const Roster& roster)
{
    clear();
    People everyone;
    std::ranges::transform(roster.people, std::back_inserter(everyone), &Participant::id);
    std::vector<HandoutEntry> entries = handoutEntries(everyone, RosterIndex(roster), Audience::Pupils);
    // Leaders too stand in the alphabet.
    std::ranges::stable_sort(entries, {}, [](const HandoutEntry& entry) { return sortKey(entry.name); });
    for (const HandoutEntry& entry : entries)
        addName(entry.name)->setData(Qt::UserRole, static_cast<int>(entry.id));
}

void NamePicker::setTeams(const std::vector<TeamMention>& teams)
{
    clear();
    m_teams = teams;
    for (const TeamMention& team : teams)
        addName(team.name);
    setFixedHeight((teams.size() > 4 ? 2 : 1) * (fontMetrics().height() + 8) + 4);
}

QListWidgetItem* NamePicker::addName(const QString& name)
{
    auto* item = new QListWidgetItem(name, this);
    item->setSizeHint({13 * fontMetrics().height() / 2, fontMetrics().height() + 8});
    return item;
}

void NamePicker::keyPressEvent(QKeyEvent* event)
{
    const bool picks = event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (picks && currentItem() != nullptr)
        pick(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void NamePicker::pick(const QListWidgetItem* item)
{
    if (m_teams.empty())
        emit picked(PersonId{item->data(Qt::UserRole).toInt()});
    else
        emit pickedTeam(m_teams[row(item)]);
}

} // namespace fairteams
