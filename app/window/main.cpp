#include "ui/window/Language.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Preferences.h"
#include "ui/window/SystemLook.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QStyle>

#include "core/base/Tr.h"
#include <algorithm>
#include <span>
#include <string_view>

namespace {

bool isPortable()
{
    return QDir(QCoreApplication::applicationDirPath()).exists(QStringLiteral("portable.txt"));
}

/// The folder for classes and settings.
QDir homeFolder()
{
    return isPortable() ? QCoreApplication::applicationDirPath() + QStringLiteral("/data")
                        : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

/// Answers --help and --version itself, and then ends the program.
QStringList fileArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral("Turns a list of names into fair teams."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("FILE"), QStringLiteral("A list, a spreadsheet or a saved class."),
                                 QStringLiteral("[FILE]"));
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv)
{
    using namespace fairteams;
#ifdef __MINGW32__
    // Compiled patterns give each thread a thread_local stack, and MinGW frees such a variable before it runs its
    // destructor (GCC bug 80816). Any thread that had matched one could then crash the program as it ends.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    QCoreApplication::setApplicationName(QStringLiteral("fairteams"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FAIRTEAMS_VERSION));
    const auto needsNoDisplay = [](std::string_view flag) {
        return flag == "--version" || flag == "-v" || flag == "--help" || flag == "-h";
    };
    if (std::ranges::any_of(std::span(argv, argc), needsNoDisplay)) {
        const QCoreApplication console(argc, argv);
        fileArguments();
    }

    followSystemDarkMode();
    // Else Qt first loads the style plug-in that an earlier release may have left in the folder.
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication application(argc, argv);
    QApplication::style()->setParent(&application);
    QGuiApplication::setDesktopFileName(QStringLiteral("fairteams"));
    const QStringList files = fileArguments();
    QSettings settings(homeFolder().filePath(QStringLiteral("settings.ini")), QSettings::IniFormat);
    installEnglishPlurals();
    installLanguage(chosenLanguage(settings), &application);
    applyTheme(Preferences::load(settings).theme);

    MainWindow window(desktopSurroundings(homeFolder().filePath(QStringLiteral("classes")), &settings, isPortable()));
    if (files.isEmpty())
        window.reopenLastClass();
    else
        QTimer::singleShot(0, &window, [&] { window.openFile(files.first()); });
    window.show();
    return QApplication::exec();
}
