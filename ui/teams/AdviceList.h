#pragma once

#include "core/objective/Judge.h"
#include "core/view/LatecomerHint.h"
#include "ui/document/DrawControl.h"
#include "ui/widgets/Banner.h"

namespace fairteams {

class BannerSlot;

/// The notes on the teams, each with what can be done about it. With ratings hidden, they tell nothing of ratings or
/// rules.
class AdviceList : public QObject
{
    Q_OBJECT

public:
    AdviceList(Document* document, DrawControl* draws, QWidget* parent);

    /// The banner for what the user just asked for or did.
    Banner* answer() const { return m_answer; }
    void addTo(BannerSlot& slot) const;

    /// `verdict` is the whole one, whatever is hidden.
    void showFor(int round, const Verdict& verdict);
    /// Whether a warning was held back because it is private.
    bool withholds() const { return m_withholds; }
    /// Adds the swap that helps most in the round, and gives its two people if there is one.
    People suggestSwapIn(int round);

private:
    void add(Banner::Tone tone, const QString& text, const std::vector<Banner::Offer>& offers = {});
    void addNote(const Note& note);
    void addWaiting();
    void addUnevenSizes();
    void addReplanned();
    void announce(const People& latecomers);
    Banner::Offer offerOf(const LatecomerHint& hint, PersonId latecomer) const;

    Document* m_document;
    DrawControl* m_draws;
    Banner* m_answer;
    std::vector<Banner*> m_banners;
    QStringList m_dismissed; ///< A note that was closed stays away while these teams are rearranged.
    bool m_withholds = false;
    int m_round = 0;
    int m_used = 0;
};

} // namespace fairteams
