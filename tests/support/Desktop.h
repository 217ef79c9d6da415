#pragma once

#include <QProcess>
#include <QTest>
#include <QWidget>

namespace fairteams::testing {

constexpr int patience = 30'000;

/// Runs xdotool while this program goes on handling its events. Gives what it printed.
inline QString xdotool(const QString& arguments)
{
    QProcess tool;
    tool.start("xdotool", QProcess::splitCommand(arguments));
    const bool ended = QTest::qWaitFor([&] { return tool.state() == QProcess::NotRunning; }, patience);
    if (!ended || tool.error() == QProcess::FailedToStart)
        qFatal("xdotool %s did not run to its end.", qPrintable(arguments));
    return tool.readAllStandardOutput().trimmed();
}

/// With the X server's own pointer.
inline void clickAt(const QWidget* widget, QPoint inside)
{
    QVERIFY2(widget->isVisible(), qPrintable(widget->objectName()));
    const QPoint point = widget->mapToGlobal(inside);
    xdotool(QString("mousemove %1 %2 sleep 0.1 click 1 sleep 0.3").arg(point.x()).arg(point.y()));
}

inline void click(const QWidget* widget)
{
    clickAt(widget, widget->rect().center());
}

inline void enter(const QString& text)
{
    xdotool(QString("type \"%1\"").arg(text));
    xdotool("key Return sleep 0.1");
}

/// Gives the display a window manager, without which no window gets the keyboard.
class Desktop
{
public:
    Desktop()
    {
        // openbox runs this command once it manages windows.
        m_manager.start("openbox", {"--startup", "echo ready"});
        if (!QTest::qWaitFor([this] { return m_manager.readAllStandardOutput().contains("ready"); }, patience))
            qFatal("openbox did not start.");
    }

    ~Desktop()
    {
        m_manager.terminate();
        m_manager.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Desktop)

private:
    QProcess m_manager;
};

} // namespace fairteams::testing
