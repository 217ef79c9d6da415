#pragma once

#include "core/cells/RuleText.h"
#include "core/edit/RuleEdits.h"
#include "ui/document/Document.h"
#include "ui/people/list/LineEditor.h"

namespace fairteams {

class NameCompleter;

/// The rules of one kind and scope as text, one a line, with those that ask the same if possible. It is empty while
/// ratings are hidden.
class RuleBox : public LineEditor
{
    Q_OBJECT

public:
    enum class Scope { Class, Activity };
    using Names = std::function<const NameIndex&()>;

    /// `names` gives an index of the document's roster as it is now.
    RuleBox(Document* source, RuleKind kind, Scope scope, Names names, QWidget* parent = nullptr);

    /// Shows the document's rules, leaving the text alone if it still describes them.
    void follow();
    /// Marks the lines of the rules at these positions in the document, and those with a doubtful name.
    void markLines(const std::vector<int>& clash);
    /// Adds the person to the group on the cursor's line, or takes them out of it.
    void pick(PersonId person);
    void pickTeam(const TeamMention& team);
    /// Makes the rule on the cursor's line give way, or firm.
    void setBends(bool bends);
    /// It has no members on a blank line.
    Rule ruleAtCursor() const;
    void startGroup();
    RuleKind kind() const { return m_kind; }
    /// Whether the text is on its way into the document.
    bool isCommitting() const { return m_committing; }
    bool isSuggesting() const;

signals:
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QMenu* menuAround(QMenu* textMenu) override;

private:
    RuleGroup group() const;
    QStringList linesOf(const Rules& rules) const;
    void replaceLine(const Rule& rule);
    void commit(int line);
    Rules rulesOfLines(const QStringList& typed, int line) const;
    void underlineDoubtfulNames();

    Document* m_source;
    RuleKind m_kind;
    Scope m_scope;
    Names m_names;
    NameCompleter* m_completer;
    QStringList m_lines = {QString()};
    Rules m_lineRules = {Rule()}; ///< One for each line; a blank line's has no members.
    QStringList m_spelledOut;     ///< Those rules with full names, which change when namesakes come or go.
    bool m_committing = false;
};

} // namespace fairteams
