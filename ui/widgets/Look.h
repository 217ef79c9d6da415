#pragma once

#include "ui/widgets/Icons.h"

#include <QFont>
#include <QPalette>

class QAbstractButton;
class QLabel;
class QPainter;
class QRect;

namespace fairteams {

/// `from`, moved towards `to` by a share from 0 to 1.
QColor blend(const QColor& from, const QColor& to, double share);

bool isDark(const QPalette& palette);

// These read well as text on the palette's Base and Window.
QColor accentColour(const QPalette& palette);
QColor errorColour(const QPalette& palette);
QColor warningColour(const QPalette& palette);
QColor successColour(const QPalette& palette);
QColor mutedColour(const QPalette& palette);

/// For hairlines around cards and fields.
QColor lineColour(const QPalette& palette);

/// The one scale of spacing, in pixels.
namespace spacing {
constexpr int tight = 2;
constexpr int close = 6;
constexpr int wide = 12;
constexpr int page = 18;
} // namespace spacing

/// The one scale of type, as factors for scaledFont(). Names on cards, wall and paper grow with their room instead.
namespace typeSize {
constexpr double note = 0.88;
constexpr double lead = 1.1;
constexpr double title = 1.5;
} // namespace typeSize

/// Of the − and the + at the ends of a spin box that has those symbols.
constexpr int stepButtonWidth = 28;

/// The least for a row that a finger can hit.
constexpr int fingerRowHeight = 24;

constexpr int shadowWidth = 8;

/// Paints a soft shadow around a panel that floats.
void paintShadow(QPainter& painter, const QRect& panel);

/// Paints text from the left. If it is too long it takes two smaller lines if they hold it, and else is shortened.
void paintFittedText(QPainter& painter, const QRect& area, const QString& name);

enum class ButtonRole { Plain, Main, Destructive };

/// The main button is filled with blue, and one that loses something with red.
void setButtonRole(QAbstractButton* button, ButtonRole role);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// A label that never reads its text as HTML.
QLabel* plainLabel(const QString& text = {});

/// A plain label in the muted colour that wraps, for hints.
QLabel* hintLabel(const QString& text = {});

/// Users' text made safe for a button, tab or menu, where & would mark a shortcut.
QString withoutShortcut(QString text);

/// Users' text made safe for a tooltip, which guesses whether it is HTML.
QString plainToolTip(const QString& text);

} // namespace fairteams
