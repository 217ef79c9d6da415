#include "ui/people/RosterPanel.h"

#include "core/view/FindPeople.h"
#include "ui/document/Actions.h"
#include "ui/people/AttendanceBar.h"
#include "ui/people/DragOut.h"
#include "ui/people/PasteSummary.h"
#include "ui/people/RosterNotes.h"
#include "ui/people/list/ListEditor.h"
#include "ui/people/table/PeoplePaster.h"
#include "ui/people/table/TablePage.h"
#include "ui/teams/cards/PersonMenu.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ViewSwitch.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace fairteams {

RosterPanel::RosterPanel(Document* document, const Surroundings& surroundings, std::function<int()> round,
                         QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_today(surroundings.today)
    , m_round(std::move(round))
    , m_attendance(new AttendanceBar(document))
    , m_back(new QPushButton(icon(Glyph::Check), tr("Back to the teams")))
    , m_switch(new ViewSwitch)
    , m_search(new QLineEdit)
    , m_import(new QPushButton(tr("Import…")))
    , m_clearExample(new QPushButton(tr("Clear the example")))
    , m_signs(hintLabel(tr("“Ava: 8” gives a rating, “*Ava” a leader. “#keeper” spreads those who have it.")))
    , m_views(new QStackedWidget)
    , m_list(new ListEditor(document, surroundings.today, personMenuMaker(surroundings)))
    , m_table(new TablePage(document, surroundings, personMenuMaker(surroundings)))
    , m_tableButtons(m_table->makeButtons())
    , m_paster(new PeoplePaster(document, surroundings.today, this))
    , m_summary(new PasteSummary(document, this))
    , m_notes(new RosterNotes(document, m_list, this))
    , m_answer(new Banner(this))
{
    setObjectName(QStringLiteral("rosterPanel"));
    m_views->addWidget(m_list);
    m_views->addWidget(m_table);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::close);
    column->addLayout(makeHeading());
    column->addLayout(makeTools());
    column->addWidget(m_views, 1);
    column->addWidget(m_signs);
    column->addWidget(m_clearExample);
    m_signs->setObjectName(QStringLiteral("listSigns"));
    m_signs->setFont(scaledFont(font(), typeSize::note));
    m_clearExample->setObjectName(QStringLiteral("clearExample"));
    m_clearExample->hide();
    connect(m_clearExample, &QPushButton::clicked, this, &RosterPanel::clearingExampleRequested);

    connectPasting();
    connectAnswers();
    connectDragging();
    connect(m_notes, &RosterNotes::personWanted, this, &RosterPanel::showPerson);
    connect(m_attendance, &AttendanceBar::returned, this, [this](const People& people) { markAbsent(people, false); });
    connect(m_list, &ListEditor::attendanceRequested, this, &RosterPanel::markAbsent);
    connect(m_table->model(), &RosterModel::attendanceRequested, this, &RosterPanel::markAbsent);
    connect(document, &Document::changed, this, &RosterPanel::follow);
    connect(document, &Document::ratingsHiddenChanged, this, [this](bool hidden) {
        // The order of the register stays when the ratings come back.
        if (hidden && !m_document->whole().name.isEmpty())
            m_switch->setCurrentIndex(RegisterView);
        showView();
    });
    follow({.reset = true});
}

PersonMenuMaker RosterPanel::personMenuMaker(const Surroundings& surroundings)
{
    return [this, surroundings](const People& people, QWidget* parent) {
        const bool drawn = !m_document->shown().plan.rounds.empty();
        return new PersonMenu(m_document, people, surroundings, drawn ? std::optional(m_round()) : std::nullopt,
                              parent);
    };
}

void RosterPanel::connectPasting()
{
    connect(m_table->view(), &RosterView::peoplePasted, this, [this](const QString& text, const People& selected) {
        m_paster->paste(text, selected, m_table->view()->columnsFrom(NameColumn), m_list->departed());
    });
    connect(m_list, &ListEditor::pasted, this, &RosterPanel::showReport);
    connect(m_paster, &PeoplePaster::pasted, this, &RosterPanel::showReport);
    connect(m_list, &ListEditor::previewRequested, this, &RosterPanel::previewRequested);
    connect(m_paster, &PeoplePaster::previewRequested, this, &RosterPanel::previewRequested);
}

void RosterPanel::connectDragging()
{
    const auto* drag = new DragOut(m_table->view()->viewport(), [this](const QPoint& point) {
        const QModelIndex cell = m_table->view()->indexAt(point);
        const Participant* person = cell.column() == NameColumn ? m_table->model()->personAt(cell.row()) : nullptr;
        if (person == nullptr)
            return DragOut::Held();
        const People selected = m_table->view()->selectedPeople();
        const bool several = selected.size() > 1 && std::ranges::count(selected, person->id) > 0;
        return DragOut::Held{several ? selected : People{person->id}, several};
    });
    connect(drag, &DragOut::started, this, &RosterPanel::draggedOut);
    connect(m_list, &ListEditor::draggedOut, this, &RosterPanel::draggedOut);
}

void RosterPanel::connectAnswers()
{
    m_answer->setObjectName(QStringLiteral("rosterAnswer"));
    m_answer->makeClosable();
    const auto refuse = [this](const QString& reason) { m_answer->showMessage(Banner::Tone::Error, reason); };
    connect(m_list, &ListEditor::refused, this, refuse);
    connect(m_table, &TablePage::refused, this, refuse);
    connect(m_paster, &PeoplePaster::refused, this, refuse);
    connect(m_table, &TablePage::done, this,
            [this](const QString& text) { m_answer->showMessage(Banner::Tone::Info, text); });
    connect(m_document, &Document::changed, m_answer, &Banner::clear);
}

void RosterPanel::addAnswersTo(BannerSlot& slot)
{
    slot.add(m_answer, Qt::LeftEdge);
    slot.add(m_summary);
}

void RosterPanel::addNotesTo(BannerSlot& slot)
{
    slot.add(m_notes, Qt::LeftEdge);
}

void RosterPanel::showReport(const PasteReport& report)
{
    m_summary->showReport(report);
}

QLayout* RosterPanel::makeHeading()
{
    m_back->setObjectName(QStringLiteral("closeTable"));
    m_back->setFixedHeight(m_attendance->maximumHeight());
    connect(m_back, &QPushButton::clicked, this, &RosterPanel::closeTable);
    auto* row = new QHBoxLayout;
    row->addWidget(m_attendance, 1);
    row->addWidget(m_back);
    return row;
}

QLayout* RosterPanel::makeTools()
{
    m_switch->setObjectName(QStringLiteral("rosterViews"));
    m_switch->setAccessibleName(tr("View of the people"));
    m_switch->addTab(tr("List"));
    m_switch->addTab(tr("Table"));
    m_switch->addTab(tr("A–Z"));
    m_switch->setTabToolTip(RegisterView, tr("The register, with nothing but names"));
    connect(m_switch, &QTabBar::currentChanged, this, &RosterPanel::showView);
    m_search->setObjectName(QStringLiteral("findPerson"));
    m_search->setPlaceholderText(tr("Find"));
    m_search->setAccessibleName(tr("Find a person"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(4 * fontMetrics().height());
    m_search->setMaximumWidth(14 * fontMetrics().height());
    connect(m_search, &QLineEdit::textChanged, this, &RosterPanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, &RosterPanel::goToFound);
    m_import->setObjectName(QStringLiteral("importPeople"));
    m_import->setAccessibleName(tr("Import people from a file"));
    m_import->setToolTip(m_import->accessibleName());
    connect(m_import, &QPushButton::clicked, this, &RosterPanel::importRequested);
    auto* row = new QHBoxLayout;
    row->addWidget(m_switch);
    row->addWidget(m_search, 1);
    row->addWidget(m_import);
    row->addStretch();
    row->addWidget(m_tableButtons);
    return row;
}

void RosterPanel::setPasteFilter(const PasteFilter& filter)
{
    m_list->setPasteFilter(filter);
    m_paster->setPasteFilter(filter);
}

void RosterPanel::focusEditor()
{
    RosterView* view = m_table->view();
    if (showsList())
        m_list->setFocus();
    else
        view->setFocus();
    if (!showsList() && !view->currentIndex().isValid())
        view->setCurrentIndex(view->model()->index(0, NameColumn));
}

void RosterPanel::showPerson(PersonId id)
{
    m_search->clear();
    if (showsList())
        m_list->showPerson(id);
    else
        m_table->view()->setCurrentIndex(m_table->model()->index(m_table->model()->rowOf(id), NameColumn));
    focusEditor();
}

void RosterPanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void RosterPanel::closeTable()
{
    if (m_switch->currentIndex() != TableView)
        return;
    m_switch->setCurrentIndex(m_sideView);
    focusEditor();
}

void RosterPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (m_search->text().isEmpty())
        closeTable();
    else
        m_search->clear();
}

bool RosterPanel::showsList() const
{
    return m_switch->currentIndex() == ListView && m_document->audience() == Audience::Teacher;
}

void RosterPanel::follow(Changes changes)
{
    if (changes.reset) {
        m_search->clear();
        // Only a saved class has a name. It is opened to take the register.
        const Class& whole = m_document->whole();
        m_switch->setCurrentIndex(whole.name.isEmpty() || whole.people.empty() ? ListView : RegisterView);
        showView();
        if (m_document->shown().roster.people.empty())
            focusEditor();
    } else if (changes.roster && !m_search->text().isEmpty()) {
        search();
    }
    showTools();
}

void RosterPanel::showTools()
{
    const bool hasPeople = !m_document->shown().roster.people.empty();
    m_search->setVisible(hasPeople);
    m_import->setVisible(!m_back->isHidden());
    m_signs->setVisible(hasPeople && showsList());
}

void RosterPanel::setShowsExample(bool example)
{
    m_clearExample->setVisible(example);
}

void RosterPanel::paste()
{
    focusEditor();
    if (showsList())
        m_list->paste();
    else
        m_paster->paste(QGuiApplication::clipboard()->text(), {}, m_table->view()->columnsFrom(NameColumn), {});
}

void RosterPanel::showView()
{
    const bool teacher = m_document->audience() == Audience::Teacher;
    const bool tableOpen = teacher && m_switch->currentIndex() == TableView;
    if (m_switch->currentIndex() != TableView)
        m_sideView = static_cast<View>(m_switch->currentIndex());
    m_table->model()->setRegister(m_switch->currentIndex() == RegisterView);
    m_switch->setVisible(teacher);
    m_back->setVisible(tableOpen);
    m_tableButtons->setVisible(tableOpen);
    m_views->setCurrentIndex(showsList() ? ListView : TableView);
    showTools();
    m_answer->clear();
    m_notes->setListInView(showsList());
    search();
    emit tableOpened(tableOpen);
}

void RosterPanel::search()
{
    const QString text = m_search->text().trimmed();
    const People named = text.isEmpty() ? People() : peopleMatching(m_document->shown().roster, text);
    m_list->markFound(named);
    m_table->model()->setSearch(showsList() ? QString() : text);
    const int found = showsList() ? count(named) : m_table->model()->rowCount() - 1;
    m_attendance->setFound(text.isEmpty() ? std::nullopt : std::optional(found));
    // The table also finds what is no name.
    emit sought(named.empty() && found > 0 ? QString() : text);
}

void RosterPanel::goToFound()
{
    if (!showsList())
        m_table->view()->setCurrentIndex(m_table->model()->index(0, NameColumn));
    focusEditor();
}

void RosterPanel::markAbsent(const People& people, bool absent)
{
    setAbsent(*m_document, people, absent, m_today());
}

} // namespace fairteams
