#include "ui/roster/RosterPanel.h"

#include "core/read/RatingDoubts.h"
#include "ui/common/Banner.h"
#include "ui/common/Look.h"
#include "ui/common/ViewSwitch.h"
#include "ui/document/Attendance.h"
#include "ui/roster/ListEditor.h"
#include "ui/roster/PasteSummary.h"
#include "ui/roster/PeoplePaster.h"
#include "ui/roster/TablePage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace fairteams {

RosterPanel::RosterPanel(Document* document, const Surroundings& surroundings, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_today(surroundings.today)
    , m_attendance(plainLabel())
    , m_everyone(new QToolButton)
    , m_switch(new ViewSwitch)
    , m_search(new QLineEdit)
    , m_views(new QStackedWidget)
    , m_list(new ListEditor(document, surroundings.today))
    , m_table(new TablePage(document, surroundings))
    , m_paster(new PeoplePaster(document, surroundings.today, this))
    , m_summary(new PasteSummary(document))
    , m_hiddenHint(hintLabel(tr("“Hide ratings” is on, so only names are shown, from A to Z.")))
    , m_banner(new Banner)
{
    setObjectName(QStringLiteral("rosterPanel"));
    m_hiddenHint->setObjectName(QStringLiteral("rosterHiddenHint"));
    m_banner->setObjectName(QStringLiteral("rosterBanner"));
    m_banner->makeClosable();
    m_views->addWidget(m_list);
    m_views->addWidget(m_table);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(makeHeading());
    column->addLayout(makeTools());
    column->addWidget(m_views, 1);
    column->addWidget(m_hiddenHint);
    column->addWidget(m_summary);
    column->addWidget(m_banner);

    const auto refuse = [this](const QString& reason) { m_banner->showMessage(Banner::Tone::Error, reason); };
    connect(m_list, &ListEditor::refused, this, refuse);
    connect(m_table, &TablePage::refused, this, refuse);
    connect(m_paster, &PeoplePaster::refused, this, refuse);
    connectPasting();
    connect(m_table, &TablePage::done, this,
            [this](const QString& text) { m_banner->showMessage(Banner::Tone::Info, text); });
    connect(m_list, &ListEditor::understood, this, &RosterPanel::showMessages);
    connect(m_list, &ListEditor::attendanceRequested, this, &RosterPanel::markAbsent);
    connect(m_table->model(), &RosterModel::attendanceRequested, this, &RosterPanel::markAbsent);
    connect(document, &Document::changed, this, &RosterPanel::follow);
    connect(document, &Document::ratingsHiddenChanged, this, &RosterPanel::showView);
    follow({.reset = true});
}

void RosterPanel::connectPasting()
{
    connect(m_table->view(), &RosterView::peoplePasted, this, [this](const QString& text, const People& selected) {
        m_paster->paste(text, selected, std::vector(m_list->departed()));
    });
    connect(m_list, &ListEditor::pasted, this, &RosterPanel::showReport);
    connect(m_paster, &PeoplePaster::pasted, this, &RosterPanel::showReport);
    connect(m_list, &ListEditor::previewRequested, this, &RosterPanel::previewRequested);
    connect(m_paster, &PeoplePaster::previewRequested, this, &RosterPanel::previewRequested);
}

void RosterPanel::showReport(const PasteReport& report)
{
    m_summary->showReport(report);
}

QLayout* RosterPanel::makeHeading()
{
    QLabel* title = plainLabel(tr("People"));
    title->setFont(scaledFont(font(), 1.2, QFont::DemiBold));
    m_attendance->setObjectName(QStringLiteral("attendanceCount"));
    m_attendance->setForegroundRole(QPalette::PlaceholderText);
    m_everyone->setObjectName(QStringLiteral("everyoneHere"));
    m_everyone->setText(tr("Everyone is here"));
    m_everyone->setAccessibleName(m_everyone->text());
    // The list must not jump under the pointer when the first person is unticked.
    QSizePolicy keepsRoom = m_everyone->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_everyone->setSizePolicy(keepsRoom);
    connect(m_everyone, &QToolButton::clicked, this, [this] {
        People absent;
        for (const Person& person : m_document->data().roster.people) {
            if (person.absent)
                absent.push_back(person.id);
        }
        markAbsent(absent, false);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(title);
    row->addWidget(m_attendance, 1);
    row->addWidget(m_everyone);
    return row;
}

QLayout* RosterPanel::makeTools()
{
    m_switch->setObjectName(QStringLiteral("rosterViews"));
    m_switch->setAccessibleName(tr("View of the people"));
    m_switch->addTab(tr("List"));
    m_switch->addTab(tr("Table"));
    connect(m_switch, &QTabBar::currentChanged, this, &RosterPanel::showView);
    m_search->setObjectName(QStringLiteral("findPerson"));
    m_search->setPlaceholderText(tr("Find"));
    m_search->setAccessibleName(tr("Find a person"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_table->model(), &RosterModel::setSearch);
    auto* import = new QPushButton(icon(Glyph::Import), tr("Import…"));
    import->setObjectName(QStringLiteral("importPeople"));
    import->setAccessibleName(tr("Import people from a file"));
    import->setToolTip(import->accessibleName());
    connect(import, &QPushButton::clicked, this, &RosterPanel::importRequested);
    auto* row = new QHBoxLayout;
    row->addWidget(m_switch);
    row->addWidget(m_search, 1);
    row->addStretch();
    row->addWidget(import);
    return row;
}

void RosterPanel::setPasteFilter(const PasteFilter& filter)
{
    m_list->setPasteFilter(filter);
    m_paster->setPasteFilter(filter);
}

void RosterPanel::focusEditor()
{
    m_views->currentWidget()->setFocus();
    RosterView* view = m_table->view();
    if (!showsList() && m_document->data().roster.people.empty())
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
    m_switch->setCurrentIndex(TableView);
    m_search->setFocus();
    m_search->selectAll();
}

bool RosterPanel::showsList() const
{
    return m_switch->currentIndex() == ListView && !m_document->ratingsHidden();
}

void RosterPanel::follow(Changes changes)
{
    if (changes.reset) {
        // A saved class is opened to take attendance, a new one to type.
        const ClassData& now = m_document->data();
        m_lastNotes.clear();
        m_switch->setCurrentIndex(now.name.isEmpty() || now.roster.people.empty() ? ListView : TableView);
        showView();
        if (now.roster.people.empty())
            focusEditor();
    }
    showAttendance();
}

void RosterPanel::showView()
{
    m_search->clear();
    m_search->setVisible(!showsList());
    m_switch->setVisible(!m_document->ratingsHidden());
    m_hiddenHint->setVisible(m_document->ratingsHidden());
    m_views->setCurrentIndex(showsList() ? ListView : TableView);
    showMessages();
}

void RosterPanel::showAttendance()
{
    const Roster& roster = m_document->data().roster;
    const int all = count(roster.people);
    const int here = roster.presentCount();
    m_attendance->setText(all == 0 ? QString() : tr("%L1 of %L2 here").arg(here).arg(all));
    m_everyone->setVisible(here < all);
}

void RosterPanel::markAbsent(const People& people, bool absent)
{
    setAbsent(*m_document, people, absent, m_today());
}

void RosterPanel::showMessages()
{
    const TypedList& list = m_list->list();
    const auto faulty =
        std::ranges::find_if(list.roster.people, [](const Person& each) { return faultOf(each).has_value(); });
    if (faulty != list.roster.people.end())
        showProblem(*faulty, count(list.problems));
    else
        showNotes();
}

void RosterPanel::showProblem(const Person& person, int problems)
{
    const TypedList& list = m_list->list();
    const QString place = showsList() || person.name.isEmpty()
                              ? tr("Line %1").arg(list.lines[&person - list.roster.people.data()])
                              : person.name.left(40);
    QStringList sentences{QStringLiteral("%1: %2").arg(place, faultOf(person).value_or(QString()))};
    m_lastNotes.clear();
    if (problems > 1)
        sentences +=
            problems == 2 ? tr("There is one more to mend.") : tr("There are %L1 more to mend.").arg(problems - 1);
    m_banner->showMessage(Banner::Tone::Error, sentences.join(u' '),
                          {{tr("Show"), [this, id = person.id] { showPerson(id); }}});
}

void RosterPanel::showNotes()
{
    const TypedList& list = m_list->list();
    QStringList notes = showsList() ? leftOutNotes(list.leftOut) + list.notes : QStringList();
    if (const std::optional<RatingQuestion> question = questionOnRatings(list.roster))
        notes.prepend(question->text);
    std::vector<Banner::Offer> offers;
    // With ratings hidden the editor is empty, and this note matters most: the numbers show as part of the names.
    if (const QString loose = looseRatingsNote(m_document->data().roster); !loose.isEmpty()) {
        notes.prepend(loose);
        offers.push_back({tr("Read them as ratings"), [this] {
                              m_document->edit(tr("Edit the list"), [](ClassData& next) {
                                  next.roster = withLooseRatingsRead(next.roster);
                              });
                          }});
    } else if (list.crowdedLine > 0 && showsList()) {
        offers.push_back({tr("Give each a line"), [this, line = list.crowdedLine - 1] { m_list->spreadLine(line); }});
    }
    // Notes that the user has closed stay closed until they change.
    const QString text = notes.join(u' ');
    const bool closed = std::exchange(m_lastNotes, text) == text && m_banner->isHidden();
    if (text.isEmpty() || closed)
        m_banner->clear();
    else
        m_banner->showMessage(Banner::Tone::Info, text, offers);
}

} // namespace fairteams
