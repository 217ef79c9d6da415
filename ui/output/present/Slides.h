#pragma once

#include "core/base/Names.h"
#include "ui/output/paint/AToZList.h"
#include "ui/output/paint/CardGrid.h"
#include "ui/output/present/GamesBoard.h"

#include <QImage>

#include "ui/output/present/CircuitBoard.h"
#include <variant>

namespace fairteams {

enum class SlideView { Teams, FindYourName, Fixtures, Timer };

/// One round laid out for a screen, on as many pages as readable names need.
class Slides
{
public:
    /// A round that does not exist gives one page that says so.
    Slides(const Handout& handout, int round, SlideView view, const QSizeF& screen);

    /// All teams of the round on one page, however small their names must be, without room for controls.
    static Slides allOnOnePage(const Handout& handout, int round, const QSizeF& screen);

    int pageCount() const;
    /// The size of the names on cards; 0 in the A-Z view.
    double nameSize() const;
    /// Who is on the cards of a page, card by card. Those who have no team go with the last that has one.
    std::vector<People> teamsOn(int page) const;

    /// Empty unless games are on.
    std::vector<ScoreButton> scoreButtons() const;

    /// Whether the clock has a part of the screen to itself.
    bool hasLargeClock() const;
    /// "7B · Round 2 of 4".
    QString heading() const { return dotted({m_title, m_caption}); }
    /// The page in words, for screen readers.
    QString spokenText(int page, const std::set<PersonId>& concealed) const;

    /// Where a clock can go: at the far end of the head, or in the timer's view below the question.
    QRectF clockBox() const;

    /// Paints the whole screen, leaving clockBox() free if asked to.
    void paint(QPainter& painter, int page, const Ink& ink, const std::set<PersonId>& concealed = {},
               bool roomForClock = false) const;

private:
    /// What stands above the large timer.
    struct Question {
        QString text;
    };

    Slides(const Handout& handout, int round, const QSizeF& screen);

    void showGames(const HandoutGames& games);
    double unit() const;
    QRectF head() const;
    QRectF logoBox() const;
    QRectF noticeBox() const;
    QRectF body(double footHeight) const;
    void paintHead(QPainter& painter, const Ink& ink, bool roomForClock) const;
    void paintFoot(QPainter& painter, int page, const Ink& ink) const;

    QSizeF m_screen;
    QString m_title;
    QString m_caption;
    QImage m_logo;
    QString m_notice; ///< Who has no team yet.
    std::variant<std::monostate, CardGrid, AToZList, GamesBoard, CircuitBoard, Question> m_content;
};

} // namespace fairteams
