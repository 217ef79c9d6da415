#pragma once

#include "core/write/Handout.h"

namespace fairteams {

/// An .xlsx workbook with the columns of the CSV on its first sheet and, for several rounds, a sheet by person.
/// It is put together in a private temporary folder, which is gone on return.
Result<QByteArray> teamsWorkbook(const Handout& handout);

} // namespace fairteams
