#include "ui/rules/RulesPanel.h"

#include "core/base/Names.h"
#include "core/edit/RuleEdits.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"

#include "core/cells/RuleLines.h"
#include "core/objective/Sizes.h"
#include "ui/rules/NamePicker.h"
#include "ui/widgets/Icons.h"
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

namespace fairteams {

namespace {

bool namesTeams(RuleKind kind)
{
    return definitionOf(kind).form == RuleForm::InTeams;
}

int teamsAskedFor(const ActivityView& view)
{
    const Result<Sizes> sizes = sizesFor(view.roster, view.options);
    return std::max(sizes ? count(sizes->teams) : 0,
                    view.plan.rounds.empty() ? 0 : count(view.plan.rounds.back().teams));
}

} // namespace

RulesPanel::RulesPanel(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_content(new QWidget)
    , m_classHeading(plainLabel(tr("In every activity")))
    , m_activityHeading(new ShortenedLabel)
    , m_picker(new NamePicker)
    , m_teamPicker(new NamePicker)
    , m_ifPossible(new QCheckBox(tr("If possible")))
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

RulesPanel::~RulesPanel()
{
    // The focus moves on while the boxes go.
    qApp->disconnect(this);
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
    for (int row = 1; const RuleKind kind : kindsWithBoxes()) {
        if (scope == RuleBox::Scope::Class && namesTeams(kind))
            continue;
        RuleBox* box = m_boxes.emplace_back(makeBox(kind, scope));
        QLabel* label = plainLabel(textsOf(kind).title);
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
    box->setObjectName(QLatin1String(definitionOf(kind).word) +
                       QLatin1String(scope == RuleBox::Scope::Class ? "Box" : "HereBox"));
    box->setPlaceholderText(textsOf(kind).example);
    connect(box, &RuleBox::cursorPositionChanged, this, &RulesPanel::followCursor);
    connect(box, &RuleBox::refused, this,
            [this](const QString& reason) { m_banner->showMessage(Banner::Tone::Error, reason); });
    return box;
}

void RulesPanel::showScopes()
{
    const ActivityView& shown = m_document->shown();
    const auto isOwn = [](const Rule& rule) {
        return !isPinRule(rule) && !rule.isInherited && !namesTeams(rule.kind) && rule.activity != ActivityId::None;
    };
    const bool hasOwn = m_document->whole().activities.size() > 1 || std::ranges::any_of(shown.rules, isOwn);
    const bool hasShared = !std::ranges::all_of(m_kinds, namesTeams);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (auto* box = qobject_cast<RuleBox*>(label->buddy())) {
            const bool isShared = box->parentWidget() == m_classHeading->parentWidget();
            const bool shows =
                std::ranges::count(m_kinds, box->kind()) > 0 && (isShared || hasOwn || namesTeams(box->kind()));
            label->setVisible(shows);
            box->setVisible(shows);
        }
    }
    const QString name = shown.activity.name;
    m_activityHeading->setText(name.isEmpty() ? tr("Only in this activity") : tr("Only in “%1”").arg(name));
    m_activityHeading->parentWidget()->setVisible(hasOwn || std::ranges::any_of(m_kinds, namesTeams));
    m_activityHeading->setVisible(hasOwn);
    m_classHeading->parentWidget()->setVisible(hasShared);
    m_classHeading->setVisible(hasOwn);
}

QLayout* RulesPanel::makePicker()
{
    m_pickedFor = m_boxes.front();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (auto* box = qobject_cast<RuleBox*>(now); box != nullptr && isAncestorOf(box)) {
            m_pickedFor = box;
            followCursor();
        }
    });
    auto* another = new QPushButton(icon(Glyph::Plus), tr("Another group"));
    another->setObjectName(QStringLiteral("anotherGroup"));
    connect(another, &QPushButton::clicked, this, [this] { m_pickedFor->startGroup(); });
    connect(m_picker, &NamePicker::picked, this, [this](PersonId person) { m_pickedFor->pick(person); });
    m_teamPicker->setObjectName(QStringLiteral("teamPicker"));
    m_teamPicker->setAccessibleName(tr("Pick a team"));
    connect(m_teamPicker, &NamePicker::pickedTeam, this,
            [this](const TeamMention& team) { m_pickedFor->pickTeam(team); });
    m_ifPossible->setObjectName(QStringLiteral("ifPossible"));
    m_ifPossible->setToolTip(tr("The line with the cursor gives way to the sizes and to the other lines."));
    connect(m_ifPossible, &QCheckBox::clicked, this, [this](bool on) { m_pickedFor->setBends(on); });

    auto* row = new QHBoxLayout;
    row->addWidget(another);
    row->addStretch();
    row->addWidget(m_ifPossible);
    auto* column = new QVBoxLayout;
    column->addWidget(m_picker);
    column->addWidget(m_teamPicker);
    column->addLayout(row);
    return column;
}

void RulesPanel::showKinds(const std::vector<RuleKind>& kinds)
{
    const ActivityView& shown = m_document->shown();
    m_kinds = kinds;
    showScopes();
    m_picker->setRoster(shown.roster);
    m_pickedFor = *std::ranges::find(m_boxes, kinds.front(), &RuleBox::kind);
    if (std::ranges::any_of(kinds, namesTeams))
        m_teamPicker->setTeams(teamsToName(shown, teamsAskedFor(shown)));
    m_pickedFor->goToLine(m_pickedFor->blockCount());
    followCursor();
}

void RulesPanel::followCursor()
{
    if (m_pickedFor == nullptr)
        return;
    const Rule rule = m_pickedFor->ruleAtCursor();
    m_teamPicker->setVisible(namesTeams(rule.kind) && m_teamPicker->count() > 0);
    m_ifPossible->setVisible(bentKindOf(m_pickedFor->kind()).has_value());
    m_ifPossible->setEnabled(!rule.members.empty());
    m_ifPossible->setChecked(definitionOf(rule.kind).bends.has_value());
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
    if (!changes.roster && !changes.rules && !changes.options && !changes.teams)
        return;
    if (m_document->ratingsHidden())
        m_picker->clear();
    m_content->setVisible(m_document->audience() == Audience::Teacher);
    for (RuleBox* box : m_boxes)
        box->follow();
    markClash({});
    followCursor();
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
    if (const QStringList unknown = unknownTeamsIn(rules, m_document->shown()); !unknown.isEmpty()) {
        m_banner->showMessage(Banner::Tone::Error,
                              tr("“%1” is no team. Type a team’s name, colour or number.").arg(unknown.front()));
        return true;
    }
    return false;
}

void RulesPanel::showSleepers()
{
    const ActivityView& now = m_document->shown();
    const QStringList sleepers = sleepersIn(now.rules, RosterIndex(now.roster));
    const auto unfinished = std::ranges::find_if_not(now.rules, &QString::isEmpty, lackOf);
    if (!sleepers.isEmpty()) {
        const QString text =
            tr("%1 are no longer on the list. Their rules sleep until they return.", nullptr, count(sleepers));
        m_banner->showMessage(Banner::Tone::Info, text.arg(joinNames(sleepers, 3)),
                              {{tr("Forget"), [this] { m_document->edit(tr("Edit the rules"), forgetSleepers); }}});
    } else if (unfinished != now.rules.end()) {
        m_banner->showMessage(Banner::Tone::Warning, lackOf(*unfinished));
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
