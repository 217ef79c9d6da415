#pragma once

#include "core/read/list/TypedList.h"
#include "ui/people/RosterPanel.h"
#include "ui/people/list/ListEditor.h"
#include "ui/people/table/RosterView.h"
#include "ui/rules/RuleBox.h"
#include "ui/rules/RulesPanel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/BannerSlot.h"

#include "core/edit/people/ClassRows.h"
#include "tests/support/Views.h"
#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QTabBar>
#include <QTest>

namespace fairteams::testing {

/// The panels for people and rules on one document, shown in a window.
struct PeopleDriver {
    explicit PeopleDriver(const QString& typed = {})
    {
        Surroundings surroundings;
        surroundings.today = [] { return QDate(2026, 3, 2); };
        surroundings.askText = [this](auto&&...) { return std::optional(answer); };
        document.reset(typedClass(typed));
        auto* column = new QVBoxLayout(&window);
        column->addWidget(people = new RosterPanel(&document, surroundings, [] { return 0; }), 2);
        column->addWidget(rules = new RulesPanel(&document), 1);
        auto* slot = new BannerSlot(&window);
        people->addAnswersTo(*slot);
        people->addNotesTo(*slot);
        slot->floatOver(people);
        list = find<ListEditor>("listEditor");
        table = find<RosterView>("rosterTable");
        apart = find<RuleBox>("apartBox");
        new QAbstractItemModelTester(table->model(), &window);
        window.resize(900, 680);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    template <typename Widget>
    Widget* find(const char* name) const
    {
        return window.findChild<Widget*>(name);
    }

    const Roster& roster() const { return document.unfiltered().roster; }
    QString typed() const { return toTypedLines(typedRowsOf(roster())).join('|'); }
    QString message(const char* banner) const { return find<Banner>(banner)->text(); }
    QModelIndex cell(int row, int column) const { return table->model()->index(row, column); }

    void showTable() const
    {
        find<QTabBar>("rosterViews")->setCurrentIndex(1);
        QCoreApplication::processEvents();
    }

    void click(int row, int column, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, keys, table->visualRect(cell(row, column)).center());
    }

    /// Clicks the visible button with this text; false if there is none.
    bool press(const QString& text) const
    {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == text) {
                button->click();
                return true;
            }
        }
        return false;
    }

    static void paste(QWidget* target, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(target, Qt::Key_V, Qt::ControlModifier);
    }

    QString answer; ///< What the user types when asked for a text.
    Document document;
    QWidget window;
    RosterPanel* people;
    RulesPanel* rules;
    ListEditor* list;
    RosterView* table;
    RuleBox* apart;
};

} // namespace fairteams::testing
