#include "ui/window/UndoKeys.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace fairteams {

namespace {

const QLineEdit* fieldOf(const QObject* widget)
{
    return qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ? widget->findChild<QLineEdit*>()
                                                                    : qobject_cast<const QLineEdit*>(widget);
}

} // namespace

UndoKeys::UndoKeys(QWidget* window)
    : QObject(window)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (fieldOf(now) != nullptr && now->window() == parent())
            now->installEventFilter(this);
    });
}

bool UndoKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QLineEdit* field = fieldOf(watched);
    return (key->matches(QKeySequence::Undo) && !field->isModified()) ||
           (key->matches(QKeySequence::Redo) && !field->isRedoAvailable());
}

} // namespace fairteams
