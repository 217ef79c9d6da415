#include "ui/classes/PrivacyDialog.h"

#include "ui/classes/RecentClasses.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSysInfo>

namespace fairteams {

namespace {

void addPrivacySection(QBoxLayout* column, const QString& title, const QString& text)
{
    QLabel* heading = plainLabel(title);
    heading->setFont(scaledFont(heading->font(), typeSize::lead, QFont::DemiBold));
    QLabel* body = plainLabel(text);
    body->setWordWrap(true);
    column->addSpacing(spacing::wide);
    column->addWidget(heading);
    column->addWidget(body);
}

QLineEdit* placeField(const char* name, const QString& description, const QString& path)
{
    auto* field = new QLineEdit(QDir::toNativeSeparators(path));
    field->setObjectName(name);
    field->setAccessibleName(description);
    field->setReadOnly(true);
    QPalette unlikeAnInput = field->palette();
    unlikeAnInput.setColor(QPalette::Base, unlikeAnInput.color(QPalette::Window));
    field->setPalette(unlikeAnInput);
    return field;
}

bool isInWindowsProfile(const Surroundings& surroundings)
{
    return !surroundings.portable && QSysInfo::productType() == u"windows";
}

QString titleFor(const Surroundings& surroundings)
{
    if (isInWindowsProfile(surroundings))
        return PrivacyDialog::tr("Everything stays in your Windows profile");
    return surroundings.portable ? PrivacyDialog::tr("Everything stays beside the program")
                                 : PrivacyDialog::tr("Everything stays on this computer");
}

} // namespace

PrivacyDialog::PrivacyDialog(Surroundings surroundings, QWidget* parent)
    : QDialog(parent)
    , m_surroundings(std::move(surroundings))
    , m_outcome(new Banner)
{
    setObjectName("privacyDialog");
    setWindowTitle(tr("Privacy"));
    m_outcome->setObjectName("privacyOutcome");
    QLabel* title = plainLabel(titleFor(m_surroundings));
    title->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    column->setSpacing(spacing::close);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(540);
    column->addWidget(title);
    column->addWidget(hintLabel(tr("Fair Teams never uses the network. Nothing about a person is written to disk until "
                                   "you save a class or export teams.")));
    addSections(column);
    column->addSpacing(spacing::wide);
    column->addWidget(m_outcome);
    addButtons(column);
}

void PrivacyDialog::addSections(QBoxLayout* column)
{
    const QString readers =
        m_surroundings.portable
            ? tr("They are not encrypted, and on a stick anyone who has it can read them. Keep it as safe as a printed class list.")
            : tr("Only your account can read this folder. The files are not encrypted.");
    addPrivacySection(
        column, tr("Saved classes"),
        tr("A class holds its people with their ratings, emails and other columns, the rules, the absences, the teams "
           "and, if you turn it on, the history. Each has a file and a previous copy.") +
            u' ' + readers);
    column->addWidget(placeField("dataFolder", tr("Folder of the saved classes"), m_surroundings.dataFolder));
    if (isInWindowsProfile(m_surroundings)) {
        addPrivacySection(
            column, tr("On a school PC"),
            tr("With a roaming profile, Windows copies this folder to the school’s server, where its staff may read it. With a mandatory "
               "profile, Windows deletes it when you sign out: use “Back up all”, or the portable Fair Teams on a stick. Ask which you have."));
    }
    addPrivacySection(
        column, tr("Settings"),
        tr("The size of the window, your choices, the last folder, and where the classes that you used lately are."));
    column->addWidget(placeField("settingsFile", tr("Place of the settings"), m_surroundings.settings->fileName()));
    addPrivacySection(
        column, tr("What you delete yourself"),
        tr("Exports, PDFs, backups and classes that you saved in other folders stay where you put them, and on a stick anyone can read them. Your "
           "system may keep its own list of recent files, and its own backups."));
}

void PrivacyDialog::addButtons(QBoxLayout* column)
{
    auto* buttons = new QDialogButtonBox;
    QPushButton* erase = buttons->addButton(tr("&Delete everything…"), QDialogButtonBox::ResetRole);
    erase->setObjectName("deleteEverything");
    setButtonRole(erase, ButtonRole::Destructive);
    erase->setAutoDefault(false);
    QPushButton* close = buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    close->setObjectName("closePrivacy");
    connect(erase, &QPushButton::clicked, this, &PrivacyDialog::askAndDelete);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addSpacing(spacing::close);
    column->addWidget(buttons);
    close->setDefault(true);
    close->setFocus();
}

void PrivacyDialog::askAndDelete()
{
    const QString question = tr("Delete all saved classes, the people in this window, the settings and the recent "
                                "files? This cannot be undone.");
    if (m_surroundings.choose(this, question, {tr("Delete everything"), tr("Cancel")}) != 0)
        return;
    emit aboutToDeleteEverything();
    if (const Result<Done> deleted = deleteEverything(m_surroundings); !deleted)
        m_outcome->showMessage(Banner::Tone::Error, deleted.problem().text);
    else
        m_outcome->showMessage(Banner::Tone::Info, tr("The saved classes, settings and recent files are deleted."));
}

} // namespace fairteams
