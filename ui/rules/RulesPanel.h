#pragma once

#include "core/cells/NameIndex.h"
#include "ui/document/Document.h"
#include "ui/rules/RuleBox.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace fairteams {

class Banner;
class NamePicker;

/// The keep-together and keep-apart boxes, and the names to pick for them. A class with several
/// activities gets a second pair of boxes, for the open one. While ratings are hidden it tells nothing about the rules,
/// not even whether there are any.
class RulesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPanel(Document* document, QWidget* parent = nullptr);

    /// Shows the boxes of one kind, ready for another group, or without a kind those of both.
    void showKind(std::optional<RuleKind> kind);
    /// Marks the rules at these positions in the document, until people, rules or options change.
    void markClash(const std::vector<int>& rulePositions);

private:
    QWidget* makeBoxes(RuleBox::Scope scope, QLabel* heading);
    RuleBox* makeBox(RuleKind kind, RuleBox::Scope scope);
    void showScopes();
    QLayout* makePicker();
    const NameIndex& names();
    void follow(Changes changes);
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
    RuleBox* m_pickedFor = nullptr;
    QLabel* m_hiddenHint;
    Banner* m_banner;
    QTimer m_typingPause;
};

} // namespace fairteams
