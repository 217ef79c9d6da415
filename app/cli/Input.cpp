#include "app/cli/Input.h"

#include "core/base/ReadFile.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/ColumnEdits.h"
#include "core/read/Import.h"
#include "core/read/RatingDoubts.h"
#include "core/store/ClassFormat.h"

#include "core/edit/people/ApplyImport.h"
#include <QFile>

namespace fairteams::cli {

namespace {

Result<Input> importedInput(const QByteArray& bytes, const Flags& flags)
{
    Result<Imported> imported =
        importRoster(bytes, {flags.text("encoding"), flags.text("name-column"), flags.text("skill-column"),
                             flags.text("sheet"), flags.has("all-rows"), flags.text("team-column"),
                             flags.usesOwnTeams() ? Headings::AreTeams : Headings::Guess});
    if (!imported)
        return imported.problems();
    Input input{.whole = {}, .warnings = imported->notes, .headers = imported->headers};
    if (const std::optional<RatingQuestion> question = questionOnRatings(imported->table);
        question && !flags.has("hide-ratings"))
        input.warnings += question->text;
    // Teams that exist belong in a class file, but a new draw starts afresh.
    if (flags.verb() != Verb::Read && !flags.usesOwnTeams())
        imported->teams = {};
    input.whole = classOf(*imported);
    input.activity = input.whole.activities.front().info.id;
    if (imported->table.presentCount() < count(imported->table.people)) {
        input.warnings += "With --all-rows, those marked absent play too.";
        input.whole.attendanceDate = QDate::currentDate();
    }
    return input;
}

Result<Input> classInput(const Class& whole, const Revision& revision, const Flags& flags)
{
    const Result<ActivityId> activity =
        flags.has("activity") ? activityCalled(whole, flags.text("activity")) : ActivityId::None;
    if (!activity)
        return activity.problems();
    if (whole.activity(*activity).info.isBreak)
        return Problem{"That activity is a break, which has no teams."};
    Input input{whole, whole.activity(*activity).info.id, ColumnId::None, true, revision};
    if (!flags.has("skill-column"))
        return input;
    const Result<ColumnId> column = columnCalled(whole, flags.text("skill-column"));
    if (!column)
        return column.problems();
    if (const std::optional<Problem> problem = objectionToRating(*whole.column(*column)))
        return *problem;
    input.rating = *column;
    return input;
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

Class Input::rated(ActivityId id) const
{
    Class result = whole;
    if (rating != ColumnId::None)
        result.activity(id).rating = rating;
    return result;
}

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
