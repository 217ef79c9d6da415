#include "app/cli/Commands.h"

#include "app/cli/Destination.h"

#include <QCoreApplication>

#include "core/base/Tr.h"
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace fairteams::cli {

namespace {

void prepareStreams()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    // The console outlives the program, and others may count on its code page.
    static const UINT ownPage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(ownPage);
    });
#else
    // A failed write is then an error with a message, rather than the end of the program.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void printError(const QString& line)
{
    const QByteArray bytes = line.toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stderr);
}

int exitStatusOf(ProblemKind kind)
{
    switch (kind) {
    case ProblemKind::Impossible:
        return 1;
    case ProblemKind::Undecided:
        return 3;
    default:
        return 2;
    }
}

int report(const Problems& problems)
{
    for (const Problem& problem : problems)
        printError("fairteams-cli: " + problem.text);
    return exitStatusOf(problems.front().kind);
}

Result<Reply> replyTo(Flags& flags)
{
    if (!flags.problems().empty())
        return flags.problems();
    if (flags.verb() == Verb::Help)
        return Reply{Flags::helpText().toUtf8()};
    if (flags.verb() == Verb::Version)
        return Reply{"fairteams-cli " FAIRTEAMS_VERSION "\n"};
    const Result<Input> input = readInput(flags);
    if (!input)
        return input.problems();
    if (flags.verb() == Verb::Activity)
        return runActivity(flags, *input);
    return flags.verb() == Verb::Read ? runRead(flags, *input) : runSplit(flags, *input);
}

int run(const QStringList& arguments)
{
    Flags flags(arguments);
    const Result<Reply> reply = replyTo(flags);
    if (!reply)
        return report(reply.problems());
    if (const Result<Done> written = writeStandardOutput(reply->output); !written)
        return report(written.problems());
    for (const QString& warning : reply->warnings)
        printError(warning);
    return 0;
}

} // namespace

} // namespace fairteams::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Scripts get the same numbers in every region.
    QLocale::setDefault(QLocale(QLocale::English));
    fairteams::installEnglishPlurals();
    fairteams::cli::prepareStreams();
    return fairteams::cli::run(QCoreApplication::arguments());
}
