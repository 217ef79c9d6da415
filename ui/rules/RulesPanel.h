#pragma once

#include "core/cells/NameIndex.h"
#include "ui/document/Document.h"
#include "ui/rules/RuleBox.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;

namespace fairteams {

class Banner;
class NamePicker;

/// A box for each kind of typed rule, and the names to pick for them. A class with several activities gets a second set
/// of boxes, for the open one. While ratings are hidden it tells nothing about the rules, not even whether there are
/// any.
class RulesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPanel(Document* document, QWidget* parent = nullptr);
    Q_DISABLE_COPY_MOVE(RulesPanel)
    ~RulesPanel() override;

    /// Shows the boxes of these kinds, with the first ready for another rule.
    void showKinds(const std::vector<RuleKind>& kinds);
    /// Marks the rules at these positions in the document, until people, rules or options change.
    void markClash(const std::vector<int>& rulePositions);

private:
    QWidget* makeBoxes(RuleBox::Scope scope, QLabel* heading);
    RuleBox* makeBox(RuleKind kind, RuleBox::Scope scope);
    void showScopes();
    QLayout* makePicker();
    const NameIndex& names();
    void follow(Changes changes);
    void followCursor();
    void showMessages();
    bool showFirstDoubt();
    void showSleepers();
    void settle(int rule, int member, PersonId id);

    Document* m_document;
    Roster m_roster;
    std::optional<NameIndex> m_names; ///< Of m_roster, from when it is first needed until the people change.
    QWidget* m_content;
    std::vector<RuleBox*> m_boxes;
    QLabel* m_classHeading;
    QLabel* m_activityHeading;
    NamePicker* m_picker;
    NamePicker* m_teamPicker;
    QCheckBox* m_ifPossible;
    std::vector<RuleKind> m_kinds = {RuleKind::Together, RuleKind::Apart}; ///< Those that show.
    RuleBox* m_pickedFor = nullptr;
    Banner* m_banner;
    QTimer m_typingPause;
};

} // namespace fairteams
