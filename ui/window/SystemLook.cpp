#include "ui/window/SystemLook.h"

#include <QLocale>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <array>
#endif

namespace fairteams {

QString displayLanguage()
{
#ifdef Q_OS_WIN
    // Qt's list starts with the regional format there.
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    if (LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0) > 0)
        return QString::fromWCharArray(name.data());
#endif
    return QLocale::system().uiLanguages().value(0);
}

void followSystemDarkMode()
{
#ifdef Q_OS_WIN
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:darkmode=2");
#endif
}

bool wantsHighContrast()
{
#ifdef Q_OS_WIN
    HIGHCONTRASTW contrast{sizeof(HIGHCONTRASTW), 0, nullptr};
    return SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
           (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
#else
    return false;
#endif
}

} // namespace fairteams
