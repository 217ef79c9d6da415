#include "ui/window/Theme.h"

#include "ui/widgets/Look.h"
#include "ui/window/FlatStyle.h"
#include "ui/window/SystemLook.h"

#include <QApplication>
#include <QToolTip>

namespace fairteams {

namespace {

QPalette themePalette(bool dark)
{
    const QColor window(dark ? 0x202328 : 0xf4f5f7);
    const QColor base(dark ? 0x2a2e35 : 0xffffff);
    const QColor text(dark ? 0xe9ebef : 0x1c2128);
    QPalette palette(dark ? QColor(0x363b44) : base, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.58));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04));
    palette.setColor(QPalette::PlaceholderText, mutedColour(palette));
    palette.setColor(QPalette::Highlight, QColor(0x1d5fc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accentColour(palette));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const QPalette system = [] {
        QPalette own = QApplication::palette();
        QApplication::setStyle(new FlatStyle);
        // Only colours that are marked as set replace those of the style.
        own.setResolveMask(~QPalette::ResolveMask{0});
        return own;
    }();
    const bool dark = theme == Theme::System ? isDark(system) : theme == Theme::Dark;
    const QPalette palette = theme == Theme::System && wantsHighContrast() ? system : themePalette(dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace fairteams
