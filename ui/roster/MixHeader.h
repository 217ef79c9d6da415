#pragma once

#include <QHeaderView>

namespace fairteams {

/// A table header with a tick box before the title of each column that has a check state.
class MixHeader : public QHeaderView
{
public:
    static constexpr int tickWidth = 24;

    explicit MixHeader(QWidget* parent);

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QVariant mixState(int section) const;
};

} // namespace fairteams
