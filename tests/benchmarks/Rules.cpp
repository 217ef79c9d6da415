// Times a draw with each rule that bends and each way to build on other teams. It fails if a target is missed.
//   bench-rules [SEEDS [FIRST-SEED]]
#include "core/plan/meetings/Repeats.h"
#include "tests/support/Agendas.h"
#include "tests/support/AnyScenario.h"

#include <QCoreApplication>

#include "tests/support/CpuTime.h"
#include <cstdio>
#include <ctime>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

enum class Case { Apart, Together, Meet, MeetInRounds, OnlyIn, Join, Across, Again };
constexpr std::array caseNames{
    "apart if possible", "together if possible", "meet", "meet, 3 rounds", "only in", "join", "across", "again"};

/// Marks from 1 to 10 and two genders, in teams of five or, where pairs are joined, of six.
DrawRequest requestOf(Case what, int people, Random& random)
{
    DrawRequest request = workshop(people, people / (what == Case::Join ? 6 : 5), what == Case::MeetInRounds ? 3 : 1);
    rateByChance(request, 10, random);
    addMixedColumn(request, "Gender", 2);
    for (int rules = 0; rules < people / 10; ++rules) {
        if (what == Case::Apart || what == Case::Together)
            addRule(request, what == Case::Apart ? RuleKind::PreferApart : RuleKind::PreferTogether,
                    somePeople(people, 2 + random.below(what == Case::Apart ? 7 : 3), random));
        if ((what == Case::Meet || what == Case::MeetInRounds) && rules % 3 == 0)
            addRule(request, RuleKind::Meet,
                    somePeople(people, (what == Case::Meet ? 3 : 6) + random.below(4), random));
        if (what != Case::OnlyIn)
            continue;
        addRule(request, RuleKind::OnlyIn, {rules});
        for (const int team : somePeople(request.options.teamCount, 2, random))
            request.rules.back().teams.push_back({team + 1});
    }
    Class whole = asClass(request);
    if (what >= Case::Join) {
        const ActivityId basis = addSession(whole, "First", people / (what == Case::Join ? 2 : 6)).info.id;
        adoptDraw(whole, basis, *drawSeeded(requestFor(viewOf(whole, basis), false, false), random.below(1'000)));
        whole.activities.front().options.basis = {
            basis, static_cast<Relation>(static_cast<int>(what) - static_cast<int>(Case::Join))};
    }
    return requestFor(viewOf(whole), false, false);
}

/// Prints one line, and gives the longest time.
double measure(Case what, int people, int firstSeed, int seeds)
{
    std::vector<double> times;
    int settled = 0;
    double spreads = 0;
    qint64 repeats = 0;
    for (int seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        Random random = Random::seeded(seed);
        DrawRequest request = requestOf(what, people, random);
        const std::clock_t start = std::clock();
        const Result<Draw> drawn = drawSeeded(request, seed);
        times.push_back(msSince(start));
        if (!drawn)
            continue;
        request.plan = drawn->plan;
        const Verdict verdict = judge(request, 0);
        const auto isSettled = [](const RuleStanding& rule) { return rule.missed.empty() || rule.best; };
        settled += verdict.brokenRules.empty() && std::ranges::all_of(verdict.bendingRules, isSettled) ? 1 : 0;
        repeats += findRepeats(request, false).repeats;
        spreads += verdict.spread.value_or(Rating()).toDouble();
    }
    std::ranges::sort(times);
    std::printf(
        "%-22s %3d people: median %6.1f ms, worst %6.1f ms; kept or proven on %d of %d; mean spread %.1f; %lld repeats\n",
        caseNames.at(static_cast<int>(what)), people, times[times.size() / 2], times.back(), settled, seeds,
        spreads / seeds, repeats);
    return times.back();
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int seeds = std::max(1, QCoreApplication::arguments().value(1, "10").toInt());
    const int firstSeed = QCoreApplication::arguments().value(2).toInt();
    bool onTarget = true;
    for (const auto& [people, mostMs] : {std::pair(30, 100), std::pair(300, 1'000)}) {
        for (int what = 0; what < count(caseNames); ++what)
            onTarget &= measure(static_cast<Case>(what), people, firstSeed, seeds) < mostMs;
    }
    return onTarget ? 0 : 1;
}
