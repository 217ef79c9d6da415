#include "ui/widgets/Icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace fairteams {

namespace {

/// Builds an outline on a grid of 24 by 24.
struct Outline {
    QPainterPath path;

    Outline& line(const QList<QPointF>& points)
    {
        path.addPolygon(QPolygonF(points));
        return *this;
    }
    Outline& box(const QRectF& rectangle)
    {
        path.addRoundedRect(rectangle, 1.5, 1.5);
        return *this;
    }
    Outline& arc(const QRectF& rectangle, double from = 0, double sweep = 360)
    {
        path.arcMoveTo(rectangle, from);
        path.arcTo(rectangle, from, sweep);
        return *this;
    }
};

Outline outlineOf(Glyph glyph)
{
    Outline o;
    switch (glyph) {
    case Glyph::Undo:
        return o.line({{8, 5}, {4, 9}, {8, 13}})
            .line({{4, 9}, {15, 9}})
            .arc({10, 9, 10, 10}, 90, -180)
            .line({{15, 19}, {9, 19}});
    case Glyph::Redo:
        return o.line({{16, 5}, {20, 9}, {16, 13}})
            .line({{20, 9}, {9, 9}})
            .arc({4, 9, 10, 10}, 90, 180)
            .line({{9, 19}, {15, 19}});
    case Glyph::Hide:
        return o.arc({1, 6, 22, 22}, 27, 126)
            .arc({1, -4, 22, 22}, 207, 126)
            .arc({9.5, 9.5, 5, 5})
            .line({{4, 20}, {20, 4}});
    case Glyph::Present:
        return o.box({3, 4, 18, 12}).line({{12, 16}, {12, 20}}).line({{8, 20}, {16, 20}});
    case Glyph::Print:
        return o.line({{7, 8}, {7, 3}, {17, 3}, {17, 8}})
            .line({{7, 17}, {3, 17}, {3, 8}, {21, 8}, {21, 17}, {17, 17}})
            .box({7, 13, 10, 8});
    case Glyph::Copy:
        return o.box({9, 9, 11, 12}).line({{5, 15}, {4, 15}, {4, 3}, {15, 3}, {15, 5}});
    case Glyph::Export:
        return o.line({{4, 15}, {4, 20}, {20, 20}, {20, 15}})
            .line({{12, 15}, {12, 4}})
            .line({{8, 8}, {12, 4}, {16, 8}});
    case Glyph::Save:
        return o.line({{4, 4}, {16, 4}, {20, 8}, {20, 20}, {4, 20}, {4, 4}})
            .line({{8, 20}, {8, 13}, {16, 13}, {16, 20}})
            .line({{8, 8}, {13, 8}});
    case Glyph::Shuffle:
        return o.line({{3, 7}, {7, 7}, {14, 17}, {21, 17}})
            .line({{3, 17}, {7, 17}, {14, 7}, {21, 7}})
            .line({{18, 4}, {21, 7}, {18, 10}})
            .line({{18, 14}, {21, 17}, {18, 20}});
    case Glyph::Left:
        return o.line({{11, 6}, {5, 12}, {11, 18}}).line({{5, 12}, {19, 12}});
    case Glyph::Right:
        return o.line({{13, 6}, {19, 12}, {13, 18}}).line({{5, 12}, {19, 12}});
    case Glyph::Down:
        return o.line({{6, 9}, {12, 15}, {18, 9}});
    case Glyph::Lock:
        return o.box({5, 11, 14, 10})
            .line({{8, 11}, {8, 7}})
            .arc({8, 3, 8, 8}, 180, -180)
            .line({{16, 7}, {16, 11}})
            .line({{12, 15}, {12, 17}});
    case Glyph::Unlock:
        return o.box({3, 11, 14, 10}).line({{13, 11}, {13, 7}}).arc({13, 3, 8, 8}, 180, -190);
    case Glyph::Star:
        return o.line({{12, 4},
                       {14.3, 9.5},
                       {20, 10},
                       {15.7, 14},
                       {17, 19.6},
                       {12, 16.6},
                       {7, 19.6},
                       {8.3, 14},
                       {4, 10},
                       {9.7, 9.5},
                       {12, 4}});
    case Glyph::Warning:
        return o.line({{12, 3}, {22, 20}, {2, 20}, {12, 3}}).line({{12, 9}, {12, 13.5}}).line({{12, 16.8}, {12, 17}});
    case Glyph::Close:
        return o.line({{6, 6}, {18, 18}}).line({{18, 6}, {6, 18}});
    case Glyph::Plus:
        return o.line({{12, 5}, {12, 19}}).line({{5, 12}, {19, 12}});
    case Glyph::Minus:
        return o.line({{5, 12}, {19, 12}});
    case Glyph::Check:
        return o.line({{4, 12}, {10, 18}, {20, 6}});
    case Glyph::Search:
        return o.arc({4, 4, 12, 12}).line({{15, 15}, {20, 20}});
    case Glyph::History:
        return o.arc({3, 3, 18, 18}).line({{12, 7}, {12, 12}, {16, 14}});
    case Glyph::Swap:
        return o.line({{4, 8}, {20, 8}})
            .line({{16, 4}, {20, 8}, {16, 12}})
            .line({{4, 16}, {20, 16}})
            .line({{8, 12}, {4, 16}, {8, 20}});
    case Glyph::Target:
        return o.arc({3, 3, 18, 18}).arc({8.5, 8.5, 7, 7});
    case Glyph::Sliders:
        return o.line({{3, 7}, {12, 7}})
            .arc({12, 4, 6, 6})
            .line({{18, 7}, {21, 7}})
            .line({{3, 17}, {6, 17}})
            .arc({6, 14, 6, 6})
            .line({{12, 17}, {21, 17}});
    case Glyph::Pencil:
        return o.line({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}).line({{13.5, 6.5}, {17.5, 10.5}});
    case Glyph::More:
        return o.arc({4.2, 11.2, 1.6, 1.6}).arc({11.2, 11.2, 1.6, 1.6}).arc({18.2, 11.2, 1.6, 1.6});
    case Glyph::Calendar:
        return o.box({4, 5, 16, 15}).line({{4, 10}, {20, 10}}).line({{8, 3}, {8, 7}}).line({{16, 3}, {16, 7}});
    case Glyph::Info:
        return o.arc({3, 3, 18, 18}).line({{12, 11}, {12, 16.5}}).line({{12, 7.6}, {12, 7.8}});
    case Glyph::Group:
        return o.arc({5.5, 4, 7, 7})
            .arc({2, 14, 14, 13}, 0, 180)
            .arc({12, 4.5, 6, 6}, 90, -180)
            .arc({12, 14.5, 10, 12}, 0, 75);
    }
    return o;
}

class GlyphEngine : public QIconEngine
{
public:
    explicit GlyphEngine(Glyph glyph)
        : m_glyph(glyph)
    {
    }

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const int side = qMin(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        paintGlyph(*painter, m_glyph, square, QGuiApplication::palette().color(group, QPalette::WindowText));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
};

} // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 24, square.height() / 24);
    painter.setPen(QPen(colour, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(glyph == Glyph::Star ? QBrush(colour) : QBrush());
    painter.drawPath(outlineOf(glyph).path);
    painter.restore();
}

QIcon icon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace fairteams
