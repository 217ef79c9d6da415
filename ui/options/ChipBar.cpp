#include "ui/options/ChipBar.h"

#include "ui/common/Look.h"
#include "ui/common/Popover.h"
#include "ui/document/PrivateBox.h"
#include "ui/options/Chip.h"
#include "ui/rules/RulesPanel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace fairteams {

ChipBar::ChipBar(Document* document, QWidget* parent)
    : OptionForm(document, parent)
    , m_row(new QHBoxLayout(this))
    , m_rulesChip(new Chip)
    , m_add(new Chip)
    , m_rules(new RulesPanel(document))
    , m_rulesPopover(new Popover(m_rules, 30, this))
    , m_explanation(plainLabel())
    , m_promote(new QPushButton(tr("Make more important")))
    , m_remove(new QPushButton(tr("Remove this goal")))
    , m_goalPopover(new Popover(makeGoalEditor(), 24, this))
{
    m_rulesChip->setObjectName(QStringLiteral("rulesChip"));
    m_add->setObjectName(QStringLiteral("addGoal"));
    m_add->setOffer(tr("Add a goal"));
    m_add->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_row->setContentsMargins({});
    m_row->setSpacing(6);
    m_row->addWidget(new PrivateBox(document, m_rulesChip));
    m_row->addWidget(m_add);
    m_row->addStretch();
    setFixedHeight(m_add->sizeHint().height());

    connect(m_add, &Chip::clicked, this, &ChipBar::offerGoals);
    connect(m_rulesChip, &Chip::clicked, this, [this] {
        m_rulesPopover->toggleAt(m_rulesChip);
        emit pointedAt(m_rulesPopover->isVisible() ? m_rulesContent.concerned : People());
    });
    for (const Popover* popover : {m_rulesPopover, m_goalPopover})
        connect(popover, &Popover::closed, this, [this] { emit pointedAt({}); });
    connect(document, &Document::ratingsHiddenChanged, m_goalPopover, &QWidget::hide);
}

QWidget* ChipBar::makeGoalEditor()
{
    m_explanation->setObjectName(QStringLiteral("goalExplanation"));
    m_explanation->setWordWrap(true);
    m_promote->setToolTip(tr("Where two goals pull different ways, the one further left wins."));
    connect(m_promote, &QPushButton::clicked, this, [this] { apply(m_goals[m_open].promote); });
    connect(m_remove, &QPushButton::clicked, this, [this] { apply(m_goals[m_open].remove); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_promote);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    auto* editor = new QWidget;
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_explanation);
    column->addLayout(buttons);
    return editor;
}

Chip* ChipBar::chipAt(int position)
{
    if (position == count(m_chips)) {
        auto* chip = new Chip;
        chip->setObjectName(QStringLiteral("goalChip%1").arg(position));
        m_row->insertWidget(position, chip);
        setTabOrder(m_rulesChip->previousInFocusChain(), chip);
        connect(chip, &Chip::clicked, this, [this, position] { openGoal(position); });
        m_chips.push_back(chip);
    }
    return m_chips[position];
}

void ChipBar::showStandings(int round, const Verdict* verdict)
{
    // A list can have hundreds of tags, and each is a goal.
    constexpr int mostChips = 12;
    const ClassData& shown = document().shown();
    m_goals = goalChips(shown, round, verdict);
    m_goals.resize(qMin(count(m_goals), mostChips));
    for (int at = 0; at < count(m_goals); ++at)
        chipAt(at)->setContent(m_goals[at]);
    for (int at = 0; at < count(m_chips); ++at)
        m_chips[at]->setVisible(at < count(m_goals));
    m_rulesContent = rulesChip(shown, verdict);
    if (shown.rules.empty())
        m_rulesChip->setOffer(m_rulesContent.label);
    else
        m_rulesChip->setContent(m_rulesContent);
    m_add->setVisible(!shown.roster.people.empty());
    if (m_goalPopover->isVisible())
        fillGoalEditor();
}

void ChipBar::openGoal(int position)
{
    m_open = position;
    fillGoalEditor();
    m_goalPopover->toggleAt(m_chips[position]);
}

void ChipBar::fillGoalEditor()
{
    const GoalChip& goal = m_goals[m_open];
    m_explanation->setText(goal.explanation);
    m_promote->setVisible(bool(goal.promote));
    m_remove->setVisible(bool(goal.remove));
    emit pointedAt(goal.concerned);
}

void ChipBar::apply(const OptionsEdit& edit)
{
    m_add->setFocus();
    m_goalPopover->hide();
    // The edit belongs to a chip, which the change replaces.
    document().edit(tr("Change the goals"), [edit](ClassData& state) { edit(state.options); });
}

void ChipBar::offerGoals()
{
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("goalMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const GoalOffer& offer : goalOffers(document().shown()))
        menu->addAction(withoutShortcut(offer.text), this, [this, add = offer.add] { apply(add); });
    if (menu->isEmpty())
        menu->addAction(tr("Goals use columns, such as gender. Add one in the table, or import a spreadsheet."))
            ->setEnabled(false);
    menu->popup(m_add->mapToGlobal(QPoint(0, m_add->height() + 2)));
}

void ChipBar::pointOut(const Problem& problem)
{
    if (problem.rules.empty() || !m_rulesChip->isVisible())
        return;
    m_rulesPopover->openAt(m_rulesChip);
    if (problem.kind == ProblemKind::Impossible)
        m_rules->markClash(problem.rules);
}

} // namespace fairteams
