#pragma once

#include "core/base/Random.h"
#include "core/solve/StepBudget.h"
#include "core/solve/optimise/ChoiceFloor.h"
#include "core/solve/optimise/SearchSpace.h"

#include <functional>
#include <string>

namespace fairteams {

/// Goes through all splits with given sizes whose cost is within a ceiling at every level up to a last one.
/// It completes one team at a time, always that of the strongest unit left; treats units that are alike as one kind,
/// and teams that are alike as one class; and remembers what each set of leftovers came to.
class ExactSearch
{
public:
    /// False with too many units, as it recurses once for each, or with a line that it cannot follow team by team.
    static bool canSearch(const Instance& instance, int lastLevel);

    enum class Goal { FindOne, CountAll };

    ExactSearch(const Instance& instance, const std::vector<int>& sizes, const Cost& ceilings, int lastLevel,
                Goal goal);

    /// How many splits there are (for FindOne: 0 or more), or nothing if the budget runs out.
    std::optional<long double> run(StepBudget& budget);

    /// After a run that found some: a team for each unit. After CountAll, every split is equally likely.
    std::vector<int> pick(Random& random);

private:
    using Kind = SearchSpace::Kind;

    /// One team in the making.
    struct Frame {
        int teamClass = 0;
        std::vector<int> kinds;
        std::vector<int> units;                    ///< One that stands for each of those.
        std::vector<int> held;                     ///< By trait.
        std::vector<char> blocked;                 ///< By apart set.
        std::vector<int> openKinds;                ///< The free kinds that were left when the team was begun.
        std::vector<int> seatStart;                ///< For each of those, the people before it.
        std::vector<qint64> mostSkill, leastSkill; ///< Running sums over those people.
        qint64 total = 0, leastTotal = 0, mostTotal = 0;
    };

    /// Called with the number of ways to choose a finished team. It returns false to end the search.
    using Visit = std::function<bool(long double)>;

    long double countRest();
    bool restCanFit();
    std::string stateKey() const;
    bool forEachTeam(const Visit& visit);
    bool beginTeam(int teamClass, const std::vector<int>& firstKinds, const Visit& visit);
    void listOpenKinds(Frame& frame);
    void boundTotal(Frame& frame);
    bool fillTeam(Frame& frame, int from, int taken, int seats, long double ways, const Visit& visit);
    bool finishTeam(Frame& frame, long double ways, const Visit& visit);
    bool mayJoin(const Frame& frame, const Kind& kind) const;
    void account(Frame& frame, int kind, int sign);

    const Instance& m_instance;
    const CountTerms& m_counts;
    const SpreadTerm& m_spread;
    Cost m_ceilings;
    int m_lastLevel;
    int m_repeatLevel; ///< Its cost only grows as a team fills, and ends a team early.
    Goal m_goal;
    bool m_balanced;
    TotalGrid m_grid;
    SearchSpace m_space;
    std::optional<ChoiceFloor> m_choiceFloor; ///< With few units, where the search is to run to its end.
    std::vector<Frame> m_frames;
    int m_depth = 0;
    qint64 m_skillLeft = 0;
    StrengthBounds m_reached;
    Cost m_spent;
    EvenTerm::Reaches m_reaches;
    std::unordered_map<std::string, long double> m_known;
    StepBudget* m_budget = nullptr;
    bool m_gaveUp = false;
};

} // namespace fairteams
