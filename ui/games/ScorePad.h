#pragma once

#include "core/view/HandoutGames.h"

#include <QWidget>

#include <array>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace fairteams {

/// Takes the score of one game: a click for each side, a digit for each side, or a typed "25:23".
class ScorePad : public QWidget
{
    Q_OBJECT

public:
    explicit ScorePad(QWidget* parent = nullptr);

    /// Forgets half a score.
    void showFixture(const Fixture& fixture);
    /// For the first side, and then for the second.
    void typeDigit(int digit);
    void focusTyping();

signals:
    void entered(std::optional<fairteams::GameScore> score);

private:
    QLayout* makeNumbers(int side);
    void choose(int side, int number);
    void readTyped();
    void showNumber(int side, std::optional<int> number);

    std::array<QLabel*, 2> m_names{};
    std::array<QButtonGroup*, 2> m_numbers{};
    std::array<std::optional<int>, 2> m_chosen;
    QLabel* m_hint;
    QLineEdit* m_typed;
    QPushButton* m_clear;
};

} // namespace fairteams
