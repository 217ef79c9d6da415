#include "ui/rules/ChipBar.h"

#include "core/model/RuleKinds.h"
#include "core/view/GoalWords.h"
#include "core/view/RuleChips.h"
#include "core/view/TypedRuleChips.h"
#include "ui/rules/Chip.h"
#include "ui/rules/RuleEditor.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"
#include <QLabel>
#include <QMenu>
#include <QResizeEvent>
#include <QWidgetAction>

namespace fairteams {

namespace {

/// Such a chip comes with its first line and goes with its last, and its editor outlasts it.
bool isTyped(ChipEditor editor)
{
    return editor == ChipEditor::Wishes || editor == ChipEditor::Typed;
}

/// A disabled entry would be too faint to read.
void addHint(QMenu& menu, const QString& text)
{
    QLabel* label = hintLabel(text);
    label->setContentsMargins(spacing::wide, spacing::close, spacing::wide, spacing::close);
    auto* hint = new QWidgetAction(&menu);
    hint->setDefaultWidget(label);
    menu.addSeparator();
    menu.addAction(hint);
}

/// Side by side, and on a new line where the width ends.
std::vector<QRect> flowed(const std::vector<Chip*>& chips, int width, int widestChip)
{
    std::vector<QRect> places;
    QPoint next;
    for (const Chip* chip : chips) {
        const QSize size(std::min(chip->sizeHint().width(), widestChip), chip->sizeHint().height());
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height() + spacing::tight};
        places.emplace_back(next, size);
        next.rx() += size.width() + spacing::close;
    }
    return places;
}

} // namespace

ChipBar::ChipBar(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_add(new Chip(this))
    , m_editor(new RuleEditor(document))
    , m_popover(new Popover(m_editor, 30, this))
{
    m_add->setObjectName(QStringLiteral("addRule"));
    m_add->setOffer(tr("Rule"));
    m_add->setAccessibleName(tr("Add a rule"));
    m_add->setToolTip(tr("Keep people apart or together, mix them, or give them new team-mates"));
    setFixedHeight(m_add->sizeHint().height());

    connect(m_add, &Chip::clicked, this, &ChipBar::offerRules);
    connect(m_editor, &RuleEditor::finished, this, [this] {
        m_add->setFocus();
        m_popover->hide();
    });
    connect(m_editor, &RuleEditor::chosen, this, &ChipBar::apply);
    connect(m_editor, &RuleEditor::bendWanted, this, [this](const Rule& rule) {
        emit m_editor->finished();
        emit bendWanted(rule);
    });
    connect(m_popover, &Popover::closed, this, [this] { emit pointedAt({}); });
    connect(document, &Document::ratingsHiddenChanged, this, [this] {
        m_popover->hide();
        m_editor->follow({});
    });
}

Chip* ChipBar::chipAt(int position)
{
    if (position == count(m_chips)) {
        auto* chip = new Chip(this);
        chip->setObjectName(QStringLiteral("goalChip%1").arg(position));
        // It takes the place of "+ Rule" in the order of Tab, which then follows it.
        setTabOrder(m_add, chip);
        setTabOrder(chip, m_add);
        connect(chip, &Chip::clicked, this, [this, position] { openChip(position); });
        m_chips.push_back(chip);
    }
    return m_chips[position];
}

void ChipBar::showStandings(int round, const Verdict* verdict, bool searched)
{
    const ShownView& shown = m_document->shown();
    const int before = count(std::exchange(m_contents, ruleChips(shown, round, verdict, searched)));
    for (int at = 0; at < count(m_contents); ++at)
        chipAt(at)->setContent(m_contents[at]);
    for (int at = 0; at < count(m_chips); ++at) {
        m_chips[at]->setVisible(at < count(m_contents));
        if (at >= count(m_contents))
            m_chips[at]->setContent({});
    }
    // A move by hand may reword a chip, and must not push the cards down.
    arrange(searched || verdict == nullptr || before != count(m_contents));
    setVisible(!shown.roster.people.empty());
    if (m_popover->isVisible())
        followOpenChip();
}

void ChipBar::resizeEvent(QResizeEvent* event)
{
    arrange(event->size().width() != event->oldSize().width());
}

/// On up to three lines. Where those are too few, the longest chips are shortened.
void ChipBar::arrange(bool mayChangeHeight)
{
    constexpr int mostLines = 3;
    std::vector<Chip*> chips(m_chips.begin(), m_chips.begin() + count(m_contents));
    chips.push_back(m_add);
    const int pitch = m_add->sizeHint().height() + spacing::tight;
    int widest = width();
    std::vector<QRect> places = flowed(chips, width(), widest);
    if (mayChangeHeight)
        m_lines = std::min(places.back().top() / pitch + 1, mostLines);
    while (places.back().top() / pitch >= m_lines && widest > m_add->sizeHint().width()) {
        widest -= spacing::close;
        places = flowed(chips, width(), widest);
    }
    for (int at = 0; at < count(chips); ++at)
        chips[at]->setGeometry(places[at]);
    setFixedHeight(places.back().top() / pitch >= m_lines ? places.back().bottom() + 1
                                                          : m_lines * pitch - spacing::tight);
}

void ChipBar::openChip(int position)
{
    m_openAt = position;
    m_editor->open(m_contents[position]);
    if (isTyped(m_contents[position].editor))
        m_popover->openAt(this);
    else
        m_popover->toggleAt(m_chips[position]);
    emit pointedAt(m_popover->isVisible() ? m_editor->chip().concerned : People());
}

GoalChip ChipBar::typedChip(ChipEditor editor, RuleKind rules) const
{
    const auto isIt = [=](const GoalChip& chip) { return chip.editor == editor && chip.rules == rules; };
    if (const auto found = std::ranges::find_if(m_contents, isIt); found != m_contents.end())
        return *found;
    const QString hint = editor == ChipEditor::Wishes ? askedInWords({GoalKind::Friends}, {}).sentences
                                                      : textsOf(definitionOf(rules).box()).hint;
    return {.label = {}, .explanation = hint, .editor = editor, .rules = rules};
}

void ChipBar::openTyped(ChipEditor editor, RuleKind rules)
{
    m_editor->open(typedChip(editor, rules));
    m_popover->openAt(this);
}

void ChipBar::followOpenChip()
{
    if (const ChipEditor editor = m_editor->chip().editor; isTyped(editor)) {
        m_editor->follow(typedChip(editor, m_editor->chip().rules));
    } else if (m_openAt < count(m_contents)) {
        m_editor->follow(m_contents[m_openAt]);
    }
    emit pointedAt(m_editor->chip().concerned);
}

void ChipBar::apply(const RuleEdit& edit)
{
    m_add->setFocus();
    m_popover->hide();
    m_document->edit(tr("Edit the rules"), edit, Merge::Never, Meant::Unlock);
}

void ChipBar::addOffer(QMenu& menu, const QString& text, const RuleEdit& edit)
{
    menu.addAction(withoutShortcut(text), this, [this, edit] { apply(edit); });
}

void ChipBar::offerRules()
{
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("ruleMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const ShownView& shown = m_document->shown();
    const bool seesAll = shown.audience() == Audience::Teacher;
    std::vector<GoalOffer> offers = goalOffers(shown);
    if (seesAll)
        std::ranges::move(basisOffers(m_document->whole(), m_document->activity()), std::back_inserter(offers));
    for (const GoalOffer& offer : offers) {
        if (offer.group.isEmpty() && offer.column != ColumnId::None)
            addOffer(*menu, offer.text, ruleEditOf(offer.add));
    }
    menu->addSeparator();
    if (seesAll) {
        for (const RuleKind kind : kindsWithBoxes())
            menu->addAction(textsOf(kind).title + u'…', this, [=, this] { openTyped(ChipEditor::Typed, kind); });
        menu->addAction(tr("A friend each: type wishes…"), this, [this] { openTyped(ChipEditor::Wishes); });
    }
    if (!shown.history.on)
        addOffer(*menu, tr("New team-mates"), [](Class& whole, ActivityId) { whole.history.on = true; });
    if (!shown.options.leadersTakeTurns)
        addOffer(*menu, tr("Leaders take turns"), ruleEditOf([](SplitOptions& all) { all.leadersTakeTurns = true; }));

    QMap<QString, QMenu*> groups{{QString(), menu}};
    for (const GoalOffer& offer : offers) {
        if (!groups.contains(offer.group))
            groups.insert(offer.group, menu->addMenu(offer.group));
        if (!offer.group.isEmpty() || offer.column == ColumnId::None)
            addOffer(*groups[offer.group], offer.text, ruleEditOf(offer.add));
    }
    if (!seesAll)
        addHint(*menu, tr("To see all rules, turn off “Hide ratings”."));
    else if (shown.roster.columns.empty())
        addHint(*menu, tr("To mix girls and boys or anything else, add a column under “Table”."));
    menu->popup(m_add->mapToGlobal(QPoint(0, m_add->height() + 2)));
}

void ChipBar::pointOut(const Problem& problem)
{
    const Rules& rules = m_document->shown().rules;
    const auto isTypedRule = [&](int at) {
        return at < count(rules) && !isPinRule(rules[at]) && !rules[at].isInherited;
    };
    const auto first = std::ranges::find_if(problem.rules, isTypedRule);
    if (first == problem.rules.end() || !isVisible())
        return;
    openTyped(ChipEditor::Typed, rules[*first].kind);
    if (problem.kind != ProblemKind::Impossible)
        return;
    // The editor covers the notice that says why.
    GoalChip clash = m_editor->chip();
    clash.explanation = problem.text;
    m_editor->follow(clash);
    m_editor->showClash(problem.rules);
}

} // namespace fairteams
