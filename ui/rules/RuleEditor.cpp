#include "ui/rules/RuleEditor.h"

#include "core/edit/RuleEdits.h"
#include "core/view/TypedRuleChips.h"
#include "ui/rules/PlacesGrid.h"
#include "ui/rules/RulesPanel.h"
#include "ui/rules/WishBox.h"
#include "ui/widgets/Look.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fairteams {

RuleEditor::RuleEditor(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_explanation(plainLabel())
    , m_groups(new RulesPanel(document))
    , m_wishes(new WishBox(document))
    , m_places(new PlacesGrid(document))
    , m_offer(new QPushButton)
    , m_promote(new QPushButton(tr("Make more important")))
    , m_remove(new QPushButton)
{
    m_explanation->setObjectName(QStringLiteral("goalExplanation"));
    m_explanation->setWordWrap(true);
    m_promote->setToolTip(tr("Where two rules pull different ways, the one further left wins."));
    m_remove->setObjectName(QStringLiteral("removeRule"));
    connect(m_promote, &QPushButton::clicked, this, [this] { emit chosen(ruleEditOf(m_chip.promote)); });
    connect(m_remove, &QPushButton::clicked, this, [this] { emit chosen(RuleEdit(m_chip.remove)); });
    connect(m_offer, &QPushButton::clicked, this, [this] {
        if (m_toBend)
            emit bendWanted(Rule(*m_toBend));
        else if (m_chip.offer)
            emit chosen(ruleEditOf(m_chip.offer->add));
    });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_promote);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    auto* done = new QPushButton(tr("Done"));
    connect(done, &QPushButton::clicked, this, &RuleEditor::finished);
    buttons->addWidget(done);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::wide);
    for (QWidget* part : std::initializer_list<QWidget*>{m_explanation, m_groups, m_wishes, m_places})
        column->addWidget(part);
    column->addWidget(m_offer, 0, Qt::AlignLeft);
    column->addLayout(buttons);
    follow({});
}

void RuleEditor::open(const GoalChip& chip)
{
    follow(chip);
    if (!m_groups->isHidden())
        m_groups->showKinds({definitionOf(chip.rules).box()});
}

void RuleEditor::follow(const GoalChip& chip)
{
    m_chip = chip;
    m_toBend.reset();
    m_explanation->setText(chip.explanation);
    m_groups->setVisible(chip.editor == ChipEditor::Typed);
    m_wishes->setVisible(chip.editor == ChipEditor::Wishes);
    m_places->setVisible(chip.editor == ChipEditor::Places);
    m_offer->setVisible(chip.offer.has_value());
    m_offer->setText(chip.offer ? withoutShortcut(chip.offer->text) : QString());
    m_promote->setVisible(bool(chip.promote));
    m_remove->setVisible(bool(chip.remove));
    m_remove->setText(chip.isLock ? tr("Unlock") : tr("Remove this rule"));
}

void RuleEditor::showClash(const std::vector<int>& rules)
{
    const ShownView& shown = m_document->shown();
    std::vector<RuleKind> kinds = kindsWithBoxes();
    std::erase_if(kinds, [&](RuleKind kind) {
        return std::ranges::none_of(rules,
                                    [&](int at) { return at < count(shown.rules) && shown.rules[at].kind == kind; });
    });
    m_groups->showKinds(kinds);
    m_groups->markClash(rules);
    m_toBend = ruleToBend(shown.rules, rules);
    m_offer->setVisible(m_toBend.has_value());
    if (m_toBend)
        m_offer->setText(withoutShortcut(bendOffer(*m_toBend, shown.roster)));
}

} // namespace fairteams
