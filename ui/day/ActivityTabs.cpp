#include "ui/day/ActivityTabs.h"

#include "core/edit/ActivityEdits.h"
#include "ui/day/ActivityForm.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"

#include <QAction>
#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace fairteams {

namespace {

QToolButton* glyphButton(Glyph glyph, const char* name, const QString& purpose)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(glyph));
    button->setAutoRaise(true);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    return button;
}

} // namespace

ActivityTabs::ActivityTabs(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_tabs(new QTabBar)
    , m_edit(glyphButton(Glyph::Pencil, "editActivity", tr("Rename, time, duplicate or delete this activity")))
    , m_form(new ActivityForm(document))
    , m_popover(new Popover(m_form, 24, this))
{
    m_tabs->setObjectName(QStringLiteral("activityTabs"));
    m_tabs->setAccessibleName(tr("Activities"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    QToolButton* plus = glyphButton(Glyph::Plus, "addActivityButton", tr("Add an activity"));
    auto* plan = new QToolButton;
    plan->setObjectName(QStringLiteral("showDay"));
    plan->setText(tr("The day"));
    plan->setAccessibleName(plan->text());
    plan->setIcon(icon(Glyph::Calendar));
    plan->setToolTip(tr("All activities with their times and rooms, and one button for all their teams"));
    connect(plan, &QToolButton::clicked, this, &ActivityTabs::dayWanted);
    plan->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::tight);
    row->addWidget(m_tabs);
    row->addWidget(m_edit);
    row->addWidget(plus);
    row->addStretch();
    row->addWidget(plan);
    setFixedHeight(fontMetrics().height() + 12);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { m_document->openActivity(ActivityId{m_tabs->tabData(tab).toInt()}); });
    connect(m_tabs, &QTabBar::tabMoved, this, [this](int from, int to) {
        const auto idAt = [this](int tab) { return ActivityId{m_tabs->tabData(tab).toInt()}; };
        const auto move = [moved = idAt(to), passed = idAt(from < to ? to - 1 : to + 1)](Class& whole, ActivityId) {
            const auto positionOf = [&](ActivityId id) {
                return static_cast<int>(&whole.activity(id) - whole.activities.data());
            };
            moveActivity(whole, positionOf(moved), positionOf(passed));
        };
        m_document->edit(tr("Reorder the activities"), move, Merge::Option);
        follow();
    });
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, &ActivityTabs::editCurrent);
    connect(m_tabs, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        m_tabs->setCurrentIndex(m_tabs->tabAt(point));
        editCurrent();
    });
    connect(static_cast<QToolButton*>(m_edit), &QToolButton::clicked, this, [this] { m_popover->toggleAt(m_edit); });
    connect(plus, &QToolButton::clicked, this, &ActivityTabs::addActivity);
    connect(m_form, &ActivityForm::finished, m_popover, &QWidget::hide);
    connect(m_form, &ActivityForm::duplicateWanted, this,
            [this] { add(tr("Duplicate an activity"), duplicateActivity); });
    connect(document, &Document::changed, this, &ActivityTabs::follow);
    follow();
}

void ActivityTabs::addActivity()
{
    add(tr("Add an activity"), addActivityLike);
}

void ActivityTabs::add(const QString& undoText, Result<ActivityId> (*make)(Class&, ActivityId))
{
    Result<ActivityId> added = m_document->activity();
    m_document->edit(undoText, [&](Class& whole, ActivityId open) { added = make(whole, open); });
    if (!added) {
        emit refused(added.problem().text);
        return;
    }
    m_document->openActivity(*added);
    // The tabs may have appeared just now, and the editor needs their place.
    parentWidget()->layout()->activate();
    layout()->activate();
    editCurrent();
}

void ActivityTabs::editCurrent()
{
    m_popover->openAt(m_edit);
    m_form->selectName();
}

void ActivityTabs::follow()
{
    const QSignalBlocker quiet(m_tabs);
    const Class& whole = m_document->whole();
    std::vector<const Activity*> activities = whole.agendaOrder();
    std::erase_if(activities, [](const Activity* each) { return each->info.isBreak; });
    if (const Activity& plain = whole.activity(ActivityId::None); plain.info.name.isEmpty())
        activities.insert(activities.begin(), &plain);
    m_tabs->setMovable(areOrderedByHand(whole));
    while (m_tabs->count() > count(activities))
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int at = 0; at < count(activities); ++at) {
        const ActivityInfo& info = activities[at]->info;
        const QString name = fontMetrics().elidedText(info.name.isEmpty() ? tr("Teams") : info.name, Qt::ElideRight,
                                                      10 * fontMetrics().height());
        const QString text = withoutShortcut(withTime(info.time, name));
        if (at == m_tabs->count())
            m_tabs->addTab(text);
        else if (m_tabs->tabText(at) != text)
            m_tabs->setTabText(at, text);
        if (m_tabs->tabIcon(at).isNull() == info.kept)
            m_tabs->setTabIcon(at, info.kept ? icon(Glyph::Lock) : QIcon());
        m_tabs->setTabData(at, static_cast<int>(info.id));
        if (info.id == m_document->activity())
            m_tabs->setCurrentIndex(at);
    }
    // A tab bar that changes while it is hidden does not tell its layout.
    m_tabs->updateGeometry();
    if (parentWidget() != nullptr || whole.activities.size() < 2)
        setVisible(whole.activities.size() > 1);
}

} // namespace fairteams
