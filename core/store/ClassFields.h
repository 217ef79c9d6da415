#pragma once

#include "core/model/Class.h"
#include "core/store/Codec.h"
#include "core/store/Lineage.h"

namespace fairteams {

/// The table of all stored fields of the current version, which docs/class-file.md describes. A new field is a member
/// in core/model and a row here.
const Codec<Class>& classCodec();

const Codec<Lineage>& lineageCodec();

} // namespace fairteams
