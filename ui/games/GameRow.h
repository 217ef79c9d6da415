#pragma once

#include "core/view/HandoutGames.h"
#include <QWidget>
#include <tuple>

class QLabel;
class QLineEdit;
class QToolButton;

namespace fairteams {

class SideBadge;

/// One game, with − and + for each side and its score between them, which can be typed.
class GameRow : public QWidget
{
    Q_OBJECT

public:
    /// The `position` in its round goes into the object names: score0, firstPlus0, secondMinus0.
    explicit GameRow(int position, QWidget* parent = nullptr);

    void showFixture(const Fixture& fixture, const QString& pitchWord);
    const Fixture& fixture() const { return m_fixture; }

    /// Selects the score, so that typing replaces it.
    void startTyping();
    /// Forgets what is typed but not entered.
    void dropTyping();

signals:
    void added(fairteams::Side side, int points);
    void entered(std::optional<fairteams::GameScore> score);
    void refused(const QString& reason);

    /// Enter was pressed, and the score is in order.
    void done();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* makeStep(int position, Side side, int points);
    bool readTyped();
    void showScore();

    Fixture m_fixture;
    QLabel* m_where;
    SideBadge* m_first;
    SideBadge* m_second;
    QLineEdit* m_score;
    QLabel* m_remark;
    std::vector<std::tuple<QToolButton*, Side, int>> m_steps;
};

} // namespace fairteams
