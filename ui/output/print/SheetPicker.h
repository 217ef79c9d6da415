#pragma once

#include "core/view/paper/SheetKind.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QSettings;

namespace fairteams {

/// The kinds of sheet, with a line on the chosen one.
class SheetPicker : public QWidget
{
    Q_OBJECT

public:
    explicit SheetPicker(QWidget* parent = nullptr);

    SheetKind kind() const;
    QString kindName() const;
    void choose(SheetKind kind);

    /// Offers only what applies to the class, and what may be on this screen.
    void adaptTo(const ActivityView& shown, bool isDay, Audience onScreen);

    /// The window never opens on a sheet for staff.
    void restore(const QSettings& settings);
    void store(QSettings& settings) const;

signals:
    void chosen();

private:
    QButtonGroup* m_kinds;
    QLabel* m_hint;
};

} // namespace fairteams
