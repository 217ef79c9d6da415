// Measures how long a draw goes on after Stop. Usage: bench-stop [part of a case's name]
// Each case is stopped before it starts and at several moments after. The delay is the processor time of the drawing
// thread, so a busy machine does not add to it. It fails if a delay passes half a second, or a plan is not whole.

#include "tests/support/Stopping.h"

#include <QCoreApplication>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <thread>

#include <pthread.h>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

double secondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

struct StoppedDraw {
    std::optional<double> delay; ///< None if the draw ended before Stop.
    char outcome = '+';          ///< + for a whole plan, ? for a problem, ! for a plan that is not whole.
};

StoppedDraw stopAfter(double seconds, const DrawRequest& request)
{
    clockid_t clock{};
    pthread_getcpuclockid(pthread_self(), &clock);
    Progress progress;
    progress.stop = seconds == 0;
    const double start = secondsOn(clock);
    double stoppedAt = start;
    std::atomic<bool> ended = false;
    std::thread watcher([&] {
        while (!ended && !progress.stop) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            stoppedAt = secondsOn(clock);
            progress.stop = stoppedAt - start >= seconds;
        }
    });
    Random random = Random::seeded(1);
    const Result<Draw> drawn = draw(request, random, progress);
    const double end = secondsOn(clock);
    const bool wasStopped = progress.stop;
    ended = true;
    watcher.join();

    StoppedDraw result;
    if (wasStopped)
        result.delay = std::max(0.0, end - stoppedAt);
    if (!drawn)
        result.outcome = '?';
    else if (!seatsEveryoneByTheRules(drawn->plan, request))
        result.outcome = '!';
    return result;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString wanted = QCoreApplication::arguments().value(1);
    constexpr std::array moments{0.0, 0.05, 0.2, 0.6, 1.5};
    std::printf("%-34s", "ms after a Stop at");
    for (const double moment : moments)
        std::printf("%7.2fs", moment);
    std::printf("\n");

    bool passed = true;
    for (const HardDraw& each : hardDraws()) {
        const QString name = QStringLiteral("%1, %2 people").arg(each.name).arg(each.people);
        if (!name.contains(wanted))
            continue;
        const DrawRequest request = each.make(each.people);
        std::printf("%-34s", qPrintable(name));
        for (const double moment : moments) {
            const auto [delay, outcome] = stopAfter(moment, request);
            passed = passed && outcome != '!' && delay.value_or(0) <= 0.5;
            if (!delay)
                break;
            std::printf("%7.0f%c", *delay * 1000, outcome);
            std::fflush(stdout);
        }
        std::printf("\n");
    }
    return passed ? 0 : 1;
}
