#pragma once

#include "core/base/Random.h"

#include <QDate>
#include <QStringList>

#include <QDateTime>
#include <functional>

class QDialog;
class QSettings;
class QWidget;

namespace fairteams {

/// All that the window takes from outside: chance, the clock, folders and the user's answers. Tests replace it.
struct Surroundings {
    std::function<Random()> random;
    std::function<QDate()> today;
    std::function<QDateTime()> now = QDateTime::currentDateTimeUtc;
    QString dataFolder; ///< Where saved classes live. It may not exist yet.
    QSettings* settings = nullptr;
    bool portable = false; ///< Classes and settings lie beside the program, as on a stick.

    /// These three give an empty path if the user cancels.
    std::function<QString(QWidget* parent, const QString& title, const QString& filter)> fileToOpen;
    std::function<QString(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter)>
        fileToSave;
    std::function<QString(QWidget* parent, const QString& title)> folderToUse;
    /// The position of the button pressed. The last one is the safe way out, and Escape presses it.
    std::function<int(QWidget* parent, const QString& question, const QStringList& buttons)> choose;
    /// None if the user cancels.
    std::function<std::optional<QString>(QWidget* parent, const QString& title, const QString& label,
                                         const QString& text)>
        askText;
    /// Runs a dialog modally and tells whether it was accepted.
    std::function<bool(QDialog& dialog)> run;
    std::function<bool()> hasPrinter = [] { return true; };
    /// Keeps the display awake, or lets it sleep again.
    std::function<void(bool awake)> keepDisplayAwake = [](bool) {};
};

/// How a path goes into the settings. Beside them, and anywhere on the drive of a portable copy, it is relative, so
/// that it outlasts a new drive letter.
QString storedPath(const Surroundings& surroundings, const QString& path);
QString pathFromStored(const Surroundings& surroundings, const QString& stored);

/// The secure random source, the real clock and real dialogs.
Surroundings desktopSurroundings(const QString& dataFolder, QSettings* settings, bool portable);

} // namespace fairteams
