#pragma once

#include "core/view/HandoutGames.h"
#include <QWidget>

namespace fairteams {

/// Teams on their colours, side by side.
class SideBadge : public QWidget
{
public:
    explicit SideBadge(QWidget* parent = nullptr);

    void setSides(const std::vector<HandoutSide>& sides);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<HandoutSide> m_sides;
};

} // namespace fairteams
