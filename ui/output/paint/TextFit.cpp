#include "ui/output/paint/TextFit.h"

#include "ui/output/paint/Pagination.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace fairteams {

namespace {

/// Text is shaped at this size and scaled by the painter, so preview, printer and PDF break lines alike.
constexpr int shapedSize = 100;
constexpr double baselineInLine = 0.96;
/// A text shrinks this far before its row grows.
constexpr double mildShrink = 0.8;

QFont shapingFont(bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(shapedSize);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any letter spacing turns ligatures off, which would hide "Sofia" from a search in the PDF.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 32);
    return font;
}

/// A text broken into lines for a box.
class FittedText
{
public:
    FittedText(const QString& text, const QSizeF& box, const Lettering& lettering)
        : m_layout(text, shapingFont(lettering.bold))
        , m_box(box)
        , m_indent(lettering.hanging ? hangingIndent * shapedSize : 0)
    {
        const double largest = std::min(lettering.size, box.height() / linePitch);
        m_layout.setCacheEnabled(true);
        const double betweenWords = largestFit(QTextOption::WordWrap, largest);
        const bool cramped = betweenWords < 0.6 * largest;
        const double anywhere = cramped ? largestFit(QTextOption::WrapAtWordBoundaryOrAnywhere, largest) : 0;
        if (anywhere > 1.2 * betweenWords)
            breakLines(QTextOption::WrapAtWordBoundaryOrAnywhere, anywhere);
        else if (betweenWords < largest)
            breakLines(QTextOption::WordWrap, betweenWords);
    }

    double width() const { return m_widest * m_size / shapedSize; }
    TextSetting setting() const { return {m_size, m_layout.lineCount(), height()}; }

    void paint(QPainter& painter, Qt::Alignment alignment) const
    {
        const double scale = m_size / shapedSize;
        painter.translate(0, (m_box.height() - height()) / 2);
        painter.scale(scale, scale);
        const double share = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
        for (int index = 0; index < m_layout.lineCount(); ++index) {
            const QTextLine line = m_layout.lineAt(index);
            const double left = (m_box.width() / scale - line.naturalTextWidth()) * share + indentOf(line);
            // The baseline is ours, so that a fallback font with tall letters does not push its name out of line.
            const double baseline = (index * linePitch + baselineInLine) * shapedSize;
            line.draw(&painter, {left - line.naturalTextRect().left(), baseline - line.ascent()});
        }
    }

private:
    double height() const { return m_layout.lineCount() * linePitch * m_size; }
    double indentOf(const QTextLine& line) const { return line.lineNumber() > 0 ? m_indent : 0; }

    double largestFit(QTextOption::WrapMode mode, double largest)
    {
        return largestWhere(largest / 500, largest, [&](double size) {
            breakLines(mode, size);
            return width() <= m_box.width() * 1.001 && height() <= m_box.height() * 1.001;
        });
    }

    void breakLines(QTextOption::WrapMode mode, double size)
    {
        QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
        option.setWrapMode(mode);
        option.setUseDesignMetrics(true);
        m_layout.setTextOption(option);
        m_size = size;
        m_widest = 0;
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
            line.setLineWidth(m_box.width() / size * shapedSize - indentOf(line));
            m_widest = std::max(m_widest, line.naturalTextWidth() + indentOf(line));
        }
        m_layout.endLayout();
    }

    QTextLayout m_layout;
    QSizeF m_box;
    double m_indent;
    double m_size = 0;
    double m_widest = 0;
};

} // namespace

double textWidth(const QString& text, bool bold)
{
    // The margin covers rounding, so that a box made for a text never wraps it.
    return text.isEmpty() ? 0 : QFontMetricsF(shapingFont(bold)).horizontalAdvance(text) / shapedSize + 0.08;
}

double TextWidths::of(const QString& text, bool bold)
{
    double& width = m_known[{text, bold}];
    if (width == 0)
        width = textWidth(text, bold);
    return width;
}

double paintText(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering)
{
    if (text.isEmpty() || box.isEmpty())
        return 0;
    const FittedText fitted(text, box.size(), lettering);
    painter.save();
    painter.setPen(lettering.colour);
    painter.translate(box.topLeft());
    fitted.paint(painter, lettering.alignment);
    painter.restore();
    return fitted.width();
}

TextSetting settingOf(const QString& text, const QSizeF& box, const Lettering& lettering)
{
    return text.isEmpty() || box.isEmpty() ? TextSetting{lettering.size} : FittedText(text, box, lettering).setting();
}

double rowHeightFor(double width, double room)
{
    constexpr double mostLines = 5;
    constexpr double raggedEnds = 1.2;
    if (width * mildShrink <= room)
        return plainRowHeight;
    const double lines = std::min(std::ceil(width * mildShrink * raggedEnds / room), mostLines);
    return lines * linePitch * mildShrink + 0.3;
}

double usualWidth(std::vector<double> widths)
{
    constexpr double narrowest = 2.5;
    constexpr double widest = 14;
    if (widths.empty())
        return narrowest;
    std::ranges::sort(widths);
    const double most = widths[(widths.size() - 1) * 4 / 5];
    const double longestUsual = *std::prev(std::ranges::upper_bound(widths, most * 1.35));
    return std::clamp(longestUsual, narrowest, widest);
}

} // namespace fairteams
