#include "core/base/Tr.h"
#include "tests/support/Suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#endif

/// Runs the test class named first, passing it the other arguments, or every class if none is named.
int main(int argc, char** argv)
{
    const SUITE_APPLICATION application(argc, argv);
    fairteams::installEnglishPlurals();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    int ran = 0;
    int failures = 0;
    for (const auto& [name, make] : fairteams::testing::testClasses()) {
        if (arguments.isEmpty() || arguments.first() == name) {
            failures += QTest::qExec(make().get(), QStringList{name} + arguments.mid(1));
            ++ran;
        }
    }
    if (ran == 0)
        qCritical("No test class of that name.");
    return ran > 0 && failures == 0 ? 0 : 1;
}
