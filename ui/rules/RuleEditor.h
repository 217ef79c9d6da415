#pragma once

#include "core/view/GoalChips.h"
#include "ui/document/Document.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace fairteams {

class PlacesGrid;
class RulesPanel;
class WishBox;

/// The one editor for a chip: how it stands, what can be typed for it, and what can be done with it.
class RuleEditor : public QWidget
{
    Q_OBJECT

public:
    explicit RuleEditor(Document* document, QWidget* parent = nullptr);

    void open(const GoalChip& chip);
    /// The chip that is open has changed.
    void follow(const GoalChip& chip);
    /// Shows the boxes of the rules at these positions and marks them, with the offer to make one bend.
    void showClash(const std::vector<int>& rules);
    const GoalChip& chip() const { return m_chip; }

signals:
    void finished();
    void bendWanted(const fairteams::Rule& rule);
    void chosen(const fairteams::RuleEdit& edit);

private:
    Document* m_document;
    GoalChip m_chip;
    std::optional<Rule> m_toBend;
    QLabel* m_explanation;
    RulesPanel* m_groups;
    WishBox* m_wishes;
    PlacesGrid* m_places;
    QPushButton* m_offer;
    QPushButton* m_promote;
    QPushButton* m_remove;
};

} // namespace fairteams
