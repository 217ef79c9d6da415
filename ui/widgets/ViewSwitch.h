#pragma once

#include <QTabBar>

namespace fairteams {

/// A tab bar that looks like a row of joined buttons.
class ViewSwitch : public QTabBar
{
public:
    explicit ViewSwitch(QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fairteams
