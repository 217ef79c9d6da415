#pragma once

#include <QHash>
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

    /// The edge is that of its cause. At the top, which is for errors, it answers a button above the area. On the left
    /// it stands at the foot of the side pane, if it fits there, and on the right in the tool bar.
    void add(Banner* banner, Qt::Edge edge = Qt::BottomEdge);
    void floatOver(QWidget* area);
    void setSidePane(QWidget* pane);
    void setToolBarGap(QWidget* gap);

signals:
    /// So much of the side pane's foot is to be kept free.
    void sideCovered(int height);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose();
    void place();
    bool placeInToolBar();
    void raiseBelowEditor();

    std::vector<Banner*> m_banners;
    QHash<const Banner*, Qt::Edge> m_edges;
    const Banner* m_shown = nullptr;
    QToolButton* m_next;
    QWidget* m_area = nullptr;
    QWidget* m_side = nullptr;
    QWidget* m_gap = nullptr;
    int m_skipped = 0;
};

} // namespace fairteams
