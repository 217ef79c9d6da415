#include "app/cli/Commands.h"

#include "core/export/Json.h"

#include <QFileInfo>

namespace fairteams::cli {

Result<Reply> runRead(const Flags& flags, const Input& input)
{
    Class whole = input.rated(input.activity);
    if (flags.has("replace") && !flags.has("save"))
        return Problem{"--replace goes with --save only."};
    if (flags.has("save")) {
        const QString path = flags.text("save");
        if (!flags.has("replace") && loadClass(path)) {
            return Problem{
                QStringLiteral(
                    "--save: “%1” holds a class already, whose people, activities and history would be lost. Choose another name, or add --replace.")
                    .arg(path)};
        }
        if (whole.name.isEmpty())
            whole.name = QFileInfo(path).completeBaseName();
        if (const Result<Revision> saved = replaceClass(path, whole); !saved)
            return saved.problems();
    }
    return Reply{rosterJson(viewOf(whole, input.activity).roster), input.warnings};
}

} // namespace fairteams::cli
