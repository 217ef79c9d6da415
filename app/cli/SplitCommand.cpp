#include "app/cli/Commands.h"

#include "app/cli/Destination.h"
#include "app/cli/Request.h"
#include "core/display/Headline.h"
#include "core/edit/History.h"
#include "core/io/SafeWrite.h"
#include "core/model/Names.h"
#include "core/objective/Judge.h"
#include "core/plan/Draw.h"
#include "core/plan/meetings/Repeats.h"
#include "core/read/Import.h"

#include <limits>

namespace fairteams::cli {

namespace {

constexpr int mostDraws = 1'000'000;
constexpr int mostWarnings = 200;

Note disagreementNote(const Verdict& verdict, Balance balance)
{
    return {NoteKind::AboutRatings,
            "The teams differ in size. " + balanceSentences(verdict, balance, false) +
                (balance == Balance::Total ? " Unless everyone plays at once, use --balance average."
                                           : " If everyone plays at once, use --balance total.")};
}

QStringList notesAbout(const ClassData& data, Notes notes, Audience audience)
{
    const RosterIndex index(data.roster);
    for (const Split& round : data.plan.rounds) {
        const Verdict verdict = judge({data.roster, data.rules, data.options}, round);
        notes.insert(notes.end(), verdict.notes.begin(), verdict.notes.end());
        if (data.options.modeFor(data.roster) == Mode::Skill && measuresDisagree(verdict, data.options.balance))
            notes.push_back(disagreementNote(verdict, data.options.balance));
        for (const int rule : verdict.brokenRules)
            notes.push_back({NoteKind::AboutRules, "Broken rule: " + describe(data.rules[rule], index) + u'.'});
    }
    QStringList texts;
    for (const Note& note : notes) {
        if (audience != Audience::Pupils || note.kind == NoteKind::AboutSizes)
            texts += note.text;
    }
    if (data.plan.rounds.size() > 1)
        texts += describe(findRepeats(data, audience == Audience::Pupils));
    texts.removeDuplicates();
    return texts;
}

/// Draws and renders teams, and gathers what there is to say about them.
class Drawer
{
public:
    Drawer(ClassData& data, ExportOptions options, bool mayBreakRules, Random& random)
        : m_data(data)
        , m_options(std::move(options))
        , m_random(random)
    {
        // The command line always draws every round.
        data.plan = {};
        m_request = requestFor(data, false, mayBreakRules);
    }

    /// Leaves the draw in the class.
    Result<Output> next()
    {

        Progress progress;
        Result<Draw> drawn = draw(m_request, m_random, progress);
        if (!drawn)
            return drawn.problems();
        m_data.plan = std::move(drawn->plan);
        m_options.notes = notesAbout(m_data, drawn->notes, m_options.audience);
        Result<Output> output = renderTeams(m_data, m_options);
        // Notes that name people can differ in every draw.
        if (output && m_warnings.size() < mostWarnings) {
            m_warnings += m_options.notes + output->warnings;
            m_warnings.removeDuplicates();
        }
        return output;
    }

    const QStringList& warnings() const { return m_warnings; }

private:
    ClassData& m_data;
    ExportOptions m_options;
    DrawRequest m_request;
    Random& m_random;
    QStringList m_warnings;
};

/// Each draw is written before the next is made. A first draw that fails leaves no output.
Result<Done> writeDraws(Drawer& drawer, const ClassData& data, const Destination& destination, int draws)
{
    const Result<Output> first = drawer.next();
    if (!first)
        return first.problems();
    const ExportFormat format = destination.options.format;
    if (draws == 1 && !destination.path.isEmpty())
        return writeFiles(exportPaths(data, format, destination.path), first->files);
    const ByteProducer produce = [&](const ByteSink& write) {
        Result<Done> written = write(first->files.front());
        for (int done = 1; done < draws && written; ++done) {
            const Result<Output> output = drawer.next();
            written = output ? write((format == ExportFormat::Text ? "\n---\n\n" : "") + output->files.front())
                             : output.problems();
        }
        return written;
    };
    return destination.path.isEmpty() ? produce(writeStandardOutput) : streamToFile(destination.path, produce);
}

/// Only the history changes: this call's options, rules and absences stay out of the file.
Result<Revision> rememberIn(const QString& path, const Input& input, ClassData drawn)
{
    remember(drawn, QDate::currentDate());
    WholeClass saved = input.whole;
    saved.history = std::move(drawn.history);
    return saveClass(path, saved, input.revision);
}

QStringList savedAbsenceWarnings(const Roster& roster)
{
    const QStringList names = absentNames(roster);
    return names.isEmpty() ? names : QStringList{"Left out as absent in the class file: " + joinNames(names) + u'.'};
}

QStringList idleFlagWarnings(const Flags& flags, const ClassData& data)
{
    QStringList warnings;
    if (flags.has("sizes") && data.options.mode == Mode::Random)
        warnings += "In random mode, --sizes sets only the number of teams.";
    if (flags.has("split-strongest") && !data.roster.hasRatings())
        warnings += "Nobody has a rating, so --split-strongest has no effect.";
    if (flags.has("mode") && data.options.mode == Mode::Skill && !data.roster.hasRatings())
        warnings += "Nobody has a rating, so the teams are not balanced by skill.";
    return warnings;
}

} // namespace

Result<Reply> runSplit(Flags& flags, const Input& input)
{
    ClassData data = requestedClass(flags, input);
    const int draws = flags.number("draws", 1, mostDraws).value_or(1);
    const std::optional<quint64> seed = flags.number("seed", 0, std::numeric_limits<quint64>::max());
    const Destination destination = requestedDestination(flags, data.options.rounds, draws);
    if (flags.has("remember") && (input.revision.isEmpty() || draws > 1))
        flags.refuse("--remember needs one draw from a class file. Make one with: read FILE --save NAME.fairteams");
    if (!flags.problems().empty())
        return flags.problems();

    Random random = seed ? Random::seeded(*seed) : Random::system();
    Drawer drawer(data, destination.options, flags.has("break-rules"), random);
    if (const Result<Done> written = writeDraws(drawer, data, destination, draws); !written)
        return written.problems();
    if (flags.has("remember")) {
        if (const Result<Revision> saved = rememberIn(flags.file(), input, data); !saved)
            return saved.problems();
    }
    const QStringList absences = input.isClass ? savedAbsenceWarnings(input.data.roster) : QStringList();
    return Reply{{}, input.warnings + idleFlagWarnings(flags, data) + absences + drawer.warnings()};
}

} // namespace fairteams::cli
