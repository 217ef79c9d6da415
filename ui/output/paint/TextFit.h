#pragma once

#include <QColor>
#include <QHash>
#include <QRectF>

class QPainter;

namespace fairteams {

// In ems.
constexpr double linePitch = 1.2;
constexpr double hangingIndent = 0.8;

struct Lettering {
    double size = 0; ///< The em, in the painter's units.
    QColor colour = {};
    bool bold = false;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool hanging = false; ///< Lines after the first are indented.
};

/// The width of the text on one line, in ems. It is the same on screen and paper, at any size.
double textWidth(const QString& text, bool bold = false);

/// Remembers widths, as the same names come up in every round.
class TextWidths
{
public:
    double of(const QString& text, bool bold = false);

private:
    QHash<std::pair<QString, bool>, double> m_known;
};

/// Paints plain text in the vertical middle of a box. What does not fit shrinks or wraps; nothing is ever cut.
/// Returns the width used.
double paintText(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering);

/// How paintText sets a text.
struct TextSetting {
    double size = 0;
    int lines = 0;
    double height = 0;
};

TextSetting settingOf(const QString& text, const QSizeF& box, const Lettering& lettering);

/// The height of a list's row that holds one line, in ems.
constexpr double plainRowHeight = 1.36;

/// The height to give a text of this width in a list of that width, all in ems, so that it stays readable.
double rowHeightFor(double width, double room);

/// The width that a list should offer: enough for all texts but the few that are far longer than the rest.
double usualWidth(std::vector<double> widths);

} // namespace fairteams
