#include "ui/roster/RuleBox.h"

#include "core/edit/LineChange.h"
#include "core/model/Limits.h"
#include "ui/common/Look.h"
#include "ui/roster/NameCompleter.h"

#include <QAbstractItemView>
#include <QScopedValueRollback>

#include <set>

#include <QAbstractTextDocumentLayout>

namespace fairteams {

namespace {

Rules withoutBlankRules(Rules rules)
{
    std::erase_if(rules, [](const Rule& rule) { return rule.members.empty(); });
    return rules;
}

/// Puts `typed` in the places of the rules of its kind, so that all other rules keep their order.
Rules withRulesOfKind(const Rules& rules, RuleKind kind, const Rules& typed)
{
    Rules result;
    auto next = typed.begin();
    for (const Rule& rule : rules) {
        if (rule.kind != kind)
            result.push_back(rule);
        else if (next != typed.end())
            result.push_back(*next++);
    }
    result.insert(result.end(), next, typed.end());
    return result;
}

bool isDoubtful(const RuleMember& member)
{
    return member.id == PersonId::None;
}

} // namespace

RuleBox::RuleBox(Document* source, RuleKind kind, Names names, QWidget* parent)
    : LineEditor(source->undoStack(), parent)
    , m_source(source)
    , m_kind(kind)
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

void RuleBox::follow()
{
    Rules rules = m_source->ratingsHidden() ? Rules() : m_source->data().rules;
    std::erase_if(rules, [this](const Rule& rule) { return rule.kind != m_kind || rule.members.empty(); });
    if (rules == withoutBlankRules(m_lineRules))
        return;
    m_lineRules = std::move(rules);
    m_lineRules.emplace_back();
    m_lines.clear();
    std::ranges::transform(m_lineRules, std::back_inserter(m_lines), toRuleLine);
    showLines(m_lines);
}

Rules RuleBox::rulesOfLines(const QStringList& typed, int line) const
{
    // Only a small edit carries bindings over: a big one is a new set of rules, and would be slow to compare.
    constexpr int mostSettled = 100;
    const LineChange change = changeBetween(m_lines, typed, line);
    std::vector<RuleMember> settled;
    for (int old = change.first; old < change.first + change.removed && count(settled) < mostSettled; ++old)
        std::ranges::copy(m_lineRules[old].members, std::back_inserter(settled));
    Rules rules(typed.size());
    for (int i = 0; i < count(typed); ++i) {
        const int old = change.earlierLine(i);
        rules[i] = old >= 0 ? m_lineRules[old] : Rule{m_kind, readRuleMembers(typed[i], m_names(), settled)};
    }
    return rules;
}

void RuleBox::commit(int line)
{
    const QStringList typed = lines();
    if (typed == m_lines || m_source->ratingsHidden())
        return;
    Rules lineRules = rulesOfLines(typed, line);
    const Rules all = withRulesOfKind(m_source->data().rules, m_kind, withoutBlankRules(lineRules));
    if (count(all) > limits::maxRules) {
        showLines(m_lines);
        emit refused(tr("That is more than the limit of 10,000 rules. Remove some first."));
        return;
    }
    m_lines = typed;
    m_lineRules = std::move(lineRules);
    markLines({});
    const QScopedValueRollback committing(m_committing, true);
    m_source->edit(
        tr("Edit the rules"), [&](ClassData& next) { next.rules = all; }, Merge::RuleTyping);
}

void RuleBox::markLines(const std::vector<int>& clash)
{
    const std::set<int> clashing(clash.begin(), clash.end());
    const Rules& rules = m_source->data().rules;
    QMap<int, QString> reasons;
    for (int line = 0, position = 0; line < count(m_lineRules) && !clash.empty(); ++line) {
        if (m_lineRules[line].members.empty())
            continue;
        while (position < count(rules) && rules[position].kind != m_kind)
            ++position;
        if (clashing.contains(position++))
            reasons.insert(line, tr("This rule is one of those that cannot all be kept."));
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
        for (const RuleMember& member : m_lineRules[line].members) {
            const qsizetype at = m_lines[line].indexOf(member.name, from, Qt::CaseInsensitive);
            from = at < 0 ? from : at + member.name.size();
            if (at < 0 || !isDoubtful(member))
                continue;
            QTextCursor cursor(document()->findBlockByNumber(line));
            cursor.setPosition(cursor.position() + static_cast<int>(at));
            cursor.setPosition(cursor.position() + count(member.name), QTextCursor::KeepAnchor);
            selections.append({cursor, doubtful});
        }
    }
    setExtraSelections(selections);
}

bool RuleBox::event(QEvent* event)
{
    // Tab would move the focus before keyPressEvent saw it.
    if (event->type() != QEvent::KeyPress || !m_completer->takeKey(*static_cast<QKeyEvent*>(event)))
        return LineEditor::event(event);
    event->accept();
    return true;
}

void RuleBox::keyPressEvent(QKeyEvent* event)
{
    const QStringList before = m_lines;
    LineEditor::keyPressEvent(event);
    const bool typed = m_lines != before && !event->modifiers().testFlag(Qt::ControlModifier);
    if (typed)
        m_completer->suggest(m_names());
    else if (event->key() != Qt::Key_Shift)
        m_completer->popup()->hide();
}

} // namespace fairteams
