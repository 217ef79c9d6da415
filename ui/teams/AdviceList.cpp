#include "ui/teams/AdviceList.h"

#include "core/base/Names.h"
#include "core/edit/Attendance.h"
#include "core/edit/Moves.h"
#include "core/plan/PlanNotes.h"
#include "core/view/CardContent.h"
#include "core/view/GoalWords.h"
#include "core/view/Headline.h"
#include "ui/document/Actions.h"
#include "ui/widgets/BannerSlot.h"
#include "ui/widgets/BibColours.h"

#include <QBoxLayout>

#include "core/model/LockedTeams.h"
#include <algorithm>
#include <set>
#include <span>

namespace fairteams {

AdviceList::AdviceList(Document* document, DrawControl* draws, QWidget* parent)
    : QObject(parent)
    , m_document(document)
    , m_draws(draws)
    , m_answer(new Banner(parent))
{
    constexpr int mostNotes = 6;
    m_answer->makeClosable();
    while (count(m_banners) < mostNotes) {
        Banner* banner = m_banners.emplace_back(new Banner(parent));
        banner->makeClosable();
        connect(banner, &Banner::dismissed, this, [this](const QString& text) { m_dismissed += text; });
    }
    connect(document, &Document::seated, this, &AdviceList::announce);
}

void AdviceList::addTo(BannerSlot& slot) const
{
    for (Banner* banner : m_banners)
        slot.add(banner);
}

void AdviceList::showFor(int round, const Verdict& verdict)
{
    m_answer->clear();
    m_round = round;
    m_used = 0;
    if (m_draws->isUntouched())
        m_dismissed.clear();
    m_withholds = m_document->audience() == Audience::Pupils && !verdict.brokenRules.empty();
    const Plan& plan = m_document->shown().plan;
    if (round < count(plan.rounds)) {
        if (!m_document->hasSeveralRounds() || m_document->shown().activity.byHand)
            addWaiting();
        if (m_used == 0)
            addUnevenSizes();
        if (m_draws->replacedHandwork()) {
            m_answer->showMessage(Banner::Tone::Info, tr("These teams replace the ones that you arranged by hand."),
                                  {{tr("Undo"), [this] { m_document->undoStack()->undo(); }}});
        }
        addReplanned();
        if (const std::optional<Note> note = hostlessNote(m_document->shown(), round))
            addNote(*note);
        // A fresh draw has its own note on returns.
        if (!m_draws->isUntouched()) {
            if (const std::optional<Note> note = earlyReturnsNote(m_document->shown()))
                addNote(*note);
        }
    }
    for (const Notes& notes : {m_draws->notes(), verdict.notes}) {
        for (const Note& note : notes)
            addNote(note);
    }
    for (Banner* banner : std::span(m_banners).subspan(m_used))
        banner->clear();
}

void AdviceList::add(Banner::Tone tone, const QString& text, const std::vector<Banner::Offer>& offers)
{
    if (m_used < count(m_banners))
        m_banners[m_used++]->showMessage(tone, text, offers);
}

void AdviceList::addNote(const Note& note)
{
    const bool hidden = m_document->audience() == Audience::Pupils;
    m_withholds |= hidden && isPrivate(note.kind);
    // The line under the settings has the sizes.
    if (note.kind == NoteKind::AboutSizes || (hidden && isPrivate(note.kind)) || m_dismissed.contains(note.text))
        return;
    std::vector<Banner::Offer> offers;
    if (note.kind == NoteKind::Unrated) {
        const bool asZero = m_document->shown().options.unrated == Unrated::Zero;
        offers.push_back(
            {asZero ? tr("Count as the average and draw again") : tr("Count as zero and draw again"), [this, asZero] {
                 m_draws->createWith(
                     [=](SplitOptions& options) { options.unrated = asZero ? Unrated::Average : Unrated::Zero; });
             }});
    }
    add(note.kind == NoteKind::AboutRules || note.kind == NoteKind::EarlyReturn ? Banner::Tone::Warning
                                                                                : Banner::Tone::Info,
        note.text, offers);
}

void AdviceList::addWaiting()
{
    const Plan& plan = m_document->shown().plan;
    const int waiting =
        plan.rounds[m_round].played ? 0 : count(unplaced(plan.rounds[m_round], m_document->shown().roster));
    if (waiting == 0)
        return;

    std::vector<Banner::Offer> offers{{tr("Place the rest"), [this] { m_draws->placeTheRest(); }}};
    // That one may move others too, where a rule leaves someone no seat.
    if (plan.rounds.size() > 1)
        offers.push_back({tr("Let others move too"), [this] { m_draws->update(); }});
    // It comes before the slips to print again, which would lack their team.
    add(m_document->whole().paper.printed.empty() ? Banner::Tone::Info : Banner::Tone::Warning,
        tr("%Ln person(s) are not in a team yet.", nullptr, waiting), offers);
}

/// One move by hand makes sizes differ by two, and is not worth a word.
void AdviceList::addUnevenSizes()
{
    constexpr int gapWorthSaying = 4;
    const ActivityView& state = m_document->shown();
    const Split& split = state.plan.rounds[m_round];
    const bool wantsEven = state.options.by == SplitBy::TeamCount && state.options.mode != Mode::Random;
    if (!state.activity.byHand || split.played || !wantsEven)
        return;
    // Evening out leaves a locked team as it is.
    const std::vector<bool> locked = lockedTeams(split, m_document->unfiltered().rules);
    std::multiset<int> sizes;
    for (int team = 0; team < count(split.teams); ++team) {
        if (!locked[team])
            sizes.insert(count(split.teams[team]));
    }
    const int gap = sizes.empty() ? 0 : *sizes.rbegin() - *sizes.begin();
    if (gap >= gapWorthSaying || (gap > 1 && sizes.contains(0)))
        add(Banner::Tone::Info, tr("The teams are uneven now."),
            {{tr("Even them out"), [this] { m_draws->evenOut(); }}});
}

void AdviceList::addReplanned()
{
    if (const std::optional<Replanned>& replanned = m_draws->replanned())
        m_answer->showMessage(Banner::Tone::Info, describe(*replanned, m_document->shown().roster));
}

void AdviceList::announce(const People& latecomers)
{
    constexpr int mostNamed = 6;
    const ActivityView& state = m_document->shown();
    QStringList sentences;
    if (latecomers.empty() && m_document->audience() == Audience::Pupils)
        sentences += tr("Move them to a team by hand, or draw again.");
    else if (latecomers.empty())
        sentences += tr("Every team would break a rule. Move them by hand, or draw again.");
    const RosterIndex index(state.roster);
    std::map<int, People> byPlace;
    for (const PersonId id : latecomers)
        byPlace[state.plan.rounds[m_round].placeOf(id)].push_back(id);
    for (const auto& [place, people] : byPlace) {
        const QString name = placeName(state.teams, place);
        const QString colour = place < 0 ? QString() : bibLabel(state.teams.bib(place), name);
        sentences += tr("%1 join(s) %2.", nullptr, count(people))
                         .arg(joinNames(index.names(people), mostNamed),
                              colour.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, colour));
    }
    if (count(sentences) > mostNamed)
        sentences = sentences.first(mostNamed) << QStringLiteral("…");
    std::vector<Banner::Offer> offers;
    if (const std::optional<LatecomerHint> hint =
            latecomers.size() == 1 ? latecomerHint(m_document->unfiltered(), m_round, latecomers.front())
                                   : std::nullopt) {
        const QString team = state.teams.name(hint->team);
        sentences += m_document->ratingsHidden()
                         ? tr("%1 may suit them better.").arg(team)
                         : tr("They are the only girl or boy there, and would not be in %1.").arg(team);
        offers.push_back(offerOf(*hint, latecomers.front()));
    }
    m_answer->showMessage(Banner::Tone::Info, sentences.join(u' '), offers);
}

Banner::Offer AdviceList::offerOf(const LatecomerHint& hint, PersonId latecomer) const
{
    const ActivityView& state = m_document->shown();
    if (hint.inExchange == PersonId::None) {
        return {tr("Move to %1").arg(state.teams.name(hint.team)),
                [=, this] { movePeople(*m_document, m_round, {latecomer}, hint.team); }};
    }
    return {tr("Swap with %1").arg(RosterIndex(state.roster).nameOf(hint.inExchange)),
            [=, this] { swapPeople(*m_document, m_round, latecomer, hint.inExchange); }};
}

People AdviceList::suggestSwapIn(int round)
{
    const ActivityView& state = m_document->shown();
    const Split& split = state.plan.rounds[round];
    const std::optional<Swap> swap = suggestSwap(problemFor(state, round), split);
    // No swap changes the sizes.
    std::vector<Banner::Offer> offers;
    if (!split.played && !mendSizes(problemFor(state, round), split).empty())
        offers.push_back({tr("Even them out"), [this] { m_draws->evenOut(); }});
    if (!swap) {
        m_answer->showMessage(Banner::Tone::Info, tr("No single swap was found that makes these teams better."),
                              offers);
        return {};
    }
    Class swapped = m_document->whole();
    swapPeople(swapped, m_document->activity(), round, swap->first, swap->second);
    const Verdict then = judge(viewOf(swapped, m_document->activity()), round);
    const QStringList names = RosterIndex(state.roster).names({swap->first, swap->second});
    QStringList effects;
    for (const GoalWords& goal : changedGoals(judge(state, round), then, RosterIndex(state.roster)))
        effects += goal.label + u'.';
    if (then.spread)
        effects += balanceSentences(then, false);
    offers.insert(offers.begin(), {tr("Swap them"), [this, round, pair = *swap] {
                                       swapPeople(*m_document, round, pair.first, pair.second);
                                   }});
    m_answer->showMessage(Banner::Tone::Info,
                          effects.isEmpty() || m_document->audience() == Audience::Pupils
                              ? tr("Swap %1 and %2.").arg(names[0], names[1])
                              : tr("Swap %1 and %2. Afterwards: %3").arg(names[0], names[1], effects.join(u' ')),
                          offers);
    return {swap->first, swap->second};
}

} // namespace fairteams
