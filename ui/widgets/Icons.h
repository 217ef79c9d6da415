#pragma once

#include <QIcon>

namespace fairteams {

enum class Glyph {
    Undo,
    Redo,
    Hide,
    Present,
    Print,
    Copy,
    Export,
    Save,
    Shuffle,
    Left,
    Right,
    Down,
    Lock,
    Unlock,
    Star,
    Warning,
    Close,
    Plus,
    Minus,
    Check,
    Search,
    History,
    Swap,
    Group,
    Target,
    Info,
    Sliders,
    Pencil,
    Calendar,
    More,
};

/// Paints a glyph into a square.
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& colour);

/// An icon that is painted at the size and in the palette of the moment, so it stays crisp and follows the theme.
QIcon icon(Glyph glyph);

} // namespace fairteams
