#pragma once

#include "core/objective/Judge.h"
#include "core/view/GoalChips.h"
#include "ui/document/Document.h"
#include <QWidget>

class QMenu;

namespace fairteams {

class Chip;
class Popover;
class RuleEditor;

/// A chip for all that steers the draw, and "+ Rule". Each opens the rule editor.
class ChipBar : public QWidget
{
    Q_OBJECT

public:
    explicit ChipBar(Document* document, QWidget* parent = nullptr);

    /// `verdict` is that of the round on screen, as far as it may be shown; null before the first draw. With
    /// `searched`, the teams are as a draw left them.
    void showStandings(int round, const Verdict* verdict, bool searched = false);
    /// Opens the groups, and marks those that a refused draw names.
    void pointOut(const Problem& problem);

signals:
    /// The people whom the open chip is about; nobody once it is closed.
    void pointedAt(const fairteams::People& people);
    void bendWanted(const fairteams::Rule& rule);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(bool mayChangeHeight);
    Chip* chipAt(int position);
    void openChip(int position);
    void openTyped(ChipEditor editor, RuleKind rules = RuleKind::Together);
    GoalChip typedChip(ChipEditor editor, RuleKind rules) const;
    void followOpenChip();
    void offerRules();
    void addOffer(QMenu& menu, const QString& text, const RuleEdit& edit);
    void apply(const RuleEdit& edit);

    Document* m_document;
    std::vector<GoalChip> m_contents;
    int m_openAt = 0;
    int m_lines = 1;
    std::vector<Chip*> m_chips; ///< Those past the contents are hidden.
    Chip* m_add;
    RuleEditor* m_editor;
    Popover* m_popover;
};

} // namespace fairteams
