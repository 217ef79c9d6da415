#include "core/base/Tr.h"

#include <QTranslator>

namespace fairteams {

void installEnglishPlurals()
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QStringLiteral(":/translations/fairteams_en.qm")))
        QCoreApplication::installTranslator(translator);
}

} // namespace fairteams
