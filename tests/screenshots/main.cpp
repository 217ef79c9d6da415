#include "core/base/Tr.h"
#include "tests/screenshots/Scenes.h"
#include "ui/window/Language.h"
#include "ui/window/Theme.h"

#include <QApplication>

/// screenshots FOLDER [PEOPLE [light|dark [LOCALE]]]
int main(int argc, char** argv)
{
    using namespace fairteams;
    QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QDir folder(arguments.value(1));
    folder.mkpath(".");
    QLocale::setDefault(QLocale(arguments.value(4, "en_GB")));
    installEnglishPlurals();
    installLanguage(QLocale(), &application);
    applyTheme(arguments.value(3) == "dark" ? Theme::Dark : Theme::Light);
    if (arguments.size() > 2)
        testing::takeReviewPictures(folder, arguments[2].toInt());
    else
        testing::takeGuidePictures(folder);
    return 0;
}
