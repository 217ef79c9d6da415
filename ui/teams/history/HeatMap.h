#pragma once

#include "core/model/ActivityView.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace fairteams {

class HeatMapGrid;
class HeatMapModel;

/// Who has been in a team with whom, and how often. It shows no rating and no rule.
class HeatMap : public QWidget
{
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    /// Counts everyone in the splits who is on the roster, absent or not.
    void setSplits(const Roster& roster, const std::vector<Split>& splits);
    /// The plan as it is attended.
    void setPlan(const Roster& roster, const Plan& plan);
    void setHistory(const Roster& roster, const History& history);

private:
    void findName(const QString& text);
    void describeCurrent();

    HeatMapModel* m_model;
    QLineEdit* m_find;
    HeatMapGrid* m_grid;
    QLabel* m_summary;
};

} // namespace fairteams
