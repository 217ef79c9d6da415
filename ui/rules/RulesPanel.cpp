#include "ui/rules/RulesPanel.h"

#include "core/base/Names.h"
#include "core/edit/RuleEdits.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"

#include "ui/rules/NamePicker.h"
#include "ui/widgets/Icons.h"
#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

namespace fairteams {

RulesPanel::RulesPanel(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_content(new QWidget)
    , m_classHeading(plainLabel(tr("In every activity")))
    , m_activityHeading(new ShortenedLabel)
    , m_picker(new NamePicker)
    , m_hiddenHint(hintLabel(tr("Turn off “Hide ratings” to see this section.")))
    , m_banner(new Banner)
{
    setObjectName(QStringLiteral("rulesPanel"));
    m_banner->setObjectName(QStringLiteral("rulesBanner"));
    auto* parts = new QVBoxLayout(m_content);
    parts->setContentsMargins({});
    parts->addWidget(makeBoxes(RuleBox::Scope::Class, m_classHeading));
    parts->addWidget(makeBoxes(RuleBox::Scope::Activity, m_activityHeading));
    parts->addLayout(makePicker());
    parts->addWidget(m_banner);
    parts->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_content);
    column->addWidget(m_hiddenHint, 0, Qt::AlignTop);

    // Half a name is not yet a mistake.
    m_typingPause.setInterval(900);
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        if (std::ranges::none_of(m_boxes, &RuleBox::isSuggesting))
            showMessages();
    });
    connect(document, &Document::changed, this, &RulesPanel::follow);
    connect(document, &Document::ratingsHiddenChanged, this, [this] { follow({.rules = true}); });
    follow({.rules = true});
}

QWidget* RulesPanel::makeBoxes(RuleBox::Scope scope, QLabel* heading)
{
    auto* pair = new QWidget;
    auto* grid = new QGridLayout(pair);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::close);
    grid->setColumnStretch(1, 1);
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    grid->addWidget(heading, 0, 0, 1, 2);
    for (int row = 1; const RuleKind kind : {RuleKind::Together, RuleKind::Apart}) {
        RuleBox* box = m_boxes.emplace_back(makeBox(kind, scope));
        QLabel* label = plainLabel(kind == RuleKind::Together ? tr("Keep together") : tr("Keep apart"));
        label->setBuddy(box);
        label->setContentsMargins(0, spacing::close, 0, 0);
        box->setAccessibleName(scope == RuleBox::Scope::Class ? label->text()
                                                              : tr("%1, only in this activity").arg(label->text()));
        grid->addWidget(label, row, 0, Qt::AlignTop);
        grid->addWidget(box, row++, 1);
    }
    return pair;
}

RuleBox* RulesPanel::makeBox(RuleKind kind, RuleBox::Scope scope)
{
    auto* box = new RuleBox(m_document, kind, scope, std::bind_front(&RulesPanel::names, this));
    box->setObjectName(QLatin1String(kind == RuleKind::Together ? "together" : "apart") +
                       QLatin1String(scope == RuleBox::Scope::Class ? "Box" : "HereBox"));
    box->setPlaceholderText(tr("One group a line, with commas between names"));
    connect(box, &RuleBox::refused, this,
            [this](const QString& reason) { m_banner->showMessage(Banner::Tone::Error, reason); });
    return box;
}

void RulesPanel::showScopes()
{
    const ActivityView& shown = m_document->shown();
    const auto isOwn = [](const Rule& rule) { return !isPinRule(rule) && rule.activity != ActivityId::None; };
    const bool both = m_document->whole().activities.size() > 1 || std::ranges::any_of(shown.rules, isOwn);
    const QString name = shown.activity.name;
    m_activityHeading->setText(name.isEmpty() ? tr("Only in this activity") : tr("Only in “%1”").arg(name));
    m_activityHeading->parentWidget()->setVisible(both);
    m_classHeading->setVisible(both);
}

QLayout* RulesPanel::makePicker()
{
    m_pickedFor = m_boxes.front();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (auto* box = qobject_cast<RuleBox*>(now); box != nullptr && isAncestorOf(box))
            m_pickedFor = box;
    });
    auto* another = new QPushButton(icon(Glyph::Plus), tr("Another group"));
    another->setObjectName(QStringLiteral("anotherGroup"));
    connect(another, &QPushButton::clicked, this, [this] { m_pickedFor->startGroup(); });
    connect(m_picker, &NamePicker::picked, this, [this](PersonId person) { m_pickedFor->pick(person); });
    auto* column = new QVBoxLayout;
    column->addWidget(m_picker);
    column->addWidget(another, 0, Qt::AlignLeft);
    return column;
}

void RulesPanel::showKind(std::optional<RuleKind> kind)
{
    for (QLabel* label : findChildren<QLabel*>()) {
        if (auto* box = qobject_cast<RuleBox*>(label->buddy())) {
            label->setVisible(!kind || box->kind() == kind);
            box->setVisible(!kind || box->kind() == kind);
        }
    }
    m_picker->setRoster(m_document->shown().roster);
    m_pickedFor = *std::ranges::find(m_boxes, kind.value_or(RuleKind::Apart), &RuleBox::kind);
    if (kind)
        m_pickedFor->goToLine(m_pickedFor->blockCount());
}

const NameIndex& RulesPanel::names()
{
    if (!m_names) {
        m_roster = m_document->unfiltered().roster;
        m_names.emplace(m_roster);
    }
    return *m_names;
}

void RulesPanel::markClash(const std::vector<int>& rulePositions)
{
    for (RuleBox* box : m_boxes)
        box->markLines(rulePositions);
}

void RulesPanel::follow(Changes changes)
{
    if (changes.roster)
        m_names.reset();
    if (changes.roster && isVisible())
        m_picker->setRoster(m_document->shown().roster);
    else if (changes.roster)
        m_picker->clear();
    showScopes();
    if (!changes.roster && !changes.rules && !changes.options)
        return;
    if (m_document->ratingsHidden())
        m_picker->clear();
    m_content->setVisible(m_document->audience() == Audience::Teacher);
    m_hiddenHint->setVisible(m_content->isHidden());
    for (RuleBox* box : m_boxes)
        box->follow();
    markClash({});
    const auto isTypedIn = [](const RuleBox* box) { return box->isCommitting() && box->hasFocus(); };
    if (std::ranges::any_of(m_boxes, isTypedIn)) {
        m_banner->clear();
        m_typingPause.start();
    } else {
        showMessages();
    }
}

void RulesPanel::showMessages()
{
    m_typingPause.stop();
    m_banner->clear();
    if (m_document->shown().rules.empty())
        return;
    const bool hasDoubt = showFirstDoubt();
    if (!hasDoubt)
        showSleepers();
}

bool RulesPanel::showFirstDoubt()
{
    constexpr int mostOffers = 3;
    const Rules& rules = m_document->shown().rules;
    for (int rule = 0; rule < count(rules); ++rule) {
        const std::vector<Mention>& members = rules[rule].members;
        const auto doubtful = std::ranges::find(members, PersonId::None, &Mention::id);
        if (doubtful == members.end())
            continue;
        const int member = static_cast<int>(doubtful - members.begin());
        const NameDoubt doubt = doubtAbout(doubtful->name, names());
        std::vector<Banner::Offer> offers(std::min(mostOffers, count(doubt.candidates)));
        for (int i = 0; i < count(offers); ++i) {
            const PersonId id = doubt.candidates[i];
            const QString label = names().people().nameOf(id);
            offers[i] = {fontMetrics().elidedText(label, Qt::ElideRight, 22 * fontMetrics().height() / count(offers)),
                         [=, this] { settle(rule, member, id); }};
        }
        m_banner->showMessage(Banner::Tone::Error, doubt.text, offers);
        return true;
    }
    return false;
}

void RulesPanel::showSleepers()
{
    const ActivityView& now = m_document->shown();
    const QStringList sleepers = sleepersIn(now.rules, RosterIndex(now.roster));
    const auto lonely = std::ranges::find_if(now.rules, namesOnePerson);
    if (!sleepers.isEmpty()) {
        const QString text =
            tr("%1 are no longer on the list. Their rules sleep until they return.", nullptr, count(sleepers));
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
    m_document->edit(tr("Edit the rules"), [&](Class& whole, ActivityId) {
        const auto found = std::ranges::find(whole.rules, m_document->shown().rules[rule]);
        if (found != whole.rules.end())
            found->members[member] = {id, whole.person(id)->name};
    });
}

} // namespace fairteams
