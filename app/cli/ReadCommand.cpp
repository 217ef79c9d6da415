#include "app/cli/Commands.h"

#include "core/export/Json.h"

#include <QFileInfo>

namespace fairteams::cli {

Result<Reply> runRead(const Flags& flags, const Input& input)
{
    if (flags.has("save")) {
        Class data = input.whole;
        if (data.name.isEmpty())
            data.name = QFileInfo(flags.text("save")).completeBaseName();
        if (const Result<Revision> saved = replaceClass(flags.text("save"), data); !saved)
            return saved.problems();
    }
    return Reply{rosterJson(input.data.roster), input.warnings};
}

} // namespace fairteams::cli
