#include "ui/window/Language.h"

#include "core/base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/window/SystemLook.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLocale>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace fairteams {

namespace {

constexpr auto languageKey = "window/language";

} // namespace

QLocale chosenLanguage(const QSettings& settings)
{
    const QString chosen = settings.value(languageKey).toString();
    return QLocale(chosen.isEmpty() ? displayLanguage() : chosen);
}

void installLanguage(const QLocale& locale, QObject* owner)
{
    const QString language = QLocale::languageToCode(locale.language());
    if (locale.language() == QLocale::English)
        return;
    for (const char* catalogue : {"qtbase", "fairteams"}) {
        auto* translator = new QTranslator(owner);
        if (translator->load(QStringLiteral(":/translations/%1_%2.qm").arg(catalogue, language)))
            QCoreApplication::installTranslator(translator);
    }
}

QMenu* makeLanguageMenu(QSettings* settings, Banner* banner, QWidget* parent)
{
    auto* menu = new QMenu(Tr::tr("L&anguage"), parent);
    menu->setObjectName(QStringLiteral("languageMenu"));
    auto* choices = new QActionGroup(menu);
    for (const auto& [name, code] : std::initializer_list<std::pair<QString, QString>>{
             {Tr::tr("That of the system"), {}}, {"Deutsch", "de"}, {"English", "en"}, {"Español", "es"}}) {
        QAction* choice = choices->addAction(menu->addAction(name, banner, [=, language = code] {
            settings->setValue(languageKey, language);
            banner->showMessage(Banner::Tone::Info, Tr::tr("The language changes when you next start Fair Teams."));
        }));
        choice->setCheckable(true);
        choice->setChecked(code == settings->value(languageKey).toString());
    }
    return menu;
}

} // namespace fairteams
