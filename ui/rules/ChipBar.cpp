#include "ui/rules/ChipBar.h"

#include "core/view/GoalWords.h"
#include "ui/document/PrivateBox.h"
#include "ui/rules/Chip.h"
#include "ui/rules/PlacesGrid.h"
#include "ui/rules/RulesPanel.h"
#include "ui/rules/WishBox.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"

#include "ui/document/Actions.h"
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
    , m_wishes(new WishBox(document))
    , m_places(new PlacesGrid(document))
    , m_offer(new QPushButton)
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
    connect(m_promote, &QPushButton::clicked, this, [this] { apply(m_open.promote); });
    connect(m_remove, &QPushButton::clicked, this, [this] { apply(m_open.remove); });
    connect(m_offer, &QPushButton::clicked, this, [this] { apply(m_open.offer->add); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_promote);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    auto* editor = new QWidget;
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_explanation);
    column->addWidget(m_wishes);
    column->addWidget(m_places);
    column->addWidget(m_offer, 0, Qt::AlignLeft);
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

void ChipBar::showStandings(int round, const Verdict* verdict, bool searched)
{
    // A list can have hundreds of tags, and each is a goal.
    constexpr int mostChips = 12;
    const ShownView& shown = document().shown();
    m_goals = goalChips(shown, round, verdict, searched);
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
        followOpenGoal();
}

void ChipBar::openGoal(int position)
{
    m_openAt = position;
    m_open = m_goals[position];
    fillGoalEditor();
    // The chip of the wishes goes with the last of them, and its editor must outlast that.
    m_goalPopover->toggleAt(
        m_open.editor == ChipEditor::Wishes && !options().has(GoalKind::Friends) ? m_add : m_chips[position]);
    emit pointedAt(m_goalPopover->isVisible() ? m_open.concerned : People());
}

void ChipBar::openWishes()
{
    m_open.editor = ChipEditor::Wishes;
    followOpenGoal();
    m_goalPopover->openAt(m_add);
}

void ChipBar::followOpenGoal()
{
    if (m_open.editor == ChipEditor::Wishes) {
        const auto found = std::ranges::find(m_goals, ChipEditor::Wishes, &GoalChip::editor);
        m_open = found != m_goals.end() ? *found
                                        : GoalChip{.label = {},
                                                   .explanation = askedInWords({GoalKind::Friends}, {}).sentences,
                                                   .editor = ChipEditor::Wishes};
    } else if (m_openAt < count(m_goals)) {
        m_open = m_goals[m_openAt];
    }
    fillGoalEditor();
    emit pointedAt(m_open.concerned);
}

void ChipBar::fillGoalEditor()
{
    m_explanation->setText(m_open.explanation);
    m_wishes->setVisible(m_open.editor == ChipEditor::Wishes);
    m_places->setVisible(m_open.editor == ChipEditor::Places);
    m_offer->setVisible(m_open.offer.has_value());
    m_offer->setText(m_open.offer ? withoutShortcut(m_open.offer->text) : QString());
    m_promote->setVisible(bool(m_open.promote));
    m_remove->setVisible(bool(m_open.remove));
}

void ChipBar::apply(const OptionsEdit& edit)
{
    m_add->setFocus();
    m_goalPopover->hide();
    // The edit belongs to a chip, which the change replaces.
    changeOptions(document(), tr("Change the goals"), OptionsEdit(edit));
}

void ChipBar::offerGoals()
{
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("goalMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<GoalOffer> offers = goalOffers(document().shown());
    QMap<QString, QMenu*> groups{{QString(), menu}};
    for (const GoalOffer& offer : offers) {
        if (!groups.contains(offer.group))
            groups.insert(offer.group, menu->addMenu(offer.group));
        groups[offer.group]->addAction(withoutShortcut(offer.text), this, [this, add = offer.add] { apply(add); });
    }
    const bool seesAll = document().audience() == Audience::Teacher;
    if (seesAll)
        menu->addAction(tr("A friend each: type wishes…"), this, &ChipBar::openWishes);
    if (document().shown().roster.columns.empty() || !seesAll) {
        menu->addSeparator();
        menu->addAction(seesAll
                            ? tr("Goals use columns, such as gender. Add one in the table, or import a spreadsheet.")
                            : tr("To see all goals, turn off “Hide ratings”."))
            ->setEnabled(false);
    }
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
