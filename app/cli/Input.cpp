#include "app/cli/Input.h"

#include "core/base/ReadFile.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/ColumnEdits.h"
#include "core/edit/StoreView.h"
#include "core/read/Import.h"
#include "core/read/RatingDoubts.h"
#include "core/store/ClassFormat.h"

#include <QFile>

namespace fairteams::cli {

namespace {

Result<Input> importedInput(const QByteArray& bytes, const Flags& flags)
{
    Result<Imported> imported =
        importRoster(bytes, {flags.text("encoding"), flags.text("name-column"), flags.text("skill-column"),
                             flags.text("sheet"), flags.has("all-rows")});
    if (!imported)
        return imported.problems();
    ActivityView data;
    QStringList warnings = imported->notes;
    if (const std::optional<RatingQuestion> question = questionOnRatings(imported->roster);
        question && !flags.has("hide-ratings"))
        warnings += question->text;
    if (imported->roster.presentCount() < count(imported->roster.people)) {
        warnings += "With --all-rows, those marked absent play too.";
        data.attendanceDate = QDate::currentDate();
    }
    data.roster = std::move(imported->roster);
    // The teams of one of our own exports belong in a class file, but a new draw starts afresh.
    if (flags.verb() == Verb::Read && !imported->plan.rounds.empty()) {
        data.plan = imported->plan;
        data.options.teamCount = count(imported->plan.rounds.front().teams);
        data.options.rounds = count(imported->plan.rounds);
        data.style.naming = Naming::Own;
        data.style.ownNames = imported->teamNames;
    }
    const Class whole = asClass(data);
    return Input{.whole = whole, .data = viewOf(whole), .warnings = warnings, .headers = imported->headers};
}

Result<Input> classInput(const Class& whole, const Revision& revision, const Flags& flags)
{
    const Result<ActivityId> activity =
        flags.has("activity") ? activityCalled(whole, flags.text("activity")) : ActivityId::None;
    if (!activity)
        return activity.problems();
    Class rated = whole;
    if (flags.has("skill-column")) {
        const Result<ColumnId> column = columnCalled(whole, flags.text("skill-column"));
        if (const Result<Done> used = column ? useAsRating(rated, *activity, *column) : column.problems(); !used)
            return used.problems();
    }
    return Input{flags.verb() == Verb::Read ? rated : whole, viewOf(rated, *activity), true, revision};
}

Result<Input> savedInput(const QString& path, const Flags& flags)
{
    const Result<StoredClass> stored = loadClass(path);
    if (stored)
        return classInput(stored->data, stored->revision, flags);
    Problem problem = stored.problem();
    if (loadClass(previousCopyPath(path)))
        problem.text += QStringLiteral(" The previous good copy is “%1”.").arg(previousCopyPath(path));
    return problem;
}

Result<QByteArray> standardInput()
{
    QFile input;
    // By number, since on Windows Qt takes the end of a piped FILE for an error.
    if (!input.open(fileno(stdin), QIODevice::ReadOnly))
        return Problem{QStringLiteral("The standard input cannot be read: %1").arg(input.errorString())};
    return readFile(input);
}

Result<Input> anyInput(const Flags& flags)
{
    if (flags.file() != "-" && isClassFile(flags.file()))
        return savedInput(flags.file(), flags);
    const Result<QByteArray> bytes = flags.file() == "-" ? standardInput() : readFile(flags.file());
    if (!bytes)
        return bytes.problems();
    if (!looksLikeClass(*bytes))
        return importedInput(*bytes, flags);
    const Result<Class> whole = decodeClass(*bytes);
    return whole ? classInput(*whole, {}, flags) : whole.problems();
}

} // namespace

Result<Input> readInput(const Flags& flags)
{
    Result<Input> input = anyInput(flags);
    if (input)
        return input;
    const QString source = flags.file() == "-" ? QStringLiteral("standard input") : flags.file();
    Problems problems = input.problems();
    for (Problem& problem : problems) {
        problem.text.prepend(source + (problem.line > 0 ? QStringLiteral(", line %1: ").arg(problem.line) : ": "));
        if (problem.kind == ProblemKind::BadEncoding)
            problem.text += " Name the encoding with --encoding, such as windows-1252 or system.";
    }
    return problems;
}

} // namespace fairteams::cli
