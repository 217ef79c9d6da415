#include "core/store/ClassFile.h"
#include "tests/support/Desktop.h"
#include "tests/support/Folders.h"
#include "tests/support/PdfText.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace fairteams;
using testing::patience;
using testing::xdotool;

/// The real program in a home folder of its own, worked by keys.
class ProgramTest : public QObject
{
    Q_OBJECT

    static constexpr int pupils = 12;

    std::optional<testing::Desktop> m_desktop;
    std::optional<QTemporaryDir> m_home;
    QProcess m_program;

    /// Ends the run if it does not come, since every later key would go to the wrong window.
    static void awaitWindow(const QString& title)
    {
        const auto active = [] { return xdotool("getactivewindow getwindowname"); };
        if (!QTest::qWaitFor([&] { return active() == title; }, patience))
            qFatal("The active window is \"%s\", not \"%s\".", qPrintable(active()), qPrintable(title));
        QTest::qWait(300);
    }

    void start(const QString& title)
    {
        // Without the XDG variables, data, settings and cache are all below the home folder.
        m_program.setEnvironment({"HOME=" + m_home->path(), "TMPDIR=" + m_home->path(), "LC_ALL=C.UTF-8",
                                  "DBUS_SESSION_BUS_ADDRESS=disabled:", "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                                  "XAUTHORITY=" + qEnvironmentVariable("XAUTHORITY")});
        m_program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_program.start(QCoreApplication::applicationDirPath() + "/fairteams", QStringList());
        awaitWindow(title);
    }

    void awaitEnd()
    {
        QTRY_COMPARE_WITH_TIMEOUT(m_program.state(), QProcess::NotRunning, patience);
        QCOMPARE(m_program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(m_program.exitCode(), 0);
    }

    void restart(const QString& title)
    {
        xdotool("key ctrl+q");
        awaitEnd();
        start(title);
    }

    static void typePupils()
    {
        for (int number = 1; number <= pupils; ++number)
            enter(QString("Quillon%1: %2").arg(QChar('a' + number)).arg(number));
    }

    /// Copies the teams until they hold that many pupils.
    static QString teamsOf(int present)
    {
        QString teams;
        const bool found = QTest::qWaitFor(
            [&] {
                xdotool("key ctrl+shift+c sleep 0.2");
                teams = QGuiApplication::clipboard()->text();
                return teams.count("Quillon") == present;
            },
            patience);
        return found ? teams : QString();
    }

    QStringList filesThatHoldAName() const
    {
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE)(QString("Quillon"));
        QStringList files = testing::filesBelow(m_home->path());
        files.removeIf([&](const QString& file) {
            const QByteArray bytes = testing::bytesOfFile(m_home->filePath(file));
            return !bytes.contains("Quillon") && !bytes.contains(wide.chopped(1)) && !bytes.startsWith("%PDF");
        });
        return files;
    }

private slots:
    void initTestCase() { m_desktop.emplace(); }
    void cleanupTestCase() { m_desktop.reset(); }
    void init() { m_home.emplace(); }

    void cleanup()
    {
        m_program.kill();
        m_program.waitForFinished();
    }

    void keepsAClassWithAbsencesAndALatecomerOverRestarts()
    {
        const QString title = "7B – Fair Teams";
        start("Fair Teams");
        typePupils();
        xdotool("key ctrl+s");
        awaitWindow("Save class");
        enter("7B");
        awaitWindow(title);
        restart(title);

        xdotool("key ctrl+1 ctrl+Home ctrl+space Down ctrl+space Down ctrl+space ctrl+Return");
        const QString early = teamsOf(pupils - 3);
        QVERIFY(!early.isEmpty() && !early.contains("Quillond"));
        xdotool("key ctrl+space");
        const QString late = teamsOf(pupils - 2);
        QCOMPARE(late.split(u'\n').filter(QRegularExpression("Quillon[^d]")), early.split(u'\n').filter("Quillon"));
        restart(title);

        QGuiApplication::clipboard()->setText({});
        QCOMPARE(teamsOf(pupils - 2), late);
        const QStringList saved = filesThatHoldAName().filter(QRegularExpression(R"(\.fairteams$)"));
        QCOMPARE(saved.size(), 1);
        const Result<StoredClass> stored = loadClass(m_home->filePath(saved.first()));
        QVERIFY(stored);
        QCOMPARE(count(stored->data.people), pupils);
        QCOMPARE(std::ranges::count(stored->data.people, Attendance::Absent, &Person::attendance), 2);
    }

    void leavesNoNameBehindWithoutSaving()
    {
        const QTemporaryDir desk;
        start("Fair Teams");
        typePupils();
        xdotool("key ctrl+Return");
        QVERIFY(!teamsOf(pupils).isEmpty());

        xdotool("key ctrl+p");
        awaitWindow("Print");
        xdotool("key alt+s");
        awaitWindow("Save as PDF");
        enter(desk.filePath("sheet.pdf"));
        awaitWindow("Print");
        xdotool("key Escape");
        awaitWindow("Fair Teams");
        QCOMPARE(testing::pdfPages(testing::bytesOfFile(desk.filePath("sheet.pdf"))).join(u' ').count("Quillon"),
                 pupils);

        const QString mainWindow = xdotool("getactivewindow");
        xdotool("key ctrl+q");
        QTRY_VERIFY_WITH_TIMEOUT(!QStringList({mainWindow, {}}).contains(xdotool("getactivewindow")), patience);
        xdotool("sleep 0.3 key Tab space");
        awaitEnd();
        QVERIFY(!testing::filesBelow(m_home->path()).filter("settings.ini").isEmpty());
        QCOMPARE(filesThatHoldAName(), QStringList());
    }
};

FAIRTEAMS_TEST(ProgramTest)
#include "ProgramTest.moc"
