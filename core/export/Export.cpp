#include "core/export/Export.h"

#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"

#include <QFileInfo>
#include <QHash>

namespace fairteams {

namespace {

/// A table tells teams apart by nothing but their names.
QStringList teamNameWarnings(const HandoutRound& round, ExportShape shape)
{
    QHash<QString, int> uses;
    QStringList warnings;
    for (const HandoutTeam& team : round.teams) {
        if (++uses[team.name] == 2)
            warnings += Tr::tr("Two teams are called “%1” and would become one. Rename one of them.").arg(team.name);
    }
    if (uses.contains(QStringLiteral("Bench")) && shape == ExportShape::Table)
        warnings += Tr::tr("In a file, “Bench” stands for those who sit out. Rename the team of that name.");
    return warnings;
}

/// Zoom and Canvas take a cell as it stands, so the guard against formulas would become a part of the name.
std::optional<Problem> guardedTeamName(const Handout& handout)
{
    for (const HandoutRound& round : handout.rounds) {
        for (const HandoutTeam& team : round.teams) {
            if (needsFormulaGuard(team.name))
                return Problem{
                    Tr::tr(
                        "The team “%1” cannot go into this file, as its name starts like a formula. Rename it without =, +, - or @ in front.")
                        .arg(team.name)};
        }
    }
    return std::nullopt;
}

} // namespace

Result<Output> renderTeams(const Programme& programme, const ExportOptions& options)
{
    if (programme.roundCount() == 0)
        return Problem{Tr::tr("There are no teams to export yet. Create teams first.")};
    const Handout handout = programme.handout(options.audience);
    const ExportKind kind = kindOf(options.format);
    if (const std::optional<Problem> problem = guardedTeamName(handout); problem && kind.shape == ExportShape::Upload)
        return *problem;
    Result<Output> output = kind.write({handout, programme, options});
    if (output && kind.shape != ExportShape::Prose)
        output->warnings = teamNameWarnings(handout.rounds.front(), kind.shape) + output->warnings;
    return output;
}

RoundFiles exportFiles(const Programme& programme, ExportFormat format, const QString& path)
{
    const ExportKind kind = kindOf(format);
    return kind.shape == ExportShape::Upload ? roundFiles(path, programme.roundCount(), kind.uploadHeader)
                                             : RoundFiles{{path}};
}

Result<QStringList> writeExport(const RoundFiles& files, const Output& output)
{
    if (const Result<Done> written = writeFiles(files.written, output.files); !written)
        return written.problems();
    QStringList notes;
    for (const QString& path : files.outdated) {
        const QString text = QFile::remove(path) ? Tr::tr("“%1” was left from an earlier export, and is deleted.")
                                                 : Tr::tr("“%1” is left from an earlier export. Do not upload it.");
        notes += text.arg(QFileInfo(path).fileName());
    }
    return notes;
}

Result<Exported> exportTeams(const Programme& programme, const ExportOptions& options, const QString& path)
{
    const Result<Output> output = renderTeams(programme, options);
    if (!output)
        return output.problems();
    const RoundFiles files = exportFiles(programme, options.format, path);
    const Result<QStringList> notes = writeExport(files, *output);
    if (!notes)
        return notes.problems();
    return Exported{files.written, output->warnings + *notes};
}

} // namespace fairteams
