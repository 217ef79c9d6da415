#pragma once

#include "ui/document/DrawControl.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace fairteams {

/// The line above the games: league or matches, the pitches, the time and the points.
class GameSettings : public QWidget
{
    Q_OBJECT

public:
    GameSettings(Document* document, DrawControl* draws, QWidget* parent = nullptr);

    void refresh();
    /// Asks before scores are lost. Where matches need other teams, it draws them.
    void chooseFormat(GameFormat format);

signals:
    void refused(const QString& reason);

private:
    QWidget* makePointsButton();
    void choosePitches(int pitches);
    void reschedule(const GameOptions& wanted);
    void useMinutesLeft();
    void change(const std::function<void(GameOptions&)>& edit);
    const GameOptions& options() const { return m_document->shown().options.games; }

    Document* m_document;
    DrawControl* m_draws;
    QComboBox* m_format;
    QSpinBox* m_pitches;
    QLabel* m_pitchesLabel;
    QCheckBox* m_twice;
    QSpinBox* m_minutesLeft;
    QLabel* m_length;
    QCheckBox* m_ranksOpenly;
    std::vector<std::pair<QSpinBox*, int LeaguePoints::*>> m_points;
};

} // namespace fairteams
