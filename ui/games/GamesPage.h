#pragma once

#include "core/model/Game.h"
#include "ui/document/DrawControl.h"

#include <QStackedWidget>

class QLabel;
class QTableView;

namespace fairteams {

class FixtureModel;
class GameSettings;
class ScorePad;
class StandingModel;

/// The view beside the teams: who plays whom, the scores and the table. Without games it offers the two kinds.
class GamesPage : public QStackedWidget
{
    Q_OBJECT

public:
    GamesPage(Document* document, DrawControl* draws, QWidget* parent = nullptr);

    /// Catches up with the document, which must have teams.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeOffer();
    QWidget* makeBoard();
    void sizeColumns();
    void showCurrent();
    void enter(std::optional<GameScore> score);

    Document* m_document;
    DrawControl* m_draws;
    GameSettings* m_settings;
    FixtureModel* m_fixtures;
    StandingModel* m_standings;
    QTableView* m_fixtureList;
    QTableView* m_table;
    QLabel* m_rule;
    QLabel* m_refusal;
    ScorePad* m_pad;
    Games m_shownGames; ///< Of all rounds, to see what an undo changed.
};

} // namespace fairteams
