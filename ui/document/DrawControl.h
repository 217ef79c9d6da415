#pragma once

#include "core/plan/Draw.h"
#include "core/plan/repair/Replan.h"
#include "ui/document/BackgroundJob.h"
#include "ui/document/Document.h"

namespace fairteams {

/// Draws teams for a document, and keeps what the last draw had to say until the class changes.
class DrawControl : public QObject
{
    Q_OBJECT

public:
    explicit DrawControl(Document* document, QObject* parent = nullptr);

    /// Rounds that are played stay, unless all are.
    void create() { start(Kind::Create); }
    /// The same, but never the teams on screen.
    void shuffle() { start(Kind::Shuffle); }
    /// The same, breaking as few rules as possible.
    void drawAnyway() { start(Kind::Anyway); }
    /// Fits the plan to the attendance, changing as little as possible.
    void replan();
    /// Allows that much above the best spread, and shuffles.
    void shuffleWithin(Rating tolerance);

    void setRedrawOnChange(bool on);

    BackgroundJob& job() { return m_job; }
    bool keepsPlayedRounds() const { return fairteams::keepsPlayedRounds(m_document->data()); }
    const std::optional<Problem>& problem() const { return m_problem; }
    const Notes& notes() const { return m_notes; }
    /// What the last replan did, until the class changes.
    const std::optional<Replanned>& replanned() const { return m_replanned; }
    /// Nothing has changed since the last draw.
    bool isUntouched() const { return m_untouched; }
    /// The teams are as a search for the smallest spread left them.
    bool showsSearchResult() const;

signals:
    /// The problem, the notes or showsSearchResult() changed, and the document did not.
    void changed();
    void drawn();
    void refused(const fairteams::Problem& problem);

private:
    enum class Kind { Create, Shuffle, Anyway, Replan };

    void start(Kind kind);
    void finish(const Result<Draw>& result);
    void follow(Changes changes);
    void redrawIfChanged();

    Document* m_document;
    BackgroundJob m_job;
    Kind m_kind = Kind::Create;
    std::optional<Problem> m_problem;
    Notes m_notes;
    std::optional<Replanned> m_replanned;
    bool m_untouched = false;
    bool m_applying = false;
    std::optional<ClassData> m_redrawnFor; ///< Set while every change redraws.
    QTimer m_typingPause;
};

} // namespace fairteams
