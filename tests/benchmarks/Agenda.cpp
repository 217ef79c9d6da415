// Plans two days, counts their repeats in the plainest way, and prints CPU times. It fails if a target is missed.
//   bench-agenda [SEEDS]
#include "tests/support/Agendas.h"

#include <QCoreApplication>
#include <QTextStream>

#include <ctime>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

struct Runs {
    std::vector<int> repeats;
    double worstMs = 0;
    bool whole = true;

    void add(Class (*plan)(const Class&, int), const Class& day, int seed)
    {
        const std::clock_t start = std::clock();
        const Class planned = plan(day, seed);
        worstMs = std::max(worstMs, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        repeats.push_back(repeatsOfDay(planned));
        whole = whole && isWholeDay(planned);
    }

    QString text(const char* name) const
    {
        return QString::asprintf("%-36s repeats %3d to %3d, mean %5.1f  slowest %5.0f ms%s\n", name,
                                 std::ranges::min(repeats), std::ranges::max(repeats),
                                 std::accumulate(repeats.begin(), repeats.end(), 0.0) / count(repeats), worstMs,
                                 whole ? "" : "  INVALID");
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Runs small;
    Runs together;
    Runs inTurn;
    for (int seed = 1; seed <= QCoreApplication::arguments().value(1, "10").toInt(); ++seed) {
        small.add(plannedWithSeed, dayOf48(), seed);
        together.add(plannedWithSeed, dayOf115(seed), seed);
        inTurn.add([](const Class& day, int each) { return drawnInTurn(day, each); }, dayOf115(seed), seed);
    }
    const bool met = small.whole && std::ranges::max(small.repeats) == 0 && small.worstMs <= 500 && together.whole &&
                     std::ranges::equal(together.repeats, inTurn.repeats, std::less()) && together.worstMs <= 2000;
    QTextStream(stdout) << small.text("48 people: pairs, trios, 3 x 8 tables")
                        << together.text("115 people, planned together") << inTurn.text("115 people, drawn in turn")
                        << (met ? "All targets are met.\n" : "A target is MISSED.\n");
    return met ? 0 : 1;
}
