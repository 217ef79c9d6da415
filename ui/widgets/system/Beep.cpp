#include "ui/widgets/system/Beep.h"

#include <QApplication>

#ifdef Q_OS_WIN
#include <QThreadPool>
#include <qt_windows.h>
#endif

namespace fairteams {

void beep()
{
#ifdef Q_OS_WIN
    constexpr DWORD hertz = 880;
    constexpr DWORD milliseconds = 350;
    // It returns only when the tone has ended.
    QThreadPool::globalInstance()->start([] { Beep(hertz, milliseconds); });
#else
    QApplication::beep();
#endif
}

} // namespace fairteams
