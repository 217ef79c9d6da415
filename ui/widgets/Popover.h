#pragma once

#include <QWidget>

namespace fairteams {

/// A small panel that floats below a button, inside the window. Unlike a popup it takes no click away: one outside it
/// closes it and still does what it would do. Escape closes it too, and so does the focus leaving it.
class Popover : public QWidget
{
    Q_OBJECT

public:
    /// `width` is in lines of text.
    Popover(QWidget* content, int width, QWidget* parent);

    void openAt(QWidget* anchor);
    /// Closes it if it is open at this anchor.
    void toggleAt(QWidget* anchor);

signals:
    void closed();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
    bool isOutside(const QWidget* widget) const;

    QWidget* m_anchor = nullptr;
    int m_width;
};

} // namespace fairteams
