#include "ui/rules/RuleBox.h"

#include "core/edit/people/LineChange.h"
#include "ui/rules/NameCompleter.h"
#include "ui/widgets/Look.h"

#include <QAbstractTextDocumentLayout>
#include <QMenu>
#include <QScopedValueRollback>

#include "core/cells/RuleLines.h"
#include <set>

namespace fairteams {

namespace {

Rules withoutBlankRules(Rules rules)
{
    std::erase_if(rules, [](const Rule& rule) { return rule.members.empty(); });
    return rules;
}

bool isDoubtful(const Mention& member)
{
    return member.id == PersonId::None;
}

} // namespace

RuleBox::RuleBox(Document* source, RuleKind kind, Scope scope, Names names, QWidget* parent)
    : LineEditor(source->undoGroup(), parent)
    , m_source(source)
    , m_kind(kind)
    , m_scope(scope)
    , m_names(std::move(names))
    , m_completer(new NameCompleter(this))
{
    const auto fitLines = [this] {
        setFixedHeight(qBound(2, QPlainTextEdit::document()->lineCount(), 6) * fontMetrics().lineSpacing() + 16);
    };
    connect(QPlainTextEdit::document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fitLines);
    fitLines();
    connect(this, &LineEditor::edited, this, &RuleBox::commit);
}

RuleGroup RuleBox::group() const
{
    return {m_kind, m_scope == Scope::Class ? ActivityId::None : m_source->activity()};
}

bool RuleBox::isSuggesting() const
{
    return m_completer->isVisible();
}

QStringList RuleBox::linesOf(const Rules& rules) const
{
    if (rules.empty())
        return {};
    const RosterIndex index(m_source->shown().roster);
    QStringList written;
    for (const Rule& rule : rules)
        written += ruleLine(rule, index);
    return written;
}

void RuleBox::follow()
{
    Rules rules = m_source->shown().rules;
    std::erase_if(rules, [this](const Rule& rule) { return !group().holds(rule) || rule.members.empty(); });
    const QStringList before = std::exchange(m_spelledOut, linesOf(rules));
    if (rules == withoutBlankRules(m_lineRules) && (m_committing || before == m_spelledOut))
        return;
    m_lineRules = std::move(rules);
    m_lineRules.emplace_back();
    m_lines = m_spelledOut + QStringList{QString()};
    showLines(m_lines);
}

Rules RuleBox::rulesOfLines(const QStringList& typed, int line) const
{
    // Only a small edit carries bindings over: a big one is a new set of rules, and would be slow to compare.
    constexpr int mostSettled = 100;
    const LineChange change = changeBetween(m_lines, typed, line);
    std::vector<Mention> settled;
    for (int old = change.first; old < change.first + change.removed && count(settled) < mostSettled; ++old)
        std::ranges::copy(m_lineRules[old].members, std::back_inserter(settled));
    Rules rules(typed.size());
    for (int i = 0; i < count(typed); ++i) {
        const int old = change.earlierLine(i);
        rules[i] = old >= 0 ? m_lineRules[old] : readRuleLine(m_kind, typed[i], m_names(), m_source->shown(), settled);
        rules[i].activity = group().activity;
    }
    return rules;
}

void RuleBox::commit(int line)
{
    const QStringList typed = lines();
    if (typed == m_lines || m_source->audience() != Audience::Teacher)
        return;
    Rules lineRules = rulesOfLines(typed, line);
    const Result<Rules> all = withRulesOfGroup(m_source->whole().rules, group(), withoutBlankRules(lineRules));
    if (!all) {
        showLines(m_lines);
        emit refused(all.problem().text);
        return;
    }
    m_lines = typed;
    m_lineRules = std::move(lineRules);
    markLines({});
    const QScopedValueRollback committing(m_committing, true);
    m_source->edit(
        tr("Edit the rules"), [&](Class& whole, ActivityId) { whole.rules = *all; }, Merge::RuleTyping);
}

Rule RuleBox::ruleAtCursor() const
{
    Rule rule = m_lineRules[std::min(textCursor().blockNumber(), count(m_lineRules) - 1)];
    if (rule.members.empty())
        rule.kind = m_kind;
    return rule;
}

void RuleBox::replaceLine(const Rule& rule)
{
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::StartOfBlock);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.insertText(linesOf({rule}).front());
    setTextCursor(cursor);
}

void RuleBox::pick(PersonId person)
{
    Rule rule = ruleAtCursor();
    if (std::erase_if(rule.members, [=](const Mention& member) { return member.id == person; }) == 0)
        rule.members.push_back({person, m_source->whole().person(person)->name});
    replaceLine(rule);
}

void RuleBox::pickTeam(const TeamMention& team)
{
    Rule rule = ruleAtCursor();
    if (rule.members.empty()) {
        emit refused(tr("Click a person first, and then their teams."));
        return;
    }
    if (std::erase(rule.teams, team) == 0)
        rule.teams.push_back(team);
    replaceLine(rule);
}

void RuleBox::setBends(bool bends)
{
    Rule rule = ruleAtCursor();
    rule.kind = bends ? bentKindOf(m_kind).value_or(m_kind) : m_kind;
    replaceLine(rule);
}

void RuleBox::startGroup()
{
    goToLine(blockCount());
    if (!m_lines.back().trimmed().isEmpty())
        insertPlainText(QStringLiteral("\n"));
    setFocus();
}

void RuleBox::markLines(const std::vector<int>& clash)
{
    const std::set<int> clashing(clash.begin(), clash.end());
    const Rules& rules = m_source->shown().rules;
    QMap<int, QString> reasons;
    if (!clash.empty()) {
        for (int line = 0, position = 0; line < count(m_lineRules); ++line) {
            if (m_lineRules[line].members.empty())
                continue;
            while (position < count(rules) && !group().holds(rules[position]))
                ++position;
            if (clashing.contains(position++))
                reasons.insert(line, tr("This rule is one of those that cannot all be kept."));
        }
    }
    setMarks(reasons);
    underlineDoubtfulNames();
}

void RuleBox::underlineDoubtfulNames()
{
    constexpr int mostUnderlined = 200;
    QTextCharFormat doubtful;
    doubtful.setForeground(errorColour(palette()));
    doubtful.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    QList<QTextEdit::ExtraSelection> selections;
    for (int line = 0; line < count(m_lineRules) && count(selections) < mostUnderlined; ++line) {
        qsizetype from = 0;
        for (const Mention& member : m_lineRules[line].members) {
            const qsizetype at = m_lines[line].indexOf(member.name, from, Qt::CaseInsensitive);
            if (at < 0)
                continue;
            from = at + member.name.size();
            if (!isDoubtful(member))
                continue;
            QTextCursor cursor(document()->findBlockByNumber(line));
            cursor.setPosition(cursor.position() + static_cast<int>(at));
            cursor.setPosition(cursor.position() + count(member.name), QTextCursor::KeepAnchor);
            selections.append({cursor, doubtful});
        }
    }
    setExtraSelections(selections);
}

void RuleBox::keyPressEvent(QKeyEvent* event)
{
    const QStringList before = m_lines;
    LineEditor::keyPressEvent(event);
    const bool typed = m_lines != before && !event->modifiers().testFlag(Qt::ControlModifier);
    const bool isAtTeams = definitionOf(m_kind).form == RuleForm::InTeams &&
                           textCursor().block().text().first(textCursor().positionInBlock()).contains(u':');
    if (typed && !isAtTeams)
        m_completer->suggest(m_names());
    else if (event->key() != Qt::Key_Shift)
        m_completer->hide();
}

QMenu* RuleBox::menuAround(QMenu* textMenu)
{
    const Rule rule = ruleAtCursor();
    if (rule.members.empty() || definitionOf(m_kind).form == RuleForm::InTeams ||
        (m_scope == Scope::Class && m_source->whole().activities.size() < 2))
        return textMenu;
    const ActivityId other = m_scope == Scope::Class ? m_source->activity() : ActivityId::None;
    textMenu->addSeparator();
    textMenu->addAction(m_scope == Scope::Class ? tr("Only in this activity") : tr("In every activity"), this,
                        [=, this] {
                            m_source->edit(tr("Edit the rules"), [&](Class& whole, ActivityId) {
                                if (const auto found = std::ranges::find(whole.rules, rule); found != whole.rules.end())
                                    found->activity = other;
                            });
                        });
    return textMenu;
}

} // namespace fairteams
