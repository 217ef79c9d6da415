#include "core/solve/topics/TopicSearch.h"

#include "core/solve/topics/TopicFlow.h"

#include "core/solve/topics/TopicBound.h"
#include <cmath>
#include <numeric>
#include <span>

namespace fairteams {

namespace {

class TopicSearch
{
public:
    TopicSearch(const Instance& instance, bool allRun, Random& random, const Progress& progress)
        : m_instance(instance)
        , m_random(random)
        , m_progress(progress)
        , m_budget(0, progress)
        , m_root{std::vector(instance.teams(), allRun ? Running::Yes : Running::Undecided)}
        , m_lastLine(instance.objective.choices.lines)
    {
        if (!allRun && std::ranges::max(instance.ranges, {}, &SizeRange::least).least > 1)
            m_bound.emplace(instance);
        for (int unit = 0; unit < count(instance.units); ++unit) {
            if (const int pin = instance.units[unit].pin; pin != unpinned)
                m_root = sentTo(std::move(m_root), unit, pin);
            for (const SeatPrice& barred : instance.objective.seats.prices[unit])
                m_root.barred[unit].insert(barred.team);
        }
    }

    TopicPlans run()
    {
        refill(budgets::topics);
        StepBudget first(m_budget.left(), m_progress, budgets::topicsGrace);
        m_best = roundedFlow(first);
        m_budget.spend(m_budget.left() - first.left());
        settleLines();
        if (m_best && faultIn(*m_best)) {
            // Should the search on the rules find nothing, these seats are there to be mended.
            const std::optional<TopicSeats> bestIgnoringRules = std::exchange(m_best, std::nullopt);
            refill(budgets::topics);
            m_keepsRules = true;
            settleLines();
            if (!m_best && m_gaveUp)
                m_best = bestIgnoringRules;
        }
        m_plans.proven = !m_gaveUp;
        if (m_best) {
            refill(budgets::topics / 2);
            m_keepsRules = true;
            m_tie = m_best->price;
            m_order = m_random.permutation(m_instance.teams());
            listTies(m_root, TopicSeats(*m_best), 0);
        }
        m_plans.allSets = !m_gaveUp && !m_progress.stop;
        return m_plans;
    }

private:
    bool isSmall() const { return count(m_instance.units) <= alwaysExactUnits; }

    void refill(qint64 steps)
    {
        m_budget = {isSmall() ? budgets::fewUnits : steps, m_progress};
        if (!m_keepsRules)
            m_gaveUp = false;
    }

    static TopicDecisions decided(TopicDecisions decisions, int topic, bool runs)
    {
        decisions.running[topic] = runs ? Running::Yes : Running::No;
        return decisions;
    }

    TopicDecisions sentTo(TopicDecisions decisions, int unit, int topic) const
    {
        decisions.sent[unit] = topic;
        for (const int apart : m_instance.units[unit].aparts) {
            for (const int other : m_instance.aparts[apart]) {
                if (other != unit)
                    decisions.barred[other].insert(topic);
            }
        }
        if (const SameTerm& same = m_instance.objective.same; same.isOn()) {
            for (int other = 0; other < count(m_instance.units); ++other) {
                if (!same.agree(unit, other))
                    decisions.barred[other].insert(topic);
            }
        }
        return decided(std::move(decisions), topic, true);
    }

    /// A first answer, however few steps are left: the topics run that the flow fills at least half, as far as can be.
    std::optional<TopicSeats> roundedFlow(StepBudget& budget)
    {
        const std::optional<TopicSeats> seats = seatByFlow(m_instance, m_root, budget);
        if (!seats || !shortTopicIn(*seats))
            return seats;
        std::vector<double> shares;
        shares.reserve(m_instance.teams());
        for (int topic = 0; topic < m_instance.teams(); ++topic)
            shares.push_back(1.0 * seats->sizes[topic] / m_instance.ranges[topic].least);
        return seatsByShares(m_root, shares, budget);
    }

    /// The topics run whose share is at least a half, as far as they can hold everyone.
    std::optional<TopicSeats> seatsByShares(const TopicDecisions& decisions, const std::vector<double>& shares,
                                            StepBudget& budget)
    {
        const auto fill = [&](int topic) { return decisions.running[topic] == Running::Yes ? 1e9 : shares[topic]; };
        std::vector<int> order = m_random.permutation(m_instance.teams());
        std::erase_if(order, [&](int topic) { return decisions.running[topic] == Running::No; });
        std::ranges::stable_sort(order, std::greater(), fill);
        std::vector<SizeRange> ranges;
        std::vector<bool> wanted;
        for (const int topic : order) {
            ranges.push_back(m_instance.ranges[topic]);
            wanted.push_back(fill(topic) >= 0.5);
        }
        const std::optional<std::vector<bool>> runs = topicsToHold(count(m_instance.people), ranges, wanted);
        if (!runs)
            return std::nullopt;
        TopicDecisions all = decisions;
        for (int at = 0; at < count(order); ++at) {
            if (Running& running = all.running[order[at]]; running != Running::Yes)
                running = (*runs)[at] ? Running::Yes : Running::No;
        }
        return seatByFlow(m_instance, all, budget);
    }

    /// The emptiest of those that have people, but too few.
    std::optional<int> shortTopicIn(const TopicSeats& seats) const
    {
        std::optional<int> emptiest;
        for (int topic = 0; topic < m_instance.teams(); ++topic) {
            const int size = seats.sizes[topic];
            if (size > 0 && size < m_instance.ranges[topic].least && (!emptiest || size < seats.sizes[*emptiest]))
                emptiest = topic;
        }
        return emptiest;
    }

    int topicOf(const TopicSeats& seats, int unit) const
    {
        return seats.topicOf[m_instance.units[unit].people.front()];
    }

    /// A unit that is parted, or shares a topic with one that it must not.
    std::optional<int> faultIn(const TopicSeats& seats) const
    {
        for (int person = 0; person < count(seats.topicOf); ++person) {
            if (seats.topicOf[person] != topicOf(seats, m_instance.unitOf[person]))
                return m_instance.unitOf[person];
        }
        for (const std::vector<int>& units : m_instance.aparts) {
            std::set<int> taken;
            for (const int unit : units) {
                if (!taken.insert(topicOf(seats, unit)).second)
                    return unit;
            }
        }
        const SameTerm& same = m_instance.objective.same;
        std::map<std::pair<int, int>, int> values;
        for (int unit = 0; unit < count(same.byUnit); ++unit) {
            for (const auto [column, value] : same.byUnit[unit]) {
                if (values.try_emplace({topicOf(seats, unit), column}, value).first->second != value)
                    return unit;
            }
        }
        return std::nullopt;
    }

    /// The bound proves one line at a time, with those before it at their best.
    void settleLines()
    {
        const int lines = m_instance.objective.choices.lines;
        for (m_lastLine = m_bound ? 1 : lines; m_lastLine <= lines; ++m_lastLine)
            explore(m_root);
        m_lastLine = lines;
    }

    /// What seats may cost on the lines up to the last, if they are to be of use.
    std::optional<Price> ceilings() const
    {
        if (m_tie || !m_best)
            return m_tie;
        return m_best->price.plus(Price::onLine(m_lastLine), -1);
    }

    bool isOfUse(const Price& price) const
    {
        const std::optional<Price> most = ceilings();
        const auto upToLast = [this](const Price& each) { return std::span(each.lines).first(m_lastLine + 1); };
        return !most || !std::ranges::lexicographical_compare(upToLast(*most), upToLast(price));
    }

    bool hasEnded()
    {
        m_gaveUp |= m_budget.isSpent() && !(m_tie && m_best);
        return m_budget.isSpent() || (m_tie && m_best);
    }

    /// While ties are listed, it ends at the first seats with their price.
    void explore(const TopicDecisions& decisions, const TopicBound::Prices& prices = {})
    {
        if (hasEnded())
            return;
        const std::optional<TopicSeats> seats = seatByFlow(m_instance, decisions, m_budget);
        m_gaveUp |= m_budget.isStopped();
        if (m_budget.isStopped() || !seats || !isOfUse(seats->price))
            return;

        if (const std::optional<int> topic = shortTopicIn(*seats)) {
            branchOnTopic(decisions, prices, *topic, 2 * seats->sizes[*topic] >= m_instance.ranges[*topic].least);
        } else if (const std::optional<int> unit = m_keepsRules ? faultIn(*seats) : std::nullopt) {
            explore(sentTo(decisions, *unit, topicOf(*seats, *unit)), prices);
            TopicDecisions elsewhere = decisions;
            elsewhere.barred[*unit].insert(topicOf(*seats, *unit));
            explore(elsewhere, prices);
        } else {
            m_best = seats;
        }
    }

    /// For as long as the bound leaves a topic in doubt, it needs no flow but to try the topics that it favours.
    void branchOnTopic(TopicDecisions decisions, TopicBound::Prices prices, std::optional<int> shortTopic, bool likely)
    {
        std::optional<int> topic = shortTopic;
        const std::optional<Price> most = ceilings();
        if (m_bound && most) {
            if (hasEnded() || m_bound->rulesOut(decisions, *most, m_lastLine, prices, m_budget))
                return;
            if (offer(seatsByShares(decisions, prices.shares, m_budget)))
                return branchOnTopic(decisions, prices, shortTopic, likely);
            if (const std::optional<int> doubtful = topicInDoubt(decisions, prices.shares)) {
                branchOnTopic(decided(decisions, *doubtful, true), prices, std::nullopt, true);
                branchOnTopic(decided(decisions, *doubtful, false), prices, std::nullopt, true);
                return;
            }
        }
        if (!topic || decisions.running[*topic] != Running::Undecided)
            return explore(decisions, prices);
        explore(decided(decisions, *topic, likely), prices);
        explore(decided(decisions, *topic, !likely), prices);
    }

    bool offer(const std::optional<TopicSeats>& seats)
    {
        if (!seats || !isOfUse(seats->price) || (m_keepsRules && faultIn(*seats)))
            return false;
        m_best = seats;
        return true;
    }

    std::optional<int> topicInDoubt(const TopicDecisions& decisions, const std::vector<double>& shares) const
    {
        std::optional<int> found;
        // Further from a half than this, a share says what the topic does.
        double nearest = 0.45;
        for (int topic = 0; topic < m_instance.teams(); ++topic) {
            if (const double distance = std::abs(shares[topic] - 0.5);
                decisions.running[topic] == Running::Undecided && distance < nearest)
                std::tie(found, nearest) = std::pair(topic, distance);
        }
        return found;
    }

    /// `seats` have the best price within the decisions. Each further topic is tried the other way round.
    void listTies(TopicDecisions decisions, const TopicSeats& seats, int from)
    {
        const int mostSets = isSmall() ? 256 : 4;
        std::vector<int>& own = m_plans.topicOf.emplace_back();
        for (int unit = 0; unit < count(m_instance.units); ++unit)
            own.push_back(topicOf(seats, unit));
        for (int at = from; at < count(m_order) && !m_gaveUp; ++at) {
            const int topic = m_order[at];
            if (decisions.running[topic] != Running::Undecided)
                continue;
            const TopicDecisions other = decided(decisions, topic, seats.sizes[topic] == 0);
            m_best.reset();
            explore(other);
            if (m_best && count(m_plans.topicOf) == mostSets)
                m_gaveUp = true;
            if (m_best && !m_gaveUp)
                listTies(other, TopicSeats(*m_best), at + 1);
            decisions = decided(std::move(decisions), topic, seats.sizes[topic] > 0);
        }
    }

    const Instance& m_instance;
    Random& m_random;
    const Progress& m_progress;
    StepBudget m_budget;
    TopicDecisions m_root;
    int m_lastLine;                    ///< Of a Price: the one that is being settled.
    std::optional<TopicBound> m_bound; ///< Where a topic may be too small to run.
    bool m_keepsRules = false;
    bool m_gaveUp = false;
    std::optional<TopicSeats> m_best;
    std::optional<Price> m_tie;
    std::vector<int> m_order;
    TopicPlans m_plans;
};

} // namespace

TopicPlans searchTopics(const Instance& instance, bool allRun, Random& random, const Progress& progress)
{
    return TopicSearch(instance, allRun, random, progress).run();
}

} // namespace fairteams
