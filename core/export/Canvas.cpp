#include "core/export/ExportKinds.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/export/Upload.h"

namespace fairteams {

namespace {

/// A column that the gradebook and the group set's template name differently. It has no id if it is missing.
Column canvasColumn(const Roster& roster, const char* inTemplate, const char* inGradebook)
{
    for (const char* name : {inTemplate, inGradebook}) {
        if (const Column* column = roster.column(QString::fromLatin1(name)))
            return *column;
    }
    return {};
}

UploadShape canvasShape(const std::vector<Column>& idColumns)
{
    const auto keyOf = [=](const Participant& person) {
        for (const Column& column : idColumns) {
            if (person.cells.contains(column.id))
                return QString(column.name + u'\n' + person.cells[column.id]);
        }
        return QString();
    };
    const auto rowOf = [=](const Participant& person, const QString& team) {
        return OutputRow{person.cells[idColumns[0].id], person.cells[idColumns[1].id], person.cells[idColumns[2].id],
                         team};
    };
    return {keyOf, rowOf};
}

} // namespace

Result<Output> canvasGroups(const ExportJob& job)
{
    const Roster& roster = job.programme.roster();
    const std::vector<Column> idColumns{canvasColumn(roster, "canvas_user_id", "ID"),
                                        canvasColumn(roster, "user_id", "SIS User ID"),
                                        canvasColumn(roster, "login_id", "SIS Login ID")};
    Upload upload = makeUpload(job, canvasShape(idColumns));
    if (upload.mostRows == 0) {
        return Problem{Tr::tr("Canvas knows people by the columns ID, SIS User ID and SIS Login ID, never by name, "
                              "and nobody here has one. Import the gradebook that Canvas exports.")};
    }
    if (idColumns[1].name.isEmpty() && idColumns[2].name.isEmpty())
        upload.output.warnings += Tr::tr("Only the column “%1” tells who is who. Check that it holds Canvas’s own ids.")
                                      .arg(idColumns[0].name);
    if (!upload.unknown.isEmpty()) {
        upload.output.warnings += Tr::tr("Left out for lack of a Canvas id: %1. Place them by hand in Canvas.")
                                      .arg(joinNames(upload.unknown, limits::maxPeople));
    }
    if (!upload.sharing.isEmpty()) {
        upload.output.warnings +=
            Tr::tr("%1 share an id, and Canvas puts each id in one group only. Correct the ids and export again.")
                .arg(joinNames(upload.sharing, limits::maxPeople));
    }
    return upload.output;
}

} // namespace fairteams
