#include "ui/window/Language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace fairteams {

void installLanguage(const QLocale& locale, QObject* owner)
{
    // Only the first choice counts: QTranslator would pass over English, which has no file, and take a second one.
    const QString language = locale.uiLanguages().value(0).section(u'-', 0, 0);
    for (const char* catalogue : {"qtbase", "fairteams"}) {
        auto* translator = new QTranslator(owner);
        if (translator->load(QStringLiteral(":/translations/%1_%2.qm").arg(catalogue, language)))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace fairteams
