#include "ui/widgets/system/DisplayAwake.h"

#include <QtGlobal>

#if defined(Q_OS_WIN)
#include <qt_windows.h>

#include <string>
#include <utility>
#elif defined(Q_OS_LINUX)
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#include <QGuiApplication>
#include <QLibrary>
#include <QPointer>
#include <QTimer>
#endif

namespace fairteams {

#if defined(Q_OS_WIN)

void keepDisplayAwake(bool awake)
{
    // Unlike SetThreadExecutionState, a request also holds off the screen saver. Closing it takes it back.
    static HANDLE request = INVALID_HANDLE_VALUE;
    if (!awake && request != INVALID_HANDLE_VALUE)
        CloseHandle(std::exchange(request, INVALID_HANDLE_VALUE));
    if (!awake || request != INVALID_HANDLE_VALUE)
        return;
    std::wstring name = L"Fair Teams";
    REASON_CONTEXT reason{POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING, {}};
    reason.Reason.SimpleReasonString = name.data();
    request = PowerCreateRequest(&reason);
    PowerSetRequest(request, PowerRequestDisplayRequired);
    PowerSetRequest(request, PowerRequestSystemRequired);
}

#elif defined(Q_OS_LINUX)

namespace {

/// Desktops hold an inhibition for as long as the connection that asked for it is open.
void inhibitScreenSaver(const QString& connection)
{
    const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
    QDBusMessage call = QDBusMessage::createMethodCall(service, QStringLiteral("/org/freedesktop/ScreenSaver"), service,
                                                       QStringLiteral("Inhibit"));
    call << QStringLiteral("Fair Teams") << QCoreApplication::translate("fairteams::Presenter", "Present");
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, connection).asyncCall(call);
}

/// Without such a desktop, the X server blanks the display by itself. Qt has the library loaded already.
void resetXScreenSaver()
{
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->display() == nullptr)
        return;
    for (const char* name : {"XResetScreenSaver", "XFlush"}) {
        if (const auto function =
                reinterpret_cast<int (*)(Display*)>(QLibrary::resolve(QStringLiteral("X11"), 6, name)))
            function(x11->display());
    }
#endif
}

} // namespace

void keepDisplayAwake(bool awake)
{
    static QPointer<QTimer> nudges;
    const QString connection = QStringLiteral("displayAwake");
    if (awake == !nudges.isNull())
        return;
    if (!awake) {
        delete nudges;
        QDBusConnection::disconnectFromBus(connection);
        return;
    }
    inhibitScreenSaver(connection);
    nudges = new QTimer(qGuiApp);
    nudges->callOnTimeout(nudges, resetXScreenSaver);
    nudges->start(std::chrono::seconds(30));
}

#else

void keepDisplayAwake(bool /*awake*/) {}

#endif

} // namespace fairteams
