#pragma once

#include "core/solve/topics/TopicFlow.h"

namespace fairteams {

/// A bound that knows the smallest sizes, which the flow does not. Each person gets a price, each topic takes whoever
/// is worth most to it, within its places or not at all, and the prices are adjusted until about everyone is taken
/// once. That is a Lagrangian relaxation, fitted by the volume algorithm. Any prices give a valid bound.
class TopicBound
{
public:
    /// What a branch hands on to those below it.
    struct Prices {
        std::vector<double> people = {};
        std::vector<double> lines = {};  ///< What a point on each line of a Price weighs against one on the last.
        std::vector<double> shares = {}; ///< By topic: how far it runs, from 0 to 1.
    };

    explicit TopicBound(const Instance& instance);

    /// Whether no seats within the decisions keep the lines up to `lastLine` within the ceilings. Otherwise it settles
    /// the topics that must run for that, or cannot. It knows nothing of rules.
    bool rulesOut(TopicDecisions& decisions, const Price& ceilings, int lastLine, Prices& prices, StepBudget& budget);

private:
    struct Bid {
        int person = 0;
        int line = 0; ///< 0 where the seat costs nothing.
    };
    struct Offer {
        double gain = 0;
        Bid bid;
    };
    /// What the topics do at some prices.
    struct Market {
        double bound = 0;           ///< Above 0, it rules the ceilings out.
        std::vector<double> people; ///< The slopes of the bound.
        std::vector<double> lines;
        std::vector<double> shares;
        std::vector<double> flipped; ///< By topic that is undecided: the bound if it did the opposite.
    };

    /// A strict order, so that every platform sorts alike.
    static constexpr auto isBetterOffer = [](const Offer& a, const Offer& b) {
        return a.gain > b.gain || (a.gain == b.gain && a.bid.person < b.bid.person);
    };

    void trade(const TopicDecisions& decisions, const Price& ceilings, const Prices& prices, Market& market);
    double fill(int topic);
    void chooseTopics(const TopicDecisions& decisions, Market& market);
    static void step(const Prices& from, const Market& slopes, double gap, Prices& to);

    const Instance& m_instance;
    std::vector<std::vector<Bid>> m_bids; ///< By topic: those who chose it.
    std::vector<Bid> m_elsewhere;         ///< By person: in any other topic.
    int m_fewestTopics = 0;
    int m_mostTopics = 0;
    qint64 m_stepsATrade = 0;

    std::vector<Offer> m_anyone; ///< Scratch, the best first, as are the next.
    std::vector<std::vector<Offer>> m_taken;
    std::vector<double> m_gains;
    std::vector<int> m_bidFor; ///< By person: the last topic that was filled of those they chose.
};

} // namespace fairteams
