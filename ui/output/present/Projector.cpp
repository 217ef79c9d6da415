#include "ui/output/present/Projector.h"

#include <QGuiApplication>
#include <QScreen>
#include <QTimer>
#include <QWidget>
#include <QWindow>

namespace fairteams {

Projector::Projector(QWidget* window)
    : QObject(window)
    , m_window(window)
{
    for (const QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Projector::watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Projector::followScreens);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Projector::followScreens);
}

void Projector::show()
{
    QScreen* screen = bestScreen();
    // A window manager holds a full-screen window on its display until it is shown anew.
    m_window->hide();
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setScreen(screen);
    // Without a window manager nobody else would size the window.
    m_window->setGeometry(screen->geometry());
    // An owned window would leave the projector when the main one is minimised.
    m_window->winId();
    m_window->windowHandle()->setTransientParent(nullptr);
    m_window->showFullScreen();
}

QScreen* Projector::bestScreen() const
{
    QScreen* own = (m_window->parentWidget() != nullptr ? m_window->parentWidget() : m_window)->screen();
    const QList<QScreen*> screens = QGuiApplication::screens();
    // A mirror is listed as another screen in the same place.
    const auto other = std::ranges::find_if(
        screens, [own](const QScreen* screen) { return !screen->geometry().intersects(own->geometry()); });
    return other != screens.end() ? *other : own;
}

void Projector::watch(const QScreen* screen)
{
    connect(screen, &QScreen::geometryChanged, this, &Projector::followScreens);
}

void Projector::followScreens()
{
    // The system first moves windows about by itself.
    QTimer::singleShot(std::chrono::milliseconds(500), this, [this] {
        if (m_window->isVisible() && m_window->geometry() != bestScreen()->geometry())
            show();
    });
}

} // namespace fairteams
