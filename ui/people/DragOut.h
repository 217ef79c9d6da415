#pragma once

#include "core/model/Roster.h"
#include <QObject>
#include <QPoint>
#include <functional>

namespace fairteams {

/// Notices when people are pulled sideways out of the list or the table. Up and down, the pointer goes on selecting.
class DragOut : public QObject
{
    Q_OBJECT

public:
    struct Held {
        People people;
        bool wereSelected = false; ///< Then they go in any direction.
    };

    /// `heldAt` is asked before the view sees the press.
    DragOut(QWidget* viewport, std::function<Held(const QPoint&)> heldAt);

signals:
    void started(const fairteams::People& people);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_viewport;
    std::function<Held(const QPoint&)> m_heldAt;
    Held m_held;
    QPoint m_start;
};

} // namespace fairteams
