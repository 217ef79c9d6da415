#include "ui/common/Surroundings.h"

#include "ui/common/Look.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace fairteams {

namespace {

QString pickFile(QFileDialog& dialog)
{
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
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
    box.setEscapeButton(added.last());
    box.exec();
    return added.contains(box.clickedButton()) ? added.indexOf(box.clickedButton()) : added.size() - 1;
}

} // namespace

Surroundings desktopSurroundings(const QString& dataFolder, QSettings* settings)
{
    const auto folder = std::make_shared<QString>(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    if (!QFileInfo::exists(*folder))
        *folder = QDir::homePath();
    const auto pick = [folder](QFileDialog& dialog) {
        const QString path = pickFile(dialog);
        if (!path.isEmpty())
            *folder = QFileInfo(path).path();
        return path;
    };
    Surroundings desktop;
    desktop.random = Random::system;
    desktop.today = QDate::currentDate;
    desktop.dataFolder = dataFolder;
    desktop.settings = settings;
    desktop.fileToOpen = [=](QWidget* parent, const QString& title, const QString& filter) {
        QFileDialog dialog(parent, title, *folder, filter);
        dialog.setFileMode(QFileDialog::ExistingFile);
        return pick(dialog);
    };
    desktop.fileToSave = [=](QWidget* parent, const QString& title, const QString& name, const QString& filter) {
        QFileDialog dialog(parent, title, *folder, filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(name).suffix());
        dialog.selectFile(name);
        // A filter ends in its suffix: "CSV files (*.csv)".
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                         [&](const QString& chosen) { dialog.setDefaultSuffix(chosen.section(u'.', -1).chopped(1)); });
        return pick(dialog);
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
    return desktop;
}

} // namespace fairteams
