#pragma once

#include "core/plan/games/FromTable.h"
#include "core/view/HandoutGames.h"
#include "ui/document/DrawControl.h"
#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace fairteams {

class GameSettings;
class RoundOfGames;
class StandingModel;

/// In place of the teams and their settings: the games that are on, their scores, the next round and the table.
class GamesPage : public QWidget
{
    Q_OBJECT

public:
    GamesPage(Document* document, DrawControl* draws, Surroundings surroundings, QWidget* parent = nullptr);

    /// Gives the teams the games that suit them, unless they have some.
    void start();

    /// Catches up with the document, which must have teams.
    void refresh();

    /// Puts the cursor where a score is typed.
    void startTyping();

    /// The round of the teams that is on.
    int round() const;

signals:
    void left();
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeSteps();
    QTableView* makeTable();
    void connectScores();
    void listChoices();
    void goOn();
    void choose(FromTable choice);
    QString hint() const;

    Document* m_document;
    DrawControl* m_draws;
    Surroundings m_surroundings;
    HandoutGames m_games;
    GameSettings* m_settings;
    QLabel* m_title;
    QPushButton* m_settingsButton;
    RoundOfGames* m_round;
    QPushButton* m_previous;
    QPushButton* m_next;
    QPushButton* m_fromTable;
    QLabel* m_hint;
    StandingModel* m_standings;
    QTableView* m_table;
};

} // namespace fairteams
