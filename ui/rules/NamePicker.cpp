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
    for (const HandoutEntry& entry : entries) {
        auto* item = new QListWidgetItem(entry.name, this);
        item->setData(Qt::UserRole, static_cast<int>(entry.id));
        item->setSizeHint({13 * fontMetrics().height() / 2, fontMetrics().height() + 8});
    }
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
    emit picked(PersonId{item->data(Qt::UserRole).toInt()});
}

} // namespace fairteams
