#include "core/export/Export.h"

#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"
#include "core/export/Canvas.h"
#include "core/export/Json.h"
#include "core/export/PersonSheet.h"
#include "core/export/Text.h"
#include "core/export/Workbook.h"
#include "core/export/Zoom.h"
#include "core/plan/meetings/Repeats.h"

#include <QFileInfo>
#include <QHash>

namespace fairteams {

namespace {

/// A table tells teams apart by nothing but their names.
QStringList teamNameWarnings(const HandoutRound& round, ExportFormat format)
{
    QHash<QString, int> uses;
    QStringList warnings;
    for (const HandoutTeam& team : round.teams) {
        if (++uses[team.name] == 2)
            warnings += Tr::tr("Two teams are called “%1” and would become one. Rename one of them.").arg(team.name);
    }
    if (uses.contains(QStringLiteral("Bench")) && (format == ExportFormat::Csv || format == ExportFormat::Workbook))
        warnings += Tr::tr("In a file, “Bench” stands for those who sit out. Rename the team of that name.");
    return warnings;
}

/// Zoom and Canvas take a cell as it stands, so the guard against formulas would become a part of the name.
std::optional<Problem> guardedTeamName(const Handout& handout, ExportFormat format)
{
    if (format != ExportFormat::Zoom && format != ExportFormat::Canvas)
        return std::nullopt;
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

Result<QByteArray> workbookFor(const Handout& handout, const ExportOptions& options)
{
    if (options.byPerson == nullptr)
        return teamsWorkbook(handout);
    return workbookOf({{"People", personSheet(*options.byPerson, handout)}});
}

Result<Output> renderHandout(const Handout& handout, const Programme& programme, const ExportOptions& options)
{
    switch (options.format) {
    case ExportFormat::Text:
        return Output{{commandLineText(handout).toUtf8()}};
    case ExportFormat::Csv:
        return Output{
            {excelCsv(options.byPerson != nullptr ? personSheet(*options.byPerson, handout) : tableByTeam(handout),
                      options.dialect)}};
    case ExportFormat::Json:
        return Output{{teamsJson(handout, programme.roster(), programme.repeats(Audience::Teacher, false).repeats,
                                 options.notes)}};
    case ExportFormat::Zoom:
        return zoomRooms(handout, programme.roster());
    case ExportFormat::Canvas:
        return canvasGroups(handout, programme.roster());
    case ExportFormat::Workbook:
        break;
    }
    const Result<QByteArray> workbook = workbookFor(handout, options);
    if (!workbook)
        return workbook.problems();
    return Output{{*workbook}};
}

} // namespace

QString suffixOf(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Text:
        return QStringLiteral("txt");
    case ExportFormat::Json:
        return QStringLiteral("json");
    case ExportFormat::Workbook:
        return QStringLiteral("xlsx");
    default:
        return QStringLiteral("csv");
    }
}

Result<Output> renderTeams(const Programme& programme, const ExportOptions& options)
{
    if (programme.roundCount() == 0)
        return Problem{Tr::tr("There are no teams to export yet. Create teams first.")};
    const Handout handout = programme.handout(options.audience);
    if (const std::optional<Problem> problem = guardedTeamName(handout, options.format))
        return *problem;
    Result<Output> output = renderHandout(handout, programme, options);
    if (output && options.format != ExportFormat::Text && options.format != ExportFormat::Json)
        output->warnings = teamNameWarnings(handout.rounds.front(), options.format) + output->warnings;
    return output;
}

RoundFiles exportFiles(const Programme& programme, ExportFormat format, const QString& path)
{
    if (format == ExportFormat::Zoom)
        return roundFiles(path, programme.roundCount(), "Pre-assign Room Name,Email Address");
    if (format == ExportFormat::Canvas)
        return roundFiles(path, programme.roundCount(), "canvas_user_id,user_id,login_id,group_name");
    return {{path}};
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
