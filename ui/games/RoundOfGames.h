#pragma once

#include "core/view/HandoutGames.h"
#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace fairteams {

class GameRow;
class SideBadge;

/// What is on now: a row for each game or for each station, or at the end the winner. It is as high as the fullest
/// round needs, so that the buttons below it stay where they are.
class RoundOfGames : public QScrollArea
{
    Q_OBJECT

public:
    explicit RoundOfGames(QWidget* parent = nullptr);

    void showGames(const HandoutGames& games);

    /// Puts the cursor in the first game without a score, or else in the first. False if there is none.
    bool startTyping();

    QSize sizeHint() const override { return {0, m_wantedHeight}; }

signals:
    void added(const fairteams::Fixture& fixture, fairteams::Side side, int points);
    void entered(const fairteams::Fixture& fixture, std::optional<fairteams::GameScore> score);
    void refused(const QString& reason);

    /// Enter was pressed in the last game.
    void done();

private:
    /// A station or a winner.
    struct NamedTeams {
        QWidget* row;
        QLabel* name;
        SideBadge* teams;
    };

    GameRow* gameAt(int position);
    NamedTeams namedAt(int position);

    QBoxLayout* m_column;
    std::vector<GameRow*> m_games; ///< Those that a round does not need are hidden, as in the next.
    std::vector<NamedTeams> m_named;
    int m_shownGames = 0;
    int m_wantedHeight = 0;
};

} // namespace fairteams
