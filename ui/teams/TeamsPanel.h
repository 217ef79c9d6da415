#pragma once

#include "core/objective/Judge.h"
#include "ui/document/DrawControl.h"
#include "ui/widgets/Surroundings.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace fairteams {

class AdviceList;
class Banner;
class BannerSlot;
class CardBoard;
class ChipBar;
class DayPage;
class GamesPage;
class MeetingsPage;
class NextRow;
class RoundBar;
class RouteModel;
class Welcome;

/// The teams with their goals, figures and notes, or before the first draw a welcome.
class TeamsPanel : public QWidget
{
    Q_OBJECT

public:
    /// `draws` must follow the document first, so make it before this.
    TeamsPanel(Document* document, DrawControl* draws, const Surroundings& surroundings, QWidget* parent = nullptr);

    /// The round on screen, counted from 0.
    int round() const;
    bool showsGames() const { return m_page == Page::OfGames; }

    /// `createAll` is the action of its button.
    void showDay(QAction* createAll);
    Welcome* welcome() const { return m_welcome; }
    NextRow* nextRow() const { return m_next; }
    /// The part over which notices float.
    QWidget* noticeArea() const;

    /// Answers to what the user just did go first.
    void addAnswersTo(BannerSlot& slot);
    void addAdviceTo(BannerSlot& slot);

    void suggestSwap();
    void focusCards();
    void dragPeople(const People& people);
    void stepRound(int step);
    /// Lights up those whose name holds the text, and says their route.
    void findPeople(const QString& text);

signals:
    /// The games or the day, which take the place of the settings too, have come or gone.
    void settingsReplaced(bool replaced);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Page { OfTeams, OfGames, OfDay };

    QWidget* makeHeading();
    void connectParts();
    void openGames();
    void setPage(Page page);
    void showOtherPage();
    void refuse(const QString& reason);
    QTableView* makeRouteTable();
    void refresh();
    void showRound(const Verdict& verdict);
    void showPlan();
    void showOutdated();
    void showSummary();
    void showFound();

    Document* m_document;
    DrawControl* m_draws;
    Surroundings m_surroundings;
    ChipBar* m_chips;
    QLabel* m_summary;
    QWidget* m_privateMark;
    QPushButton* m_suggest;
    QPushButton* m_update;
    QBoxLayout* m_buttons;
    QWidget* m_heading;
    RoundBar* m_roundBar;
    QStackedWidget* m_pages;
    Welcome* m_welcome;
    CardBoard* m_board;
    RouteModel* m_routes;
    QTableView* m_routeTable;
    MeetingsPage* m_meetings;
    GamesPage* m_games = nullptr; ///< These two are made when they are first needed.
    DayPage* m_day = nullptr;
    NextRow* m_next;
    Banner* m_drawStatus;
    Banner* m_found;
    AdviceList* m_advice;
    QString m_headline;
    QString m_headlineHint;
    QString m_sought;
    bool m_narrow = false;
    Page m_page = Page::OfTeams;
    bool m_markIsSettled = false; ///< The private mark stays as it is until the next draw.
};

} // namespace fairteams
