#include "core/solve/topics/TopicBound.h"

#include <numeric>

namespace fairteams {

namespace {

/// Far above the rounding of these sums, and far below a point.
constexpr double margin = 1e-6;
/// A line's weight moves the price of many seats at once.
constexpr double lineDamping = 0.6;
/// The bound that each step aims at.
constexpr double aim = 0.3;

/// How many of the sizes it takes, in their order, to reach so many people.
int topicsToReach(const std::vector<int>& sizes, int people)
{
    int topics = 0;
    for (qint64 seats = 0; topics < count(sizes) && seats < people; ++topics)
        seats += sizes[topics];
    return topics;
}

void blend(std::vector<double>& mean, const std::vector<double>& latest, double share)
{
    for (int at = 0; at < count(mean); ++at)
        mean[at] += share * (latest[at] - mean[at]);
}

} // namespace

TopicBound::TopicBound(const Instance& instance)
    : m_instance(instance)
    , m_bids(instance.teams())
    , m_elsewhere(instance.people.size())
    , m_taken(instance.teams())
    , m_gains(instance.teams())
    , m_bidFor(instance.people.size())
{
    const int people = count(instance.people);
    for (int unit = 0; unit < count(instance.units); ++unit) {
        for (int at = 0; at < instance.units[unit].size(); ++at) {
            const int person = instance.units[unit].people[at];
            const Ballot& ballot = instance.objective.choices.byUnit[unit][at];
            m_elsewhere[person] = {person, lineOf(ballot, ballot.ranks())};
            for (const int topic : std::set(ballot.topics.begin(), ballot.topics.end())) {
                if (topic >= 0)
                    m_bids[topic].push_back({person, lineOf(ballot, ballot.rankOf(topic))});
            }
            m_stepsATrade += 6 + 3 * count(ballot.topics);
        }
    }

    std::vector<int> least;
    std::vector<int> most;
    for (const SizeRange& range : instance.ranges) {
        least.push_back(range.least);
        most.push_back(range.most);
        m_stepsATrade += 20 + std::min(range.most, people);
    }
    std::ranges::sort(least);
    std::ranges::sort(most, std::greater());
    m_fewestTopics = topicsToReach(most, people);
    m_mostTopics = std::reduce(least.begin(), least.end(), qint64{0}) <= people ? count(least)
                                                                                : topicsToReach(least, people + 1) - 1;
}

bool TopicBound::rulesOut(TopicDecisions& decisions, const Price& ceilings, int lastLine, Prices& prices,
                          StepBudget& budget)
{
    // Tuned on 30 to 80 topics with 3 to 4 places.
    const int trades = prices.people.empty() ? 600 : 80;
    const int patience = prices.people.empty() ? 20 : 10;
    constexpr double newShare = 0.04;
    if (prices.people.empty()) {
        prices.people.assign(m_elsewhere.size(), 0.5);
        prices.lines.assign(lastLine + 1, 0);
        for (int line = 1; line <= lastLine; ++line)
            prices.lines[line] = 1 + lastLine - line;
    }

    Market best;
    trade(decisions, ceilings, prices, best);
    Market slopes = best;
    Market market;
    Prices trial = prices;
    double pace = 0.3;
    for (int made = 0, inVain = 0; made < trades && best.bound <= margin && !budget.isSpent(); ++made) {
        step(prices, slopes, pace * (aim - best.bound), trial);
        trade(decisions, ceilings, trial, market);
        budget.spend(m_stepsATrade);
        blend(slopes.people, market.people, newShare);
        blend(slopes.lines, market.lines, newShare);
        blend(slopes.shares, market.shares, newShare);
        if (market.bound > best.bound) {
            std::swap(best, market);
            prices = trial;
            pace = std::min(2.0, pace * 1.1);
            inVain = 0;
        } else if (++inVain % patience == 0) {
            pace *= 0.66;
        }
    }
    if (best.bound > margin)
        return true;

    prices.shares = slopes.shares;
    for (int topic = 0; topic < m_instance.teams(); ++topic) {
        if (decisions.running[topic] == Running::Undecided && best.flipped[topic] > margin)
            decisions.running[topic] = best.shares[topic] > 0 ? Running::Yes : Running::No;
    }
    return false;
}

/// Goes up the slopes as far as would close the gap.
void TopicBound::step(const Prices& from, const Market& slopes, double gap, Prices& to)
{
    const int lastLine = count(from.lines) - 1;
    double squares = margin;
    for (const double slope : slopes.people)
        squares += slope * slope;
    for (int line = 1; line < lastLine; ++line)
        squares += lineDamping * slopes.lines[line] * slopes.lines[line];
    const double length = gap / std::max(squares, 0.01);
    for (int person = 0; person < count(from.people); ++person)
        to.people[person] = from.people[person] + length * slopes.people[person];
    for (int line = 1; line < lastLine; ++line)
        to.lines[line] = std::max(0.0, from.lines[line] + lineDamping * length * slopes.lines[line]);
}

void TopicBound::trade(const TopicDecisions& decisions, const Price& ceilings, const Prices& prices, Market& market)
{
    const auto gainOf = [&](const Bid& bid) {
        return prices.people[bid.person] - (bid.line < count(prices.lines) ? prices.lines[bid.line] : 0);
    };
    m_anyone.clear();
    for (const Bid& bid : m_elsewhere)
        m_anyone.push_back({gainOf(bid), bid});
    std::ranges::sort(m_anyone, isBetterOffer);
    std::ranges::fill(m_bidFor, -1);
    for (int topic = 0; topic < m_instance.teams(); ++topic) {
        if (decisions.running[topic] == Running::No)
            continue;
        m_taken[topic].clear();
        for (const Bid& bid : m_bids[topic])
            m_taken[topic].push_back({gainOf(bid), bid});
        m_gains[topic] = fill(topic);
    }

    market.people.assign(prices.people.size(), 1);
    market.lines.assign(prices.lines.size(), 0);
    market.bound = std::accumulate(prices.people.begin(), prices.people.end(), 0.0);
    for (int line = 1; line < count(prices.lines); ++line) {
        market.bound -= prices.lines[line] * ceilings.lines[line];
        market.lines[line] = -ceilings.lines[line];
    }
    chooseTopics(decisions, market);
    for (int topic = 0; topic < m_instance.teams(); ++topic) {
        if (market.shares[topic] == 0)
            continue;
        for (const auto& [gain, bid] : m_taken[topic]) {
            --market.people[bid.person];
            if (bid.line < count(market.lines))
                ++market.lines[bid.line];
        }
    }
}

/// Leaves those whom the topic takes, of its bidders and of the others, and gives what it gains by them.
double TopicBound::fill(int topic)
{
    std::vector<Offer>& offers = m_taken[topic];
    const auto [least, most] = m_instance.ranges[topic];
    for (const Offer& offer : offers)
        m_bidFor[offer.bid.person] = topic;
    for (int at = 0, others = 0; at < count(m_anyone) && others < most && (others < least || m_anyone[at].gain > 0);
         ++at) {
        if (m_bidFor[m_anyone[at].bid.person] != topic) {
            offers.push_back(m_anyone[at]);
            ++others;
        }
    }
    int taken = std::min(most, count(offers));
    std::ranges::partial_sort(offers, offers.begin() + taken, isBetterOffer);
    while (taken > least && offers[taken - 1].gain <= 0)
        --taken;
    offers.resize(taken);
    return std::accumulate(offers.begin(), offers.end(), 0.0,
                           [](double sum, const Offer& offer) { return sum + offer.gain; });
}

/// Runs those that gain most, in a number that can hold everyone.
void TopicBound::chooseTopics(const TopicDecisions& decisions, Market& market)
{
    constexpr double impossible = 1e9;
    market.shares.assign(m_instance.teams(), 0);
    market.flipped.resize(m_instance.teams());
    std::vector<int> open;
    int running = 0;
    for (int topic = 0; topic < m_instance.teams(); ++topic) {
        if (decisions.running[topic] == Running::Undecided)
            open.push_back(topic);
        if (decisions.running[topic] == Running::Yes) {
            market.shares[topic] = 1;
            market.bound -= m_gains[topic];
            ++running;
        }
    }
    std::ranges::sort(open, std::greater(), [&](int topic) { return std::pair(m_gains[topic], topic); });
    int taken = 0;
    for (; taken < count(open) && running < m_mostTopics && (running < m_fewestTopics || m_gains[open[taken]] > 0);
         ++taken, ++running) {
        market.shares[open[taken]] = 1;
        market.bound -= m_gains[open[taken]];
    }
    if (running < m_fewestTopics || running > m_mostTopics)
        market.bound = impossible;

    // What the next one would bring in the place of one that closes, and the last one lose for one that opens.
    const double next = taken < count(open) ? m_gains[open[taken]] : -impossible;
    const double last = taken > 0 ? m_gains[open[taken - 1]] : impossible;
    const double replacement = running > m_fewestTopics ? std::max(next, 0.0) : next;
    const double displaced = running < m_mostTopics ? std::min(last, 0.0) : last;
    for (int at = 0; at < count(open); ++at)
        market.flipped[open[at]] =
            market.bound + (at < taken ? m_gains[open[at]] - replacement : displaced - m_gains[open[at]]);
}

} // namespace fairteams
