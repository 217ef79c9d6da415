#include "ui/widgets/Look.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPainter>
#include <QTextDocument>
#include <algorithm>

namespace fairteams {

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor accentColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0x7db2ff) : QColor(0x1d5fc4);
}

QColor errorColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xff8a80) : QColor(0xbb2424);
}

QColor warningColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xf2c14e) : QColor(0x8a5a00);
}

QColor successColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0x6fd39b) : QColor(0x1a7a48);
}

QColor mutedColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.33);
}

QColor lineColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.18);
}

void paintShadow(QPainter& painter, const QRect& panel)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 7));
    for (int spread = 1; spread < shadowWidth - 1; ++spread)
        painter.drawRoundedRect(panel.translated(0, 2).marginsAdded(QMargins() + spread), 8 + spread, 8 + spread);
}

void paintFittedText(QPainter& painter, const QRect& area, const QString& name)
{
    constexpr int flags = Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter;
    const QString shortened = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, area.width());
    if (shortened != name) {
        const QFont small =
            scaledFont(painter.font(), std::min(0.8, 0.5 * (area.height() + 3) / painter.fontMetrics().height()));
        const QRect needed = QFontMetrics(small).boundingRect(area, flags | Qt::TextWordWrap, name);
        if (needed.width() <= area.width() && needed.height() <= area.height() + 4) {
            painter.setFont(small);
            painter.drawText(area, flags | Qt::TextWordWrap | Qt::TextDontClip, name);
            return;
        }
    }
    painter.drawText(area, flags, shortened);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString withoutShortcut(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void setButtonRole(QAbstractButton* button, ButtonRole role)
{
    QPalette palette;
    if (role != ButtonRole::Plain) {
        const bool isMain = role == ButtonRole::Main;
        for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
            palette.setColor(group, QPalette::Button, isMain ? palette.color(QPalette::Highlight) : QColor(0xbb2424));
            palette.setColor(group, QPalette::ButtonText,
                             isMain ? palette.color(QPalette::HighlightedText) : QColor(Qt::white));
        }
    }
    button->setPalette(palette);
}

} // namespace fairteams
