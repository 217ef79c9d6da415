#pragma once

#include <QObject>

namespace fairteams {

/// Qt's fields keep the keys of Undo and Redo for themselves. This leaves them to the window while nothing is typed in
/// the field that has the focus, as after a score or a click on + beside a number.
class UndoKeys : public QObject
{
public:
    explicit UndoKeys(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace fairteams
