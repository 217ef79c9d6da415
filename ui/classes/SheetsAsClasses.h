#pragma once

#include "core/read/ImportSetup.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

class ClassKeeper;
class Document;

struct SavedSheets {
    QStringList sentences;
    bool failed = false;
};

/// Makes a saved class of each sheet, or updates the one that came from it, and opens the first unless one of them is
/// open. It asks once before anyone is removed.
SavedSheets saveSheetsAsClasses(const std::vector<ImportSetup>& sheets, Document& document, ClassKeeper& keeper,
                                const Surroundings& surroundings, QWidget* parent);

} // namespace fairteams
