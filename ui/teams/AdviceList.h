#pragma once

#include "core/objective/Judge.h"
#include "ui/common/Banner.h"
#include "ui/document/DrawControl.h"

namespace fairteams {

/// The notes under the cards, each with what can be done about it. With ratings hidden, they tell nothing of ratings
/// or rules.
class AdviceList : public QWidget
{
    Q_OBJECT

public:
    AdviceList(Document* document, DrawControl* draws, QWidget* parent = nullptr);

    void showFor(int round, const Verdict& verdict);
    /// Adds the swap that helps most in the round, and gives its two people if there is one.
    People suggestSwapIn(int round);

signals:
    void slipsWanted(const fairteams::People& people);

private:
    void add(Banner::Tone tone, const QString& text, const std::vector<Banner::Offer>& offers = {});
    void addNote(const Note& note);
    void addAttendanceOfRound();
    void addAttendanceOfPlan();
    void addReplanned();
    void announce(const People& latecomers);

    Document* m_document;
    DrawControl* m_draws;
    std::vector<Banner*> m_banners;
    int m_used = 0;
};

} // namespace fairteams
