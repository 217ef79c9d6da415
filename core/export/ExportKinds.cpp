#include "core/export/ExportKinds.h"

#include "core/base/Tr.h"
#include "core/export/Json.h"
#include "core/export/PersonSheet.h"
#include "core/export/Text.h"
#include "core/export/Workbook.h"

namespace fairteams {
namespace {

Result<Output> textExport(const ExportJob& job)
{
    return Output{{commandLineText(job.handout).toUtf8()}};
}

Result<Output> csvExport(const ExportJob& job)
{
    const Class* byPerson = job.options.byPerson;
    const OutputTable table = byPerson != nullptr ? personSheet(*byPerson, job.handout) : tableByTeam(job.handout);
    return Output{{excelCsv(table, job.options.dialect)}};
}

Result<Output> jsonExport(const ExportJob& job)
{
    const qint64 repeats = job.programme.repeats(Audience::Teacher, false).repeats;
    return Output{{teamsJson(job.handout, job.programme.roster(), repeats, job.options.notes)}};
}

Result<Output> workbookExport(const ExportJob& job)
{
    const Class* byPerson = job.options.byPerson;
    const Result<QByteArray> workbook = byPerson != nullptr
                                            ? workbookOf({{"People", personSheet(*byPerson, job.handout)}})
                                            : teamsWorkbook(job.handout);
    if (!workbook)
        return workbook.problems();
    return Output{{*workbook}};
}

} // namespace

std::vector<ExportKind> exportKinds()
{
    using enum ExportShape;
    return {
        {ExportFormat::Text, "text", "txt", Prose, textExport},
        {ExportFormat::Csv, "csv", "csv", Table, csvExport},
        {ExportFormat::Json, "json", "json", Prose, jsonExport},
        {ExportFormat::Workbook, "xlsx", "xlsx", Table, workbookExport, Tr::tr("&Excel workbook…")},
        {ExportFormat::Zoom, "zoom", "csv", Upload, zoomRooms, Tr::tr("&Zoom breakout rooms…"),
         "Pre-assign Room Name,Email Address"},
        {ExportFormat::Canvas, "canvas", "csv", Upload, canvasGroups, Tr::tr("Can&vas group set…"),
         "canvas_user_id,user_id,login_id,group_name"},
    };
}

QStringList exportWords()
{
    QStringList words;
    for (const ExportKind& kind : exportKinds())
        words += kind.word;
    return words;
}

} // namespace fairteams
