#include "core/export/ExportKinds.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/export/Upload.h"

#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

Result<Output> zoomRooms(const ExportJob& job)
{
    constexpr int mostRooms = 100;
    constexpr int mostPeople = 1000;
    if (std::ranges::any_of(job.handout.rounds,
                            [](const HandoutRound& round) { return count(round.teams) > mostRooms; }))
        return Problem{Tr::tr("Zoom takes at most 100 rooms. Choose fewer teams.")};
    static const QRegularExpression oneAddress(QStringLiteral(R"(^[^\s@,;:<>]+@[^\s@,;:<>]+$)"));
    const UploadShape shape{[](const Participant& person) {
                                return person.email.contains(oneAddress) ? person.email.toCaseFolded() : QString();
                            },
                            [](const Participant& person, const QString& team) {
                                return OutputRow{team, person.email};
                            }};
    Upload upload = makeUpload(job, shape);
    if (upload.mostRows == 0)
        return Problem{
            Tr::tr("Zoom places people by email, and nobody here has one. Fill in the Email column of the table.")};
    if (upload.mostRows > mostPeople)
        return Problem{Tr::tr("Zoom takes at most 1,000 people. Split the list into smaller ones.")};
    if (!upload.unknown.isEmpty()) {
        upload.output.warnings +=
            Tr::tr("Left out for lack of an email, which must be one plain address: %1. Place them by hand in Zoom.")
                .arg(joinNames(upload.unknown, limits::maxPeople));
    }
    if (!upload.sharing.isEmpty()) {
        upload.output.warnings +=
            Tr::tr("%1 share an email, and Zoom puts each email in one room only. Place them by hand in Zoom.")
                .arg(joinNames(upload.sharing, limits::maxPeople));
    }
    return upload.output;
}

} // namespace fairteams
