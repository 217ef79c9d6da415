#pragma once

#include "core/edit/Outdated.h"
#include "core/plan/Draw.h"
#include "core/plan/day/PlanAgenda.h"
#include "core/plan/repair/Replan.h"
#include "ui/document/BackgroundJob.h"
#include "ui/document/Document.h"
#include "ui/document/HandingOut.h"

namespace fairteams {

using OptionChange = std::function<void(SplitOptions&)>;

/// Draws teams for a document, and keeps what the last draw had to say until the class changes.
class DrawControl : public QObject
{
    Q_OBJECT

public:
    DrawControl(Document* document, const Surroundings& surroundings, QObject* parent = nullptr);

    /// Rounds that are played stay, unless all are.
    void create() { start(Kind::Create); }
    /// The same with other options, which become the activity's only together with the teams.
    void createWith(const OptionChange& change) { start(Kind::Create, change); }
    /// The same, but never the teams on screen.
    void shuffle() { start(Kind::Shuffle); }
    /// The same, breaking as few rules as possible.
    void drawAnyway() { start(m_kind == Kind::Day ? Kind::DayAnyway : Kind::Anyway); }
    /// Makes a rule hold only if possible, and draws.
    void bendAndCreate(const Rule& rule);
    /// Draws and updates all activities that need it.
    void planDay() { start(Kind::Day); }
    /// Brings the cards up to date, with few moves or a new draw.
    void update();
    /// Seats those who wait, and moves nobody else.
    void placeTheRest() { start(Kind::Place); }
    void evenOut();
    /// Makes one of the changes in DayChanges.h, and keeps who was moved.
    void changeTeams(const QString& undoText, const std::function<Replanned(Class&, ActivityId, Random&)>& change);

    /// While on, other sizes, rounds or another mode redraw teams that nobody knows yet.
    void setUpdatesAutomatically(bool on) { m_updatesAutomatically = on; }
    HandingOut& handingOut() { return m_handingOut; }
    BackgroundJob& job() { return m_job; }
    /// Nothing while a draw that will mend it is under way.
    Outdated outdated() const;
    const std::optional<Problem>& problem() const { return m_problem; }
    const Notes& notes() const { return m_notes; }
    /// Whom the last repair of several rounds moved, until the class changes.
    const std::optional<Replanned>& replanned() const { return m_replanned; }
    /// The last draw took the place of teams that were arranged by hand.
    bool replacedHandwork() const { return m_replacedHandwork; }
    /// Nothing has changed since the last draw.
    bool isUntouched() const { return m_untouched; }
    /// The teams are as a search for the smallest spread left them.
    bool showsSearchResult() const;

signals:
    /// The problem, the notes or showsSearchResult() changed, and the document did not.
    void changed();
    void drawn();
    /// Only for a draw that the user asked for.
    void refused(const fairteams::Problem& problem);

private:
    enum class Kind { Create, Shuffle, Automatic, Anyway, Day, DayAnyway, Update, Place };

    void start(Kind kind, const OptionChange& change = {});
    void startDraw(bool shuffle);
    void startDay();
    void startUpdate();
    void startPlacing();
    void seatNewcomersInKeptTeams();
    /// `apply` puts a result into the document, unless the user would not have what that loses.
    template <typename Outcome, typename Apply>
    void finish(const Result<Outcome>& result, Apply apply);
    void forgetLastDraw();
    void follow(Changes changes);
    bool callsForRedraw() const;

    Document* m_document;
    HandingOut m_handingOut;
    BackgroundJob m_job;
    Kind m_kind = Kind::Create;
    OptionChange m_optionChange;
    std::optional<Problem> m_problem;
    Notes m_notes;
    std::optional<Replanned> m_replanned;
    bool m_untouched = false;
    bool m_replacedHandwork = false;
    bool m_applying = false;
    bool m_updatesAutomatically = false;
    QTimer m_newcomerPause; ///< So that a name is not seated before its rating is typed.
};

} // namespace fairteams
