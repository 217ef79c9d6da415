#include "app/cli/Commands.h"

#include "app/cli/Destination.h"
#include "app/cli/Request.h"
#include "core/io/SafeWrite.h"
#include "core/model/Names.h"
#include "core/objective/Judge.h"
#include "core/plan/Draw.h"
#include "core/plan/meetings/Repeats.h"

#include <limits>

namespace fairteams::cli {

namespace {

constexpr int mostDraws = 1'000'000;

QStringList notesAbout(const ClassData& data, Notes notes, Audience audience)
{
    const RosterIndex index(data.roster);
    for (const Split& round : data.plan.rounds) {
        const Verdict verdict = judge(data.roster, data.rules, data.options, round);
        notes.insert(notes.end(), verdict.notes.begin(), verdict.notes.end());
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

/// Leaves the last draw in `data`. Draws follow one another in the first file.
Result<Output> drawAndRender(ClassData& data, ExportOptions options, int draws, bool mayBreakRules, Random& random)
{
    const DrawRequest request{data.roster, data.rules, data.options, data.history, {}, {}, mayBreakRules};
    Output all;
    for (int done = 0; done < draws; ++done) {
        Progress progress;
        Result<Draw> drawn = draw(request, random, progress);
        if (!drawn)
            return drawn.problems();
        data.plan = std::move(drawn->plan);
        options.notes = notesAbout(data, drawn->notes, options.audience);
        const Result<Output> output = renderTeams(data, options);
        if (!output)
            return output.problems();
        if (done == 0)
            all.files = output->files;
        else
            all.files.front() += (options.format == ExportFormat::Text ? "\n---\n\n" : "") + output->files.front();
        all.warnings += options.notes + output->warnings;
    }
    all.warnings.removeDuplicates();
    return all;
}

/// Only the history changes: this call's options, rules and absences stay out of the file.
Result<Revision> rememberIn(const QString& path, const Input& input, ClassData drawn)
{
    remember(drawn, QDate::currentDate());
    ClassData saved = input.data;
    saved.history = std::move(drawn.history);
    return saveClass(path, saved, input.revision);
}

QStringList savedAbsenceWarnings(const Roster& roster)
{
    QStringList names;
    for (const Person& person : roster.people) {
        if (person.absent)
            names += person.name;
    }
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
    const Result<Output> output = drawAndRender(data, destination.options, draws, flags.has("break-rules"), random);
    if (!output)
        return output.problems();
    if (!destination.path.isEmpty()) {
        const QStringList paths = exportPaths(data, destination.options.format, destination.path);
        if (const Result<Done> written = writeFiles(paths, output->files); !written)
            return written.problems();
    }
    if (flags.has("remember")) {
        if (const Result<Revision> saved = rememberIn(flags.file(), input, data); !saved)
            return saved.problems();
    }
    return Reply{destination.path.isEmpty() ? output->files.front() : QByteArray(),
                 input.warnings + idleFlagWarnings(flags, data) + savedAbsenceWarnings(input.data.roster) +
                     output->warnings};
}

} // namespace fairteams::cli
