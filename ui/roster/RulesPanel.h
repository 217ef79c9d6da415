#pragma once

#include "core/read/rules/NameIndex.h"
#include "ui/document/Document.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace fairteams {

class Banner;
class RuleBox;

/// The keep-together and keep-apart boxes, and a line for those who are locked in a team. While ratings are hidden it
/// tells nothing about the rules, not even whether there are any.
class RulesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPanel(Document* document, QWidget* parent = nullptr);

    /// Marks the rules at these positions in the document, until people, rules or options change.
    void markClash(const std::vector<int>& rulePositions);

private:
    void addBox(int row, RuleBox* box, const char* name, const QString& title);
    QWidget* makePinRow();
    const NameIndex& names();
    void follow(Changes changes);
    void showPins(const std::vector<int>& clash);
    void showMessages();
    bool showFirstDoubt();
    void showSleepers();
    void settle(int rule, int member, PersonId id);

    Document* m_document;
    std::optional<NameIndex> m_names; ///< Built when first needed after the roster changed.
    QWidget* m_content;
    RuleBox* m_together;
    RuleBox* m_apart;
    QLabel* m_pins;
    QLabel* m_hiddenHint;
    Banner* m_banner;
    QTimer m_typingPause;
};

} // namespace fairteams
