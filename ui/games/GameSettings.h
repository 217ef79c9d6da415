#pragma once

#include "ui/document/DrawControl.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace fairteams {

/// The form behind the button above the games: their kind, groups, pitches, time and points, or a circuit's stations.
class GameSettings : public QWidget
{
    Q_OBJECT

public:
    GameSettings(Document* document, DrawControl* draws, QWidget* parent = nullptr);

    void refresh();

    /// "League, 2 groups, 2 pitches".
    QString summary() const;

    /// Asks before scores are lost. Where matches need other teams, it draws them.
    void reschedule(const GameOptions& wanted);

signals:
    void refused(const QString& reason);

private:
    QSpinBox* addNumber(const char* objectName, const QString& label, int least, int most);
    void addSchedule();
    void addPoints();
    void addCircuit();
    void chooseFormat(GameFormat format);
    void refreshMinutes();
    void change(const std::function<void(GameOptions&)>& edit);
    const GameOptions& options() const { return m_document->shown().options.games; }

    Document* m_document;
    DrawControl* m_draws;
    QFormLayout* m_form;
    QComboBox* m_format;
    QSpinBox* m_groups = nullptr;
    QSpinBox* m_partners = nullptr;
    QSpinBox* m_pitches = nullptr;
    QCheckBox* m_twice = nullptr;
    QSpinBox* m_minutesLeft = nullptr;
    QLabel* m_length = nullptr;
    std::vector<std::pair<QSpinBox*, int LeaguePoints::*>> m_points;
    QCheckBox* m_ranksOpenly = nullptr;
    QLineEdit* m_stations = nullptr;
    QSpinBox* m_work = nullptr;
    QSpinBox* m_rest = nullptr;
};

} // namespace fairteams
