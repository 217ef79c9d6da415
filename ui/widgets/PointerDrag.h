#pragma once

#include <QObject>
#include <QPoint>
#include <QPointer>
#include <QWidget>

namespace fairteams {

/// A name on a coloured chip that floats over the window of `like`, and lets the pointer through.
QWidget* makeNameChip(const QString& text, const QWidget& like);

/// Takes the pointer from the moment that it is made until the button is let go, or Escape is pressed, and then deletes
/// itself. Unlike QDrag it stays inside the window and runs no event loop, so a finger drags as a mouse does.
class PointerDrag : public QObject
{
    Q_OBJECT

public:
    /// Without a label nothing follows the pointer.
    PointerDrag(const QString& label, QWidget* owner);
    ~PointerDrag() override;
    Q_DISABLE_COPY_MOVE(PointerDrag)

    void cancel();

signals:
    /// Positions are global.
    void moved(const QPoint& position);
    /// Comes first, also before a drop.
    void ended();
    void dropped(const QPoint& position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(const QPoint& position);

    QPointer<QWidget> m_chip;
    bool m_over = false;
};

} // namespace fairteams
