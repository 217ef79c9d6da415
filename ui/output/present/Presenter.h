#pragma once

#include "ui/output/present/Slides.h"
#include "ui/widgets/Surroundings.h"

#include "core/view/RandomPick.h"
#include <QWidget>

class QToolButton;

namespace fairteams {

class ClockControls;
class Document;
class PresenterBar;
class Projector;
class Reveal;
class RoundClock;
class WallGames;

/// The teams on a whole screen, for the people in them: it never holds a rating or a rule. Closing only hides it,
/// and its timer runs on.
class Presenter : public QWidget
{
    Q_OBJECT

public:
    Presenter(Document* document, const Surroundings& surroundings, QWidget* parent = nullptr);

    /// Shows a round, counted from 0, on a display other than the parent's if there is one.
    void present(int round, SlideView view = SlideView::Teams);

    int round() const { return m_round; }
    int page() const { return m_page; }
    int pageCount() const { return m_slides.pageCount(); }
    void stopTimer();

signals:
    void closed();
    /// It comes after closed().
    void closedWithTimerRunning();
    void timeRanOutUnseen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void connectBar();
    void followWakefulness();
    /// Follows a click on one of the buttons that choose the view.
    void switchView(const QToolButton* clicked);
    void editQuestion();
    void followDocument();
    void layOut();
    SlideView view() const;
    void pickSomeone();
    void announce(const QString& text);
    void paintAnnouncement(QPainter& painter, const Ink& ink) const;
    void goBack();
    void goOn();
    /// A page past the end means the last.
    void goTo(int round, int page);
    void setRevealing(bool on);
    void revealIfNew();
    void refresh();

    Document* m_document;
    Surroundings m_surroundings;
    Handout m_handout;
    Slides m_slides;
    int m_round = 0;
    int m_page = 0;
    std::set<std::pair<int, int>> m_revealed; ///< Rounds and pages that need no second reveal.
    Reveal* m_reveal;
    RoundClock* m_clock;
    PresenterBar* m_bar;
    ClockControls* m_clockControls;
    Projector* m_projector;
    WallGames* m_games;
    RandomPick m_pick;
    QString m_announcement; ///< It covers the slide until the next key or click.
    bool m_awaitsTeams = false;
};

} // namespace fairteams
