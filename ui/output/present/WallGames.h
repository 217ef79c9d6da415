#pragma once

#include "core/view/HandoutGames.h"
#include "ui/document/Document.h"
#include "ui/output/present/GamesBoard.h"
#include "ui/widgets/Surroundings.h"
#include <QObject>

namespace fairteams {

class RoundClock;

/// Plays the games from the wall: scores, the next round, and the clock that goes with them.
class WallGames : public QObject
{
    Q_OBJECT

public:
    WallGames(Document* document, Surroundings surroundings, RoundClock* clock, QWidget* wall);

    /// Takes the games as they are now. While they are `shown`, other ones set the clock.
    void follow(const HandoutGames& games, bool shown);

    void click(const std::vector<ScoreButton>& buttons, const QPointF& point);
    static void paintButtons(QPainter& painter, const std::vector<ScoreButton>& buttons, const Ink& ink);

    /// For the first game that is on and has no score.
    void enter(GameScore score);

    void goOn();
    void goBack();

    const HandoutGames& games() const { return m_games; }

signals:
    void refused(const QString& reason);

private:
    void endTurn();

    Document* m_document;
    Surroundings m_surroundings;
    RoundClock* m_clock;
    QWidget* m_wall;
    HandoutGames m_games;
    bool m_shown = false;
    bool m_timesCircuit = false; ///< The clock runs the circuit, whatever the wall shows meanwhile.
};

} // namespace fairteams
