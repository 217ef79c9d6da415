#pragma once

#include "core/model/Paperwork.h"
#include "core/store/ValueCodecs.h"

namespace fairteams {

// The stored fields of what came in on a spreadsheet and went out on paper.

Codec<SourceColumn> sourceColumnCodec();
Codec<QMap<QString, QString>> sourceCellsCodec();
Codec<Paperwork> paperworkCodec();

} // namespace fairteams
