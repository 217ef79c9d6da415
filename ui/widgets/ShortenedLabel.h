#pragma once

#include <QLabel>

namespace fairteams {

/// A plain label of one line that gives way to its neighbours. Its tooltip then has the whole text.
class ShortenedLabel : public QLabel
{
public:
    ShortenedLabel();

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fairteams
