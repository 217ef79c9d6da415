#pragma once

#include "core/export/Output.h"
#include "core/export/TeamTable.h"

#include "core/export/ExportKinds.h"
#include <functional>

namespace fairteams {

/// The shape of a CSV file that puts people into groups on another service, which knows them by a key.
struct UploadShape {

    /// Empty for someone whom the service cannot know.
    std::function<QString(const Participant&)> keyOf;
    std::function<OutputRow(const Participant&, const QString& team)> rowOf;
};

struct Upload {
    Output output;
    int mostRows = 0;    ///< In any one file, without the header.
    QStringList unknown; ///< Those without a key that is safe to write, who are in no file.
    QStringList sharing; ///< Those with one key between them. It stands once in a file, for the first of them.
};

/// One file a round, without the bench.
Upload makeUpload(const ExportJob& job, const UploadShape& shape);

} // namespace fairteams
