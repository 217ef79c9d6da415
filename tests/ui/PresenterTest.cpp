#include "ui/output/present/Presenter.h"
#include "core/edit/Moves.h"
#include "core/view/Countdown.h"
#include "tests/support/DealtClass.h"
#include "tests/support/Suite.h"
#include "tests/support/Views.h"
#include "ui/document/Document.h"
#include "ui/output/present/Reveal.h"
#include "ui/output/present/RoundClock.h"
#include "ui/output/present/TeamsPicture.h"
#include "ui/widgets/BibColours.h"

#include <QAbstractButton>
#include <QBuffer>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QWindow>

using namespace fairteams;
using namespace fairteams::testing;

class PresenterTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QSettings m_settings{m_folder.filePath("settings.ini"), QSettings::IniFormat};
    Document m_document;
    Surroundings m_surroundings;

    static Handout pupilsView(int people, int teams)
    {
        return makeHandout(dealtClass(numberedPupils(people), teams), Audience::Pupils);
    }

    static qsizetype namesShown(const Presenter& presenter) { return presenter.accessibleDescription().count("Pupil"); }

    /// The screen with teams, with the A-Z list, and part of the way through a reveal.
    QList<QImage> screensOf(const ActivityView& data)
    {
        m_settings.clear();
        m_document.reset(asClass(data));
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QList<QImage> screens{presenter.grab().toImage()};
        QTest::keyClick(&presenter, Qt::Key_F);
        screens += presenter.grab().toImage();
        QTest::keyClick(&presenter, Qt::Key_R);
        for (int dealt = 0; dealt < 2; ++dealt)
            presenter.findChild<Reveal*>()->dealOne();
        return screens << presenter.grab().toImage();
    }

private slots:
    void init()
    {
        m_settings.clear();
        m_document.reset(asClass(dealtClass(numberedPupils(12), 3, 3)));
        m_surroundings = {};
        m_surroundings.settings = &m_settings;
        m_surroundings.random = [] { return Random::seeded(1); };
    }

    void sixtyPeopleShareOneSmallScreen()
    {
        for (const int teams : {2, 3, 4, 7, 10, 15, 20, 30}) {
            const Slides slides(pupilsView(60, teams), 0, SlideView::Teams, {1024, 768});
            QCOMPARE(slides.pageCount(), 1);
            QVERIFY2(slides.nameSize() >= 20, qPrintable(QString("%1 teams: %2").arg(teams).arg(slides.nameSize())));
        }
        QCOMPARE(Slides(pupilsView(60, 10), 0, SlideView::FindYourName, {1024, 768}).pageCount(), 1);
    }

    void moreGetPagesWithEveryoneOnce()
    {
        for (const SlideView view : {SlideView::Teams, SlideView::FindYourName}) {
            for (const int teams : {2, 25}) {
                const Slides slides(pupilsView(400, teams), 0, view, {1024, 768});
                QVERIFY(slides.pageCount() > 1);
                QString all;
                for (int page = 0; page < slides.pageCount(); ++page)
                    all += slides.spokenText(page, {});
                for (const QString& name : numberedPupils(400))
                    QCOMPARE(all.count(name), 1);
            }
        }
    }

    void fillsTheScreenUntilEscape()
    {
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(1);
        QVERIFY(presenter.isFullScreen());
        QCOMPARE(presenter.geometry(), presenter.screen()->geometry());
        QCOMPARE(presenter.round(), 1);
        for (const QAbstractButton* button : presenter.findChildren<QAbstractButton*>())
            QVERIFY(button->isVisible() == (button->objectName() != "showGames") &&
                    !button->accessibleName().isEmpty());
        QTest::keyClick(&presenter, Qt::Key_Escape);
        QVERIFY(!presenter.isVisible());
    }

    void theBarWorksByKeyboard()
    {
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QVERIFY(QTest::qWaitForWindowActive(&presenter));
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Shift, Qt::Key_Return})
            QTest::keyClick(presenter.focusWidget(), key);
        QVERIFY(presenter.accessibleName().startsWith("Find your name"));
    }

    void aClickerStepsThroughPagesAndRounds()
    {
        m_document.reset(asClass(dealtClass(numberedPupils(200), 20, 2)));
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        const int pages = presenter.pageCount();
        const auto after = [&](Qt::Key key) {
            QTest::keyClick(&presenter, key);
            return presenter.round() * pages + presenter.page();
        };
        QCOMPARE(after(Qt::Key_Left), 0);
        for (int step = 1; step <= pages; ++step)
            QCOMPARE(after(Qt::Key_PageDown), step);
        QCOMPARE(presenter.round(), 1);
        QCOMPARE(after(Qt::Key_PageUp), pages - 1);
        QCOMPARE(after(Qt::Key_Space), pages);
        QCOMPARE(after(Qt::Key_End), 2 * pages - 1);
        QCOMPARE(after(Qt::Key_Right), 2 * pages - 1);
        QCOMPARE(after(Qt::Key_Home), 0);
    }

    void followsTheDocumentAtOnce()
    {
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(2);
        QTest::keyClick(&presenter, Qt::Key_F);
        QVERIFY(presenter.accessibleDescription().startsWith("Pupil001x: Team 3 (Yellow)"));
        m_document.edit("Move", [](Class& whole, ActivityId open) {
            movePeople(whole, open, 2, {whole.people[0].id}, benchPlace);
        });
        QVERIFY(presenter.accessibleDescription().startsWith("Pupil001x: Bench"));
        m_document.reset({});
        QCOMPARE(presenter.accessibleDescription(), "There are no teams yet.");
    }

    void revealsEachRoundOnceAndIsRemembered()
    {
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QTest::keyClick(&presenter, Qt::Key_R);
        QCOMPARE(namesShown(presenter), 0);
        presenter.findChild<Reveal*>()->dealOne();
        QCOMPARE(namesShown(presenter), 4);
        for (const auto& [key, shown] : {std::pair(Qt::Key_Space, 12), {Qt::Key_Space, 0}, {Qt::Key_Left, 12}}) {
            QTest::keyClick(&presenter, key);
            QCOMPARE(namesShown(presenter), shown);
        }
        Presenter nextLesson(&m_document, m_surroundings);
        nextLesson.present(0);
        QCOMPARE(namesShown(nextLesson), 0);
    }

    void aRevealIsShortAndLeavesNobodyLastAlone()
    {
        for (const auto& [people, teams] : {std::pair(6, 2), {6, 6}, {28, 6}, {28, 14}, {60, 30}}) {
            Reveal reveal;
            const Handout handout = makeHandout(dealtClass(numberedPupils(people + 1), teams, 1, 1), Audience::Pupils);
            reveal.start(Slides(handout, 0, SlideView::Teams, {1366, 768}).teamsOn(0));
            QCOMPARE(count(reveal.concealed()), people + 1);
            QVERIFY(reveal.timeLeft() <= std::chrono::seconds(6));
            for (; reveal.isDealing(); reveal.dealOne())
                QVERIFY(reveal.concealed().size() > 1);
        }
    }

    void picksEveryoneWhoIsHereBeforeAnyoneTwice()
    {
        m_document.edit("", [](Class& whole, ActivityId) { whole.people[4].attendance = Attendance::Absent; });
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QStringList picked;
        for (int turn = 0; turn < 22; ++turn) {
            QTest::keyClick(&presenter, Qt::Key_P);
            picked += presenter.accessibleDescription();
        }
        QCOMPARE(picked.first(11).removeDuplicates() + picked.last(11).removeDuplicates(), 0);
        QVERIFY(!picked.contains(m_document.whole().people[4].name) && picked[10] != picked[11]);
        QTest::keyClick(&presenter, Qt::Key_Escape);
        QVERIFY(presenter.isVisible() && namesShown(presenter) == 11);
    }

    void countsDownPausesAndEnds()
    {
        using namespace std::chrono_literals;
        Countdown countdown;
        countdown.setLength(2min);
        countdown.toggle();
        countdown.pass(55'500ms);
        QCOMPARE(countdown.text(), "1:05");
        countdown.toggle();
        countdown.pass(1h);
        QCOMPARE(countdown.text(), "1:05");
        countdown.toggle();
        countdown.pass(1h);
        QCOMPARE(countdown.text(), "Time is up");
        countdown.setLength(3min);
        QCOMPARE(countdown.text(), "1:00");
        QCOMPARE(countdown.state(), Countdown::State::Running);
    }

    void keysSetAndStartTheCountdown()
    {
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QTest::keyClicks(&presenter, "--t");
        QCOMPARE(presenter.findChild<RoundClock*>()->countdown().text(), "8:00");
        QCOMPARE(Presenter(&m_document, m_surroundings).findChild<RoundClock*>()->countdown().text(), "8:00");
    }

    void readsATypedTime()
    {
        for (const auto& [text, seconds] : {std::pair("7", 420),
                                            {" 7 min", 420},
                                            {"2:30", 150},
                                            {"2.30", 150},
                                            {"1,5", 90},
                                            {"45s", 45},
                                            {"180", 10'800}})
            QCOMPARE(parseLength(text)->count(), seconds);
        for (const char* text : {"", "0", "0:00", "181", "2:75", "-3", "soon", "99999999999"})
            QVERIFY2(!parseLength(text), text);
    }

    void typingADigitBeginsATime()
    {
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        const Countdown& countdown = presenter.findChild<RoundClock*>()->countdown();
        const auto type = [&](const QByteArray& text, Qt::Key last) {
            for (const char key : text)
                QTest::keyClick(presenter.focusWidget(), key);
            QTest::keyClick(presenter.focusWidget(), last);
        };
        type("2:30", Qt::Key_Return);
        QVERIFY(countdown.state() == Countdown::State::Running && countdown.text() == "2:30");
        type("999", Qt::Key_Return);
        type("", Qt::Key_Escape);
        QVERIFY(presenter.isVisible() && presenter.round() == 0 && countdown.length().count() == 150);
        QCOMPARE(Presenter(&m_document, m_surroundings).findChild<RoundClock*>()->countdown().text(), "2:30");
    }

    void theTimerRunsOnWhileClosedAndEndsInRed()
    {
        m_surroundings.askText = [](auto&&...) { return std::optional<QString>("What next?"); };
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QTest::keyClicks(&presenter, "qt");
        QCOMPARE(m_document.unfiltered().activity.question, "What next?");
        presenter.close();
        presenter.present(0);
        QCOMPARE(presenter.accessibleDescription(), "What next?");
        auto* clock = presenter.findChild<RoundClock*>();
        QCOMPARE(clock->countdown().state(), Countdown::State::Running);
        const auto corner = [&] { return presenter.grab().toImage().pixelColor(2, 2); };
        clock->pass(std::chrono::hours(1));
        QCOMPARE(corner(), coloursOf(Bib::Red).fill);
        QTest::keyClick(&presenter, Qt::Key_Shift);
        QCOMPARE(corner(), lightInk().page);
    }

    void keepsTheDisplayAwakeWhileItShows()
    {
        bool awake = false;
        m_surroundings.keepDisplayAwake = [&](bool now) { awake = now; };
        Presenter presenter(&m_document, m_surroundings);
        QVERIFY(!awake);
        presenter.present(0);
        QVERIFY(awake);
        presenter.close();
        QVERIFY(!awake);
        presenter.findChild<RoundClock*>()->toggle();
        QVERIFY(awake);
        presenter.stopTimer();
        QVERIFY(!awake);
    }

    void belongsToNoWindowThatCouldTakeItAlong()
    {
        QWidget window;
        window.show();
        Presenter presenter(&m_document, m_surroundings, &window);
        presenter.present(0);
        QCOMPARE(presenter.windowHandle()->transientParent(), nullptr);
    }

    void showsFirstNamesAndWhoHasNoTeam()
    {
        ActivityView data = dealtClass({"Ava Brooks", "Sam Brown", "Sam Lowe"}, 1);
        enrol(data.roster, {.name = "Zed Late"});
        m_document.reset(asClass(data));
        Presenter presenter(&m_document, m_surroundings);
        presenter.present(0);
        QTest::keyClick(&presenter, Qt::Key_N);
        QCOMPARE(presenter.accessibleDescription(),
                 "Team 1 (Red): Ava, Sam B., Sam L.\nZed is here but has no team yet.");
    }

    void theLogoIsOnTheWall()
    {
        QImage logo(90, 30, QImage::Format_RGB32);
        logo.fill(Qt::magenta);
        QBuffer png;
        logo.save(&png, "PNG");
        Handout handout = pupilsView(6, 2);
        handout.logo = png.data();
        QCOMPARE(teamsPicture(handout, 0).pixelColor(1850, 50), QColor(Qt::magenta));
    }

    void ratingsAndRulesChangeNoPixel()
    {
        const ActivityView data = dealtClass(numberedPupils(14), 3, 2, 2);
        const ActivityView other = withOtherSecrets(data);
        const QList<QImage> screens = screensOf(data);
        QVERIFY(screens[0] != screens[1] && screens[0] != screens[2]);
        QCOMPARE(screensOf(other), screens);
        QCOMPARE(teamsPicture(makeHandout(other, Audience::Pupils), 1),
                 teamsPicture(makeHandout(data, Audience::Pupils), 1));
    }

    void thePictureGrowsForLargeRosters()
    {
        QCOMPARE(teamsPicture(pupilsView(28, 4), 0).size(), QSize(1920, 1080));
        QCOMPARE(teamsPicture(pupilsView(500, 50), 0).size(), QSize(3840, 2160));
    }
};

FAIRTEAMS_TEST(PresenterTest)
#include "PresenterTest.moc"
