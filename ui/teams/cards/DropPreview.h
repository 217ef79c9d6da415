#pragma once

#include "core/view/DropText.h"

#include <QWidget>

class QLabel;

namespace fairteams {

/// Floats at the foot of a card during a drag, and says what the drop would do. The drag goes through it.
class DropPreview : public QWidget
{
public:
    explicit DropPreview(QWidget* board);

    /// Below the card, or where the window ends there, above it.
    void showBeside(const QWidget& card, const DropText& preview);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_action;
    QLabel* m_figures;
    QLabel* m_warnings;
};

} // namespace fairteams
