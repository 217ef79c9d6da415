#pragma once

#include "core/plan/meetings/Repeats.h"

#include <QWidget>

class QListWidget;

namespace fairteams {

class HeatMap;

/// Who meets whom in a plan: the heat map, and beside it the pairs who meet again.
class MeetingsPage : public QWidget
{
    Q_OBJECT

public:
    explicit MeetingsPage(QWidget* parent = nullptr);

    void showPlan(const Roster& roster, const Plan& plan, const Repeats& repeats);

private:
    HeatMap* m_heatMap;
    QListWidget* m_pairs;
};

} // namespace fairteams
