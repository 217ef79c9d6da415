#pragma once

#include <QObject>

class QScreen;
class QWidget;

namespace fairteams {

/// Keeps a window full screen on the projector: a display other than its parent's, whenever there is one.
class Projector : public QObject
{
public:
    explicit Projector(QWidget* window);

    void show();

private:
    QScreen* bestScreen() const;
    void watch(const QScreen* screen);
    void followScreens();

    QWidget* m_window;
};

} // namespace fairteams
