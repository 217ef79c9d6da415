#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QTabBar;

namespace fairteams {

enum class PlanView { Cards, ByPerson, Meetings, Fixtures };

/// Chooses the round and the view of a plan, and says how many pairs meet again. Hidden while there is one round.
class RoundBar : public QWidget
{
    Q_OBJECT

public:
    /// While the bar is hidden, the switch to the games stands at the end of the heading.
    RoundBar(Document* document, QBoxLayout* heading, QWidget* parent = nullptr);

    /// Catches up with the document, without a signal.
    void refresh();
    void setQuality(const QString& text);
    void showFirstUnplayed();
    void showView(PlanView view);
    void step(int rounds);

    int round() const;
    PlanView view() const;

signals:
    void choiceChanged();

private:
    void offer(PlanView view, bool offered);

    Document* m_document;
    QBoxLayout* m_heading;
    QLabel* m_quality;
    QTabBar* m_views;
    QTabBar* m_rounds;
    QCheckBox* m_played;
};

} // namespace fairteams
