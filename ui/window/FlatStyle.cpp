#include "ui/window/FlatStyle.h"

#include "ui/widgets/Look.h"
#include "ui/widgets/Tick.h"

#include "ui/widgets/Icons.h"
#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>

namespace fairteams {

namespace {

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintRounded(QPainter& painter, const QRectF& area, const QPen& pen, const QColor& fill)
{
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 5, 5);
    painter.restore();
}

void paintButtonFace(QPainter& painter, const QStyleOption& option, bool raised)
{
    const QPalette& palette = option.palette;
    const QColor accent = accentColour(palette);
    const bool on = option.state.testFlag(QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    double shade = 0;
    if (option.state.testFlag(QStyle::State_Sunken))
        shade = 0.13;
    else if (hovered)
        shade = 0.07;
    const QColor face = palette.color(raised ? QPalette::Button : QPalette::Window);
    QPen edge(on ? accent : blend(face, palette.color(QPalette::WindowText), 0.25));
    if (hasKeyboardFocus(option))
        edge = QPen(palette.color(QPalette::WindowText), 2);
    else if (!raised && !on)
        edge = Qt::NoPen;
    paintRounded(painter, option.rect, edge,
                 blend(on ? blend(face, accent, 0.16) : face, palette.color(QPalette::ButtonText), shade));
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    painter.save();
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    paintTickBox(painter, option.rect, option.state.testFlag(QStyle::State_On), option.palette);
    painter.restore();
}

void paintRadioButton(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    const bool on = option.state.testFlag(QStyle::State_On);
    const double thickness = on ? 4 : 1;
    const double radius = (qMin(option.rect.width(), option.rect.height()) - thickness) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    painter.setPen(QPen(on ? accentColour(palette) : mutedColour(palette), thickness));
    painter.setBrush(palette.base());
    painter.drawEllipse(QRectF(option.rect).center(), radius, radius);
    painter.restore();
}

void paintFieldFrame(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    const QColor edge = blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.25);
    paintRounded(painter, option.rect,
                 option.state.testFlag(QStyle::State_HasFocus) ? QPen(accentColour(palette), 1.5) : QPen(edge),
                 Qt::transparent);
}

void paintTabShape(QPainter& painter, const QStyleOption& option)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const int thickness = selected ? 3 : 1;
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - thickness, 0, 0),
                     selected ? accentColour(option.palette) : lineColour(option.palette));
}

const QStyleOptionSpinBox* asStepper(const QStyleOptionComplex* option)
{
    const auto* box = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    return box != nullptr && box->buttonSymbols == QAbstractSpinBox::PlusMinus ? box : nullptr;
}

QRect partOfStepper(const QRect& whole, QStyle::SubControl part)
{
    if (part == QStyle::SC_SpinBoxDown)
        return whole.adjusted(0, 0, stepButtonWidth - whole.width(), 0);
    if (part == QStyle::SC_SpinBoxUp)
        return whole.adjusted(whole.width() - stepButtonWidth, 0, 0, 0);
    return part == QStyle::SC_SpinBoxEditField ? whole.adjusted(stepButtonWidth, 2, -stepButtonWidth, -2) : whole;
}

void paintStepper(QPainter& painter, const QStyleOptionSpinBox& box)
{
    paintRounded(painter, box.rect, QPen(Qt::NoPen), box.palette.color(QPalette::Base));
    for (const bool up : {false, true}) {
        const QStyle::SubControl part = up ? QStyle::SC_SpinBoxUp : QStyle::SC_SpinBoxDown;
        const QRect area = partOfStepper(box.rect, part);
        const bool works =
            box.stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled : QAbstractSpinBox::StepDownEnabled);
        const double shade = works && box.activeSubControls == part ? 0.14 : 0.05;
        paintRounded(painter, area, QPen(Qt::NoPen),
                     blend(box.palette.color(QPalette::Base), box.palette.color(QPalette::Text), shade));
        paintGlyph(painter, up ? Glyph::Plus : Glyph::Minus,
                   QRectF(QRectF(area).center() - QPointF(7, 7), QSizeF(14, 14)),
                   box.palette.color(works ? QPalette::Active : QPalette::Disabled, QPalette::Text));
    }
    paintFieldFrame(painter, box);
}

/// Icons have the colour of text, which would be lost on the full highlight.
QStyleOptionMenuItem withSoftHighlight(QStyleOptionMenuItem item)
{
    item.palette.setColor(QPalette::Highlight,
                          blend(item.palette.color(QPalette::Base), accentColour(item.palette), 0.25));
    item.palette.setColor(QPalette::HighlightedText, item.palette.color(QPalette::Text));
    return item;
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

/// The button that accepts a dialog is its main one.
void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    auto* button = qobject_cast<QAbstractButton*>(widget);
    const auto* box = qobject_cast<QDialogButtonBox*>(widget->parentWidget());
    if (button == nullptr || box == nullptr || widget->window()->inherits("QMessageBox"))
        return;
    const auto accepts = [box](QAbstractButton* each) { return box->buttonRole(each) == QDialogButtonBox::AcceptRole; };
    const QList<QAbstractButton*> buttons = box->buttons();
    if (const auto first = std::ranges::find_if(buttons, accepts); first != buttons.end() && *first == button)
        setButtonRole(button, ButtonRole::Main);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const bool flat = option->state.testFlag(State_AutoRaise);
    if (element == PE_PanelButtonCommand || (element == PE_PanelButtonTool && !flat))
        paintButtonFace(*painter, *option, true);
    else if (element == PE_PanelButtonTool)
        paintButtonFace(*painter, *option, false);
    else if (element == PE_IndicatorCheckBox)
        paintCheckBox(*painter, *option);
    else if (element == PE_IndicatorRadioButton)
        paintRadioButton(*painter, *option);
    else if (element == PE_PanelScrollAreaCorner)
        painter->fillRect(option->rect, option->palette.window());
    else if (element == PE_FrameLineEdit)
        paintFieldFrame(*painter, *option);
    else if (element == PE_IndicatorToolBarSeparator)
        painter->fillRect(QRect(option->rect.center().x(), option->rect.top() + 6, 1, option->rect.height() - 12),
                          lineColour(option->palette));
    else if (element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange) &&
             (widget == nullptr || !widget->inherits("QPushButton")))
        paintRounded(*painter, option->rect, QPen(accentColour(option->palette), 1.5), Qt::transparent);
    else if (element != PE_FrameFocusRect && element != PE_FrameTabWidget)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_ToolBar)
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), lineColour(option->palette));
    else if (element == CE_Splitter)
        painter->fillRect(QRect(option->rect.center().x(), 0, 1, option->rect.height()), lineColour(option->palette));
    else if (element == CE_TabBarTabShape)
        paintTabShape(*painter, *option);
    else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
             item != nullptr && element == CE_MenuItem) {
        const QStyleOptionMenuItem soft = withSoftHighlight(*item);
        QProxyStyle::drawControl(element, &soft, painter, widget);
    } else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        button != nullptr && button->features == QStyleOptionToolButton::HasMenu) {
        // Without the stray arrow in its corner.
        QStyleOptionToolButton plain = *button;
        plain.features = {};
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        return;
    }
    if (const QStyleOptionSpinBox* stepper = asStepper(option)) {
        paintStepper(*painter, *stepper);
        return;
    }
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QColor track = option->palette.color(QPalette::Window);
    const QRect thumb = subControlRect(control, option, SC_ScrollBarSlider, widget);
    painter->fillRect(option->rect, track);
    paintRounded(
        *painter, thumb.adjusted(2, 2, -2, -2), QPen(Qt::NoPen),
        blend(track, option->palette.color(QPalette::WindowText), option->state.testFlag(State_MouseOver) ? 0.5 : 0.3));
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    return asStepper(option) != nullptr ? partOfStepper(option->rect, part)
                                        : QProxyStyle::subControlRect(control, option, part, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return usual + QSize(10, 4);
    case CT_ToolButton:
        return usual + QSize(0, 3);
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return usual + QSize(0, 4);
    case CT_TabBarTab:
        return {usual.width(), option->fontMetrics.height() + 12};
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_ToolBarItemSpacing || metric == PM_ToolBarItemMargin)
        return 4;
    return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText;
    return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace fairteams
