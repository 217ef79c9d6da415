#include "ui/widgets/Surroundings.h"

#include "ui/widgets/Look.h"
#include "ui/widgets/system/DisplayAwake.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPrinterInfo>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QStorageInfo>
#include <map>

namespace fairteams {

namespace {

constexpr auto lastFolderKey = "files/lastFolder";

QString lastFolder(const Surroundings& surroundings)
{
    for (const QString& folder : {pathFromStored(surroundings, surroundings.settings->value(lastFolderKey).toString()),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo::exists(folder))
            return folder;
    }
    return QDir::homePath();
}

/// A file dialog notes its last folders in the settings that all Qt programs share, which on Windows are in the
/// registry. This outlives the dialog, and puts those back as they were.
class SharedSettingsGuard
{
public:
    SharedSettingsGuard()
    {
        m_shared.beginGroup(QStringLiteral("FileDialog"));
        for (const QString& key : m_shared.childKeys())
            m_before.emplace(key, m_shared.value(key));
    }
    Q_DISABLE_COPY_MOVE(SharedSettingsGuard)

    ~SharedSettingsGuard()
    {
        m_shared.remove({});
        for (const auto& [key, value] : m_before)
            m_shared.setValue(key, value);
    }

private:
    QSettings m_shared{QSettings::UserScope, QStringLiteral("QtProject")};
    std::map<QString, QVariant> m_before;
};

QString pickFile(QFileDialog& dialog, const Surroundings& surroundings)
{
    QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (const QFileInfo picked(path); !path.isEmpty())
        surroundings.settings->setValue(lastFolderKey, storedPath(surroundings, picked.isDir() ? path : picked.path()));
    return path;
}

int chooseInBox(QWidget* parent, const QString& question, const QStringList& buttons)
{
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Fair Teams"), question, {}, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> added;
    for (const QString& label : buttons) {
        const bool last = added.size() == buttons.size() - 1;
        added += box.addButton(withoutShortcut(label), last ? QMessageBox::RejectRole : QMessageBox::AcceptRole);
    }
    // A question with one answer beside the safe way out is about a loss.
    setButtonRole(added.first(), added.size() == 2 ? ButtonRole::Destructive : ButtonRole::Main);
    box.setEscapeButton(added.last());
    // One Enter too many must not agree to a loss, nor one Space on the wall, where it means "next", answer at all.
    if (added.size() == 2 || (parent != nullptr && parent->isFullScreen()))
        box.setDefaultButton(qobject_cast<QPushButton*>(added.last()));
    box.exec();
    return added.contains(box.clickedButton()) ? added.indexOf(box.clickedButton()) : added.size() - 1;
}

} // namespace

QString storedPath(const Surroundings& surroundings, const QString& path)
{
    const QDir home = QFileInfo(surroundings.dataFolder).dir();
    const bool travels =
        path.startsWith(home.absolutePath() + u'/') ||
        (surroundings.portable && QStorageInfo(path) == QStorageInfo(QCoreApplication::applicationDirPath()));
    return travels ? home.relativeFilePath(path) : path;
}

QString pathFromStored(const Surroundings& surroundings, const QString& stored)
{
    return stored.isEmpty() ? stored
                            : QDir::cleanPath(QFileInfo(surroundings.dataFolder).dir().absoluteFilePath(stored));
}

Surroundings desktopSurroundings(const QString& dataFolder, QSettings* settings, bool portable)
{
    Surroundings desktop;
    desktop.random = Random::system;
    desktop.today = QDate::currentDate;
    desktop.dataFolder = dataFolder;
    desktop.settings = settings;
    desktop.portable = portable;
    desktop.folderToUse = [=](QWidget* parent, const QString& title) {
        const SharedSettingsGuard guard;
        QFileDialog dialog(parent, title, lastFolder(desktop));
        dialog.setFileMode(QFileDialog::Directory);
        return pickFile(dialog, desktop);
    };
    desktop.fileToOpen = [=](QWidget* parent, const QString& title, const QString& filter) {
        const SharedSettingsGuard guard;
        QFileDialog dialog(parent, title, lastFolder(desktop), filter);
        dialog.setFileMode(QFileDialog::ExistingFile);
        return pickFile(dialog, desktop);
    };
    desktop.fileToSave = [=](QWidget* parent, const QString& title, const QString& name, const QString& filter) {
        const SharedSettingsGuard guard;
        QFileDialog dialog(parent, title, lastFolder(desktop), filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(name).suffix());
        dialog.selectFile(name);
        // A filter ends in its suffix: "CSV files (*.csv)".
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                         [&](const QString& chosen) { dialog.setDefaultSuffix(chosen.section(u'.', -1).chopped(1)); });
        return pickFile(dialog, desktop);
    };
    desktop.choose = chooseInBox;
    desktop.askText = [](QWidget* parent, const QString& title, const QString& label, const QString& text) {
        QInputDialog dialog(parent);
        dialog.setWindowTitle(title);
        dialog.setLabelText(label);
        dialog.setTextValue(text);
        dialog.resize(22 * dialog.fontMetrics().height(), 0);
        return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue()) : std::nullopt;
    };
    desktop.run = [](QDialog& dialog) { return dialog.exec() == QDialog::Accepted; };
    desktop.hasPrinter = [] { return !QPrinterInfo::availablePrinterNames().isEmpty(); };
    desktop.keepDisplayAwake = keepDisplayAwake;
    return desktop;
}

} // namespace fairteams
