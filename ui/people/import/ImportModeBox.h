#pragma once

#include "core/edit/people/ApplyImport.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;

namespace fairteams {

/// Asks what becomes of the people who are on the list already, and says who would arrive and who would go.
class ImportModeBox : public QWidget
{
    Q_OBJECT

public:
    ImportModeBox(Class current, ActivityId activity, bool masked, QWidget* parent = nullptr);

    /// Until the user chooses, the mode follows the people: an update if most are known, an addition if they are few,
    /// and else a replacement.
    void setImported(const Imported& imported);
    const ImportOutcome& outcome() const { return m_outcome; }
    /// Whether the outcome stays within the limit of people.
    bool fits() const { return m_fits; }

signals:
    void changed();

private:
    void refresh();
    QString consequence(const ImportReport& update) const;

    Class m_current;
    ActivityId m_activity;
    bool m_masked;
    ImportOutcome m_outcome;
    bool m_chosen = false;
    bool m_fits = true;
    QButtonGroup* m_modes;
    QLabel* m_consequence;
    QCheckBox* m_takeRatings;
    QCheckBox* m_emptyCells;
};

} // namespace fairteams
