#include "ui/roster/RulesPanel.h"

#include "core/model/Names.h"
#include "ui/common/Banner.h"
#include "ui/common/Look.h"
#include "ui/roster/RuleBox.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace fairteams {

namespace {

bool isPinRule(const Rule& rule)
{
    return rule.kind == RuleKind::Pin;
}

bool namesOnePerson(const Rule& rule)
{
    const auto isFirst = [&](const RuleMember& member) { return member.id == rule.members.front().id; };
    return !isPinRule(rule) && !rule.members.empty() && std::ranges::all_of(rule.members, isFirst);
}

/// The names in typed rules of those who are no longer on the roster.
QStringList sleepersIn(const Rules& rules, const RosterIndex& index)
{
    QStringList names;
    for (const Rule& rule : rules) {
        for (const RuleMember& member : rule.members) {
            if (!isPinRule(rule) && index.find(member.id) == nullptr)
                names += member.name;
        }
    }
    names.removeDuplicates();
    return names;
}

void forgetSleepers(ClassData& data)
{
    const RosterIndex index(data.roster);
    for (Rule& rule : data.rules) {
        const auto left =
            std::erase_if(rule.members, [&](const RuleMember& each) { return index.find(each.id) == nullptr; });
        if (left > 0 && rule.members.size() < 2)
            rule.members.clear();
    }
    std::erase_if(data.rules, [](const Rule& rule) { return rule.members.empty(); });
}

} // namespace

RulesPanel::RulesPanel(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_content(new QWidget)
    , m_together(new RuleBox(document, RuleKind::Together, std::bind_front(&RulesPanel::names, this)))
    , m_apart(new RuleBox(document, RuleKind::Apart, std::bind_front(&RulesPanel::names, this)))
    , m_pins(plainLabel())
    , m_hiddenHint(hintLabel(tr("Turn off “Hide ratings” to see this section.")))
    , m_banner(new Banner)
{
    setObjectName(QStringLiteral("rulesPanel"));
    m_banner->setObjectName(QStringLiteral("rulesBanner"));
    auto* boxes = new QGridLayout(m_content);
    boxes->setContentsMargins({});
    boxes->setSpacing(6);
    boxes->setColumnStretch(1, 1);
    addBox(0, m_together, "togetherBox", tr("Keep together"));
    addBox(1, m_apart, "apartBox", tr("Keep apart"));
    boxes->addWidget(makePinRow(), 2, 0, 1, 2);
    boxes->addWidget(m_banner, 3, 0, 1, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_content);
    column->addWidget(m_hiddenHint, 0, Qt::AlignTop);

    // Half a name is not yet a mistake.

    m_typingPause.setInterval(900);
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        if (QApplication::activePopupWidget() == nullptr)
            showMessages();
    });
    connect(document, &Document::changed, this, &RulesPanel::follow);
    connect(document, &Document::ratingsHiddenChanged, this, [this] { follow({.rules = true}); });
    follow({.rules = true});
}

void RulesPanel::addBox(int row, RuleBox* box, const char* name, const QString& title)
{
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(title);
    box->setPlaceholderText(tr("One group a line, with commas between names"));
    connect(box, &RuleBox::refused, this,
            [this](const QString& reason) { m_banner->showMessage(Banner::Tone::Error, reason); });
    QLabel* label = plainLabel(title);
    label->setBuddy(box);
    label->setContentsMargins(0, 5, 0, 0);
    auto* boxes = static_cast<QGridLayout*>(m_content->layout());
    boxes->addWidget(label, row, 0, Qt::AlignTop);
    boxes->addWidget(box, row, 1);
    boxes->setRowStretch(row, 1);
}

QWidget* RulesPanel::makePinRow()
{
    m_pins->setObjectName(QStringLiteral("pinSummary"));
    m_pins->setWordWrap(true);
    m_pins->setMinimumWidth(80);
    auto* unlock = new QToolButton;
    unlock->setObjectName(QStringLiteral("unlockAll"));
    unlock->setText(tr("Unlock all"));
    unlock->setAccessibleName(unlock->text());
    connect(unlock, &QToolButton::clicked, this, [this] {
        m_document->edit(tr("Unlock all"), [](ClassData& next) { std::erase_if(next.rules, isPinRule); });
    });
    auto* row = new QWidget;
    auto* cells = new QHBoxLayout(row);
    cells->setContentsMargins({});
    cells->addWidget(m_pins, 1);
    cells->addWidget(unlock);
    return row;
}

const NameIndex& RulesPanel::names()
{
    return m_names ? *m_names : m_names.emplace(m_document->data().roster);
}

void RulesPanel::markClash(const std::vector<int>& rulePositions)
{
    m_together->markLines(rulePositions);
    m_apart->markLines(rulePositions);
    showPins(rulePositions);
}

void RulesPanel::follow(Changes changes)
{
    if (changes.roster)
        m_names.reset();
    if (!changes.roster && !changes.rules && !changes.options)
        return;
    m_content->setVisible(!m_document->ratingsHidden());
    m_hiddenHint->setVisible(m_document->ratingsHidden());
    m_together->follow();
    m_apart->follow();
    markClash({});
    const auto isTypedIn = [](const RuleBox* box) { return box->isCommitting() && box->hasFocus(); };
    if (isTypedIn(m_together) || isTypedIn(m_apart)) {
        m_banner->clear();
        m_typingPause.start();
    } else {
        showMessages();
    }
}

void RulesPanel::showPins(const std::vector<int>& clash)
{
    const ClassData& now = m_document->data();
    People locked;
    bool clashes = false;
    for (int i = 0; i < count(now.rules) && !m_document->ratingsHidden(); ++i) {
        if (!isPinRule(now.rules[i]))
            continue;
        std::ranges::transform(now.rules[i].members, std::back_inserter(locked), &RuleMember::id);
        clashes = clashes || std::ranges::find(clash, i) != clash.end();
    }
    const QStringList shown = locked.empty() ? QStringList() : RosterIndex(now.roster).names(locked);
    const QString text = clashes ? tr("Locked, and part of the clash: %1") : tr("Locked: %1");
    m_pins->setText(shown.isEmpty() ? QString() : text.arg(joinNames(shown, 2)));
    m_pins->parentWidget()->setVisible(!shown.isEmpty());
}

void RulesPanel::showMessages()
{
    m_typingPause.stop();
    m_banner->clear();
    if (!m_document->ratingsHidden() && !m_document->data().rules.empty() && !showFirstDoubt())
        showSleepers();
}

bool RulesPanel::showFirstDoubt()
{
    constexpr int mostOffers = 3;
    const Rules& rules = m_document->data().rules;
    for (int rule = 0; rule < count(rules); ++rule) {
        const std::vector<RuleMember>& members = rules[rule].members;
        const auto doubtful = std::ranges::find(members, PersonId::None, &RuleMember::id);
        if (doubtful == members.end())
            continue;
        const int member = static_cast<int>(doubtful - members.begin());
        const NameDoubt doubt = doubtAbout(doubtful->name, names());
        std::vector<Banner::Offer> offers(std::min(mostOffers, count(doubt.candidates)));
        for (int i = 0; i < count(offers); ++i) {
            const PersonId id = doubt.candidates[i];
            const bool namesake = names().label(id) != names().people().find(id)->name;
            const QString label = namesake ? tr("Number %1").arg(names().people().position(id) + 1) : names().label(id);
            offers[i] = {fontMetrics().elidedText(label, Qt::ElideRight, 250 / count(offers) - 10),
                         [=, this] { settle(rule, member, id); }};
        }
        m_banner->showMessage(Banner::Tone::Error, doubt.text, offers);
        return true;
    }
    return false;
}

void RulesPanel::showSleepers()
{
    const ClassData& now = m_document->data();
    const QStringList sleepers = sleepersIn(now.rules, RosterIndex(now.roster));
    const auto lonely = std::ranges::find_if(now.rules, namesOnePerson);
    if (!sleepers.isEmpty()) {
        const QString text = sleepers.size() == 1
                                 ? tr("%1 is no longer on the list. Their rules sleep until they return.")
                                 : tr("%1 are no longer on the list. Their rules sleep until they return.");
        m_banner->showMessage(Banner::Tone::Info, text.arg(joinNames(sleepers, 3)),
                              {{tr("Forget"), [this] { m_document->edit(tr("Edit the rules"), forgetSleepers); }}});
    } else if (lonely != now.rules.end()) {
        m_banner->showMessage(
            Banner::Tone::Warning,
            tr("A rule needs two people. Type a comma and another name after %1.").arg(lonely->members.front().name));
    }
}

void RulesPanel::settle(int rule, int member, PersonId id)
{
    m_document->edit(tr("Edit the rules"), [&](ClassData& next) {
        next.rules[rule].members[member] = {id, next.roster.find(id)->name};
    });
}

} // namespace fairteams
