#include "ui/window/Sidebar.h"

#include "ui/common/Look.h"
#include "ui/options/MoreForm.h"
#include "ui/options/Section.h"
#include "ui/options/SplitForm.h"
#include "ui/roster/RosterPanel.h"
#include "ui/roster/RulesPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace fairteams {

namespace {

/// Scrolls only once its content is at its smallest, and is never too narrow for it.
class SidebarScroll : public QScrollArea
{
public:
    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent), 100};
    }

    /// The wheel scrolls, and never changes a field that passes under the pointer.
    void takeWheelFromFields()
    {
        for (QWidget* field : findChildren<QWidget*>()) {
            if (isField(field)) {
                field->setFocusPolicy(Qt::StrongFocus);
                field->installEventFilter(this);
            }
        }
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || !isField(watched))
            return QScrollArea::eventFilter(watched, event);
        event->ignore();
        return true;
    }

private:
    static bool isField(const QObject* object)
    {
        return object->inherits("QAbstractSpinBox") || object->inherits("QComboBox");
    }
};

QPushButton* primaryButtonFor(QAction* action)
{
    auto* button = new QPushButton;
    button->setObjectName(QStringLiteral("createButton"));
    button->setFont(scaledFont(button->font(), 1.15, QFont::DemiBold));
    button->setMinimumHeight(40);
    QPalette palette;
    palette.setColor(QPalette::Button, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::ButtonText, palette.color(QPalette::HighlightedText));
    button->setPalette(palette);
    const auto label = [=] { button->setText(action->iconText()); };
    QObject::connect(action, &QAction::changed, button, label);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    label();
    return button;
}

} // namespace

Sidebar::Sidebar(Document* document, DrawControl* draws, const Surroundings& surroundings, QAction* create,
                 QAction* redraw, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_roster(new RosterPanel(document, surroundings))
    , m_rules(new RulesPanel(document))
    , m_rulesSection(new Section(QStringLiteral("rulesSection"), m_rules))
    , m_scroll(new SidebarScroll)
{
    auto* more = new Section(QStringLiteral("moreSection"), new MoreForm(document, redraw));
    more->setTitle(tr("Names and more"));
    // Ignored, so that the list gives way to an opened section before the column starts to scroll.
    m_roster->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_roster->setMinimumHeight(14 * fontMetrics().height());

    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins(14, 10, 12, 0);
    stack->setSpacing(8);
    stack->addWidget(m_roster, 1);
    stack->addWidget(m_rulesSection);
    stack->addWidget(new SplitForm(document));
    stack->addWidget(more);
    m_scroll->setWidget(content);
    static_cast<SidebarScroll*>(m_scroll)->takeWheelFromFields();
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(14, 0, 12, 12);
    foot->addWidget(primaryButtonFor(create));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_scroll, 1);
    column->addLayout(foot);

    for (Section* section : {m_rulesSection, more}) {
        // The section has its new height only after the layouts have run.
        connect(section, &Section::toggled, this, [=, this] {
            QTimer::singleShot(30, this, [=, this] { m_scroll->ensureWidgetVisible(section, 0, 0); });
        });
    }
    connect(document, &Document::changed, this, &Sidebar::showRuleCount);
    connect(document, &Document::ratingsHiddenChanged, this, &Sidebar::showRuleCount);
    connect(draws, &DrawControl::refused, this, &Sidebar::pointOut);
    connect(document, &Document::ratingsHiddenChanged, this, [this, draws](bool hidden) {
        if (!hidden && draws->problem())
            pointOut(*draws->problem());
    });
    showRuleCount();
}

void Sidebar::showRuleCount()
{
    const auto rules =
        std::ranges::count_if(m_document->data().rules, [](const Rule& rule) { return rule.kind != RuleKind::Pin; });
    m_rulesSection->setTitle(rules == 0 ? tr("Keep together or apart") : tr("Keep together or apart (%L1)").arg(rules));
    m_rulesSection->setVisible(!m_document->ratingsHidden());
}

void Sidebar::pointOut(const Problem& problem)
{
    if (problem.rules.empty())
        return;
    m_rulesSection->setOpen(true);
    if (problem.kind == ProblemKind::Impossible)
        m_rules->markClash(problem.rules);
}

} // namespace fairteams
