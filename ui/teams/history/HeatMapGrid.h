#pragma once

#include <QTableView>

namespace fairteams {

class HeatMapModel;

/// Paints a square table of counts as shaded cells, as large as fits, with upright names above the columns.
class HeatMapGrid : public QTableView
{
    Q_OBJECT

public:
    explicit HeatMapGrid(HeatMapModel* counts, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();
};

} // namespace fairteams
