#include "ui/output/print/SheetPicker.h"

#include "core/plan/games/Fixtures.h"
#include "ui/output/print/FormParts.h"
#include "ui/output/print/sheets/SheetTypes.h"

#include "ui/widgets/Look.h"
#include <QBoxLayout>
#include <QButtonGroup>
#include <QRadioButton>
#include <QSettings>

namespace fairteams {

SheetPicker::SheetPicker(QWidget* parent)
    : QWidget(parent)
    , m_kinds(new QButtonGroup(this))
    , m_hint(hintLabel())
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::page, spacing::page, spacing::wide, spacing::page);
    layout->setSpacing(spacing::close);
    layout->addWidget(sheetFormHeading(tr("What to print")));
    for (const SheetType& offer : sheetTypes()) {
        if (offer.kind == SheetKind::Substitute) {
            layout->addSpacing(spacing::close);
            layout->addWidget(sheetFormHeading(tr("For staff only")));
        }
        auto* button = sheetButton<QRadioButton>(QByteArray(offer.key + "Sheet").constData(), offer.label);
        button->setAccessibleDescription(offer.hint);
        m_kinds->addButton(button, static_cast<int>(offer.kind));
        layout->addWidget(button);
    }
    setFixedWidth(std::max(minimumSizeHint().width(), 28 * fontMetrics().averageCharWidth()));
    layout->addSpacing(spacing::close);
    m_hint->setAlignment(Qt::AlignTop);
    layout->addWidget(m_hint, 1);
    connect(m_kinds, &QButtonGroup::buttonToggled, this, [this](const QAbstractButton* button, bool checked) {
        if (!checked)
            return;
        m_hint->setText(button->accessibleDescription());
        emit chosen();
    });
    choose(SheetKind::Teams);
}

SheetKind SheetPicker::kind() const
{
    return static_cast<SheetKind>(m_kinds->checkedId());
}

QString SheetPicker::kindName() const
{
    return m_kinds->checkedButton()->accessibleName();
}

void SheetPicker::choose(SheetKind kind)
{
    m_kinds->button(static_cast<int>(kind))->setChecked(true);
}

void SheetPicker::adaptTo(const ActivityView& shown, bool isDay, Audience onScreen)
{
    const QSignalBlocker quiet(this);
    const bool hasGames = !timetableOf(shown.plan, shown.options.games).empty();
    for (QAbstractButton* button : m_kinds->buttons()) {
        const auto offered = static_cast<SheetKind>(m_kinds->id(button));
        const bool applies = (offered != SheetKind::Fixtures || hasGames) && (offered != SheetKind::RunSheet || isDay);
        button->setVisible(applies);
        button->setEnabled(isAllowed(offered, onScreen));
        button->setToolTip(button->isEnabled() ? QString() : tr("Turn off “Hide ratings” to print this."));
        if (button->isChecked() && (!applies || !button->isEnabled()))
            choose(SheetKind::Teams);
    }
}

void SheetPicker::restore(const QSettings& settings)
{
    for (const SheetType& offer : sheetTypes()) {
        if (offer.key == settings.value("print/sheet").toByteArray() && !isForStaff(offer.kind))
            choose(offer.kind);
    }
}

void SheetPicker::store(QSettings& settings) const
{
    for (const SheetType& offer : sheetTypes()) {
        if (offer.kind == kind())
            settings.setValue("print/sheet", QString::fromLatin1(offer.key));
    }
}

} // namespace fairteams
