#pragma once

#include "tests/support/Folders.h"
#include "ui/teams/cards/CardList.h"
#include "ui/teams/cards/TeamCard.h"
#include "ui/widgets/Banner.h"
#include "ui/window/MainWindow.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTimeZone>

namespace fairteams::testing {

/// False if the menu has no such entry.
inline bool triggerIn(const QMenu& menu, const QString& text)
{
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    if (found != actions.end())
        (*found)->trigger();
    return found != actions.end();
}

/// The main window with a home folder of its own, seeded chance, and answers to its dialogs.
struct WindowDriver {
    explicit WindowDriver(const QString& typed = {})
    {
        start();
        if (!typed.isEmpty())
            pasteInto("listEditor", typed);
    }

    /// Starts the program as main() does.
    void start()
    {
        window.reset();
        settings = std::make_unique<QSettings>(home.filePath("settings.ini"), QSettings::IniFormat);
        around.random = [this] { return Random::seeded(++seed); };
        around.today = [this] { return today; };
        around.now = [this] { return QDateTime(today, QTime(8, 0), QTimeZone::utc()).addSecs(60LL * minutes); };
        around.dataFolder = home.filePath("classes");
        around.settings = settings.get();
        around.fileToOpen = [this](auto&&...) { return chosenFile; };
        around.fileToSave = [this](auto&&...) { return chosenFile; };
        around.choose = [this](QWidget*, const QString& question, const QStringList& buttons) {
            questions += question;
            return chosenButton < 0 ? count(buttons) - 1 : chosenButton;
        };
        around.askText = [this](auto&&...) { return std::optional(typedAnswer); };
        around.run = [this](QDialog& dialog) { return inDialog(dialog); };
        window = std::make_unique<MainWindow>(around);
        window->reopenLastClass();
        window->resize(1366, 740);
        window->show();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        QVERIFY(QTest::qWaitFor([this] { return !window->isOpeningClass(); }, 120'000));
        QCoreApplication::processEvents();
    }

    void restart()
    {
        QVERIFY(window->close());
        start();
    }

    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        auto* found = window->findChild<Widget*>(name);
        if (found == nullptr)
            qFatal("The window has no %s.", qPrintable(name));
        return found;
    }

    const Class& whole() const { return window->document().whole(); }
    const ShownView& shown() const { return window->document().shown(); }
    const ActivityView& state() const { return window->document().unfiltered(); }
    PersonId idOf(const QString& name) const
    {
        return std::ranges::find(state().roster.people, name, &Participant::name)->id;
    }

    void pasteInto(const char* editor, const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(find(editor), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClick(find(editor), Qt::Key_V, Qt::ControlModifier);
        QCoreApplication::processEvents();
    }

    void setNumber(const char* box, int value) const { find<QSpinBox>(box)->setValue(value); }

    template <typename Enum>
    void choose(const char* box, Enum value) const
    {
        find<QComboBox>(box)->setCurrentIndex(static_cast<int>(value));
    }

    /// Waits for the draw that may follow, as do click() and press().
    void trigger(const char* action) const
    {
        find<QAction>(action)->trigger();
        awaitDraw();
    }

    void click(const char* button) const
    {
        find<QAbstractButton>(button)->click();
        awaitDraw();
    }

    /// Clicks the visible button whose text starts like this; false if there is none.
    bool press(const QString& text) const
    {
        // A posted event may delete its button.
        const QList<QAbstractButton*> found = window->findChildren<QAbstractButton*>();
        const QList<QPointer<QAbstractButton>> buttons(found.begin(), found.end());
        for (const QPointer<QAbstractButton>& button : buttons) {
            if (button != nullptr) {
                QCoreApplication::sendPostedEvents(button);
            }
            if (button != nullptr && button->isVisible() && button->text().startsWith(text)) {
                button->click();
                awaitDraw();
                return true;
            }
        }
        return false;
    }

    void awaitDraw() const
    {
        QVERIFY(QTest::qWaitFor([this] { return !window->draws().job().isRunning(); }, 120'000));
        QCoreApplication::processEvents();
    }

    void create(int teams) const
    {
        setNumber("teamCount", teams);
        click("createButton");
    }

    QList<TeamCard*> cards() const
    {
        QList<TeamCard*> shown = window->findChildren<TeamCard*>();
        shown.removeIf([](const TeamCard* card) { return card->isHidden(); });
        return shown;
    }

    /// The card that shows the name, or -1.
    int cardOf(const QString& name) const
    {
        const QList<TeamCard*> shown = cards();
        for (int at = 0; at < count(shown); ++at) {
            if (std::ranges::count(shown[at]->content().rows, name, &CardRow::name) > 0)
                return at;
        }
        return -1;
    }

    QList<int> sizes() const
    {
        QList<int> rows;
        for (const TeamCard* card : cards())
            rows += count(card->content().rows);
        return rows;
    }

    QStringList onCards(QString CardContent::*part) const
    {
        QStringList texts;
        for (const TeamCard* card : cards())
            texts += card->content().*part;
        return texts;
    }

    /// Presses a key on a person's row.
    void keyOn(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        CardList* list = cards()[cardOf(name)]->list();
        list->setCurrentIndex(list->members().indexOf(idOf(name)));
        QTest::keyClick(list, key, modifiers);
    }

    /// Sends a person to the next or the previous team.
    void move(const QString& name, Qt::Key arrow) const { keyOn(name, arrow, Qt::ControlModifier); }

    /// False if "+ Rule" does not offer it.
    bool addRule(const QString& text) const
    {
        click("addRule");
        const std::unique_ptr<QMenu> menu(find<QMenu>("ruleMenu"));
        menu->hide();
        const QList<QMenu*> groups = menu->findChildren<QMenu*>();
        return triggerIn(*menu, text) ||
               std::ranges::any_of(groups, [&](const QMenu* group) { return triggerIn(*group, text); });
    }

    /// An entry in the menu of modes and ratings; false if there is none.
    bool chooseMode(const QString& entry) const
    {
        QMenu* menu = find<QPushButton>("mode")->menu();
        emit menu->aboutToShow();
        const bool offered = triggerIn(*menu, entry);
        awaitDraw();
        return offered;
    }

    /// Types into whatever has the cursor, as scores are: "2-1\r0-0\r".
    void type(const QString& keys) const
    {
        for (const QChar key : keys)
            QTest::keyClick(window->focusWidget(), key.toLatin1());
    }

    void chooseGames(GameFormat format) const
    {
        emit find<QComboBox>("gameFormat")->activated(static_cast<int>(format));
        awaitDraw();
    }

    /// False if "Next from the table" does not offer it.
    bool chooseFromTable(const QString& entry) const
    {
        QMenu* menu = find<QPushButton>("fromTable")->menu();
        emit menu->aboutToShow();
        return triggerIn(*menu, entry);
    }

    /// What the wall says to a screen reader.
    QString wall() const { return find("presenter")->accessibleDescription(); }

    void chooseNaming(Naming naming) const { find<QButtonGroup>("naming")->button(static_cast<int>(naming))->click(); }

    void addActivity(const QString& name, const QString& time = {}) const
    {
        trigger("addActivity");
        nameActivity(name, time);
    }

    void nameActivity(const QString& name, const QString& time) const
    {
        find<QLineEdit>("activityName")->selectAll();
        find<QLineEdit>("activityName")->insert(name);
        find<QLineEdit>("activityTime")->insert(time);
        QTest::keyClick(find("activityTime"), Qt::Key_Return);
    }

    void openActivity(int tab) const { find<QTabBar>("activityTabs")->setCurrentIndex(tab); }

    /// What all visible labels say.
    QString shownText() const
    {
        QStringList texts;
        for (const QLabel* each : window->findChildren<QLabel*>())
            texts += each->isVisible() ? each->text() : QString();
        return texts.join(u' ').simplified();
    }

    QString label(const char* name) const { return find<QLabel>(name)->text(); }

    /// What all banners say.
    QString messages() const
    {
        QStringList texts;
        for (const Banner* banner : window->findChildren<Banner*>())
            texts += banner->text();
        return texts.join(u' ').simplified();
    }

    QByteArray exported(const char* action, const QString& fileName)
    {
        chosenFile = desk.filePath(fileName);
        trigger(action);
        return bytesOfFile(chosenFile);
    }

    QString copied() const
    {
        trigger("copyText");
        return QApplication::clipboard()->text();
    }

    QTemporaryDir home;
    QTemporaryDir desk; ///< For the user's own files.
    QDate today{2026, 9, 14};
    int minutes = 0; ///< Since the start of the day.
    std::uint64_t seed = 0;
    QString chosenFile;
    QString typedAnswer;
    QStringList questions; ///< Those that were asked.
    int chosenButton = -1; ///< The last by default.
    std::function<bool(QDialog&)> inDialog = [](QDialog&) { return true; };
    Surroundings around;
    std::unique_ptr<QSettings> settings;
    std::unique_ptr<MainWindow> window;
};

/// "P1" to "Pn", one a line.
inline QString numberedPeople(int people)
{
    QStringList lines;
    for (int number = 1; number <= people; ++number)
        lines += QStringLiteral("P%1").arg(number);
    return lines.join(u'\n');
}

/// The same with these ratings.
inline QString ratedPeople(const QList<int>& ratings)
{
    QStringList lines;
    for (const int rating : ratings)
        lines += QStringLiteral("P%1: %2").arg(lines.size() + 1).arg(rating);
    return lines.join(u'\n');
}

} // namespace fairteams::testing
