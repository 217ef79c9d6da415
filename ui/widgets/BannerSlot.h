#pragma once

#include <QSet>
#include <QWidget>

class QToolButton;

namespace fairteams {

class Banner;

/// The one place for the window's banners. It floats over the foot of an area, so a message moves nothing, and shows
/// one at a time: errors first, then warnings, then in the order in which the banners were added. A button leads to the
/// others.
class BannerSlot : public QWidget
{
    Q_OBJECT

public:
    explicit BannerSlot(QWidget* window);

    /// The height that a message of one or two lines covers.
    static int usualHeight(const QWidget& like);
    static int heightWithButton(const QWidget& like);

    /// One that answers a button above the area shows its errors at the top.
    void add(Banner* banner, Qt::Edge edge = Qt::BottomEdge);
    void floatOver(QWidget* area);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose();
    void place();

    std::vector<Banner*> m_banners;
    QSet<const Banner*> m_atTop;
    const Banner* m_shown = nullptr;
    QToolButton* m_next;
    QWidget* m_area = nullptr;
    int m_skipped = 0;
};

} // namespace fairteams
