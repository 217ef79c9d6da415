#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTabBar;

namespace fairteams {

enum class PlanView { Cards, ByPerson, Meetings };

/// Chooses the round and the view of a plan, and says how many pairs meet again. Hidden while there is one round.
class RoundBar : public QWidget
{
    Q_OBJECT

public:
    explicit RoundBar(Document* document, QWidget* parent = nullptr);

    /// Catches up with the document, without a signal.
    void refresh();
    void setQuality(const QString& text);
    void showFirstUnplayed();
    void step(int rounds);

    int round() const;
    PlanView view() const;

signals:
    void choiceChanged();

private:
    Document* m_document;
    QLabel* m_quality;
    QTabBar* m_views;
    QTabBar* m_rounds;
    QCheckBox* m_played;
};

} // namespace fairteams
