#include "core/export/Canvas.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/export/Upload.h"

namespace fairteams {

namespace {

/// The roster's name for a column that the gradebook and the group set's template name differently. Empty if missing.
QString canvasColumn(const Roster& roster, const char* inTemplate, const char* inGradebook)
{
    for (const char* name : {inTemplate, inGradebook}) {
        if (const Column* column = roster.column(QString::fromLatin1(name)))
            return column->name;
    }
    return {};
}

UploadShape canvasShape(const QStringList& idColumns)
{
    const auto keyOf = [=](const Participant& person) {
        for (const QString& column : idColumns) {
            if (person.cells.contains(column))
                return QString(column + u'\n' + person.cells[column]);
        }
        return QString();
    };
    const auto rowOf = [=](const Participant& person, const QString& team) {
        return OutputRow{person.cells[idColumns[0]], person.cells[idColumns[1]], person.cells[idColumns[2]], team};
    };
    return {{QStringLiteral("canvas_user_id"), QStringLiteral("user_id"), QStringLiteral("login_id"),
             QStringLiteral("group_name")},
            keyOf,
            rowOf};
}

} // namespace

Result<Output> canvasGroups(const Handout& handout, const Roster& roster)
{
    const QStringList idColumns{canvasColumn(roster, "canvas_user_id", "ID"),
                                canvasColumn(roster, "user_id", "SIS User ID"),
                                canvasColumn(roster, "login_id", "SIS Login ID")};
    Upload upload = makeUpload(handout, roster, canvasShape(idColumns));
    if (upload.mostRows == 0) {
        return Problem{Tr::tr("Canvas knows people by the columns ID, SIS User ID and SIS Login ID, never by name, "
                              "and nobody here has one. Import the gradebook that Canvas exports.")};
    }
    if (idColumns[1].isEmpty() && idColumns[2].isEmpty())
        upload.output.warnings +=
            Tr::tr("Only the column “%1” tells who is who. Check that it holds Canvas’s own ids.").arg(idColumns[0]);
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
