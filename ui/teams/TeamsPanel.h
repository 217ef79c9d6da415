#pragma once

#include "core/objective/Judge.h"
#include "ui/common/Surroundings.h"
#include "ui/document/DrawControl.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace fairteams {

class AdviceList;
class CardBoard;
class MeetingsPage;
class RoundBar;
class RouteModel;
class Welcome;

/// The right side of the window: the teams with their figures and notes, or before the first draw a welcome.
class TeamsPanel : public QWidget
{
    Q_OBJECT

public:
    /// `draws` must follow the document first, so make it before this.
    TeamsPanel(Document* document, DrawControl* draws, const Surroundings& surroundings, QWidget* parent = nullptr);

    /// The round on screen, counted from 0.
    int round() const;
    Welcome* welcome() const { return m_welcome; }

    void suggestSwap();
    void focusCards();

signals:
    void slipsWanted(const fairteams::People& people);

private:
    QWidget* makeHeading(const Surroundings& surroundings);
    QTableView* makeRouteTable();
    void refresh();
    void showRound(const Verdict& verdict);
    void showPlan();

    Document* m_document;
    DrawControl* m_draws;
    QLabel* m_summary;
    QPushButton* m_suggest;
    QPushButton* m_use;
    QWidget* m_heading;
    RoundBar* m_roundBar;
    QStackedWidget* m_pages;
    Welcome* m_welcome;
    CardBoard* m_board;
    RouteModel* m_routes;
    QTableView* m_routeTable;
    MeetingsPage* m_meetings;
    AdviceList* m_advice;
};

} // namespace fairteams
