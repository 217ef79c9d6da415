#include "app/cli/Destination.h"

#include "core/store/ClassFile.h"

#include <QFileInfo>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <unistd.h>

namespace fairteams::cli {

namespace {

enum class Separator { Comma, Semicolon };

ExportFormat formatOfPath(const QString& path)
{
    // An upload shares its suffix with a table, which comes first.
    for (const ExportKind& kind : exportKinds()) {
        if (QFileInfo(path).suffix().toLower() == kind.suffix)
            return kind.format;
    }
    return ExportFormat::Text;
}

void checkFormat(const Destination& destination, Flags& flags, int rounds, int draws)
{
    using enum ExportFormat;
    const ExportFormat format = destination.options.format;
    if (flags.has("csv") && format != Csv)
        flags.refuse("--csv goes with --format csv only.");
    if (flags.has("by-person") && format != Csv && format != Workbook)
        flags.refuse("--by-person goes with --format csv or xlsx only.");
    const QString suffix = QFileInfo(destination.path).suffix().toLower();
    if (!flags.has("format") && QStringList{"ods", "xls", "pdf", "tsv"}.contains(suffix))
        flags.refuse(QStringLiteral("--output cannot write .%1. End the name in .xlsx, .csv or .txt.").arg(suffix));
    if (draws > 1 && kindOf(format).shape != ExportShape::Prose)
        flags.refuse("Several --draws go with --format text or json only.");
    if (destination.path.isEmpty() && rounds > 1 && kindOf(format).shape == ExportShape::Upload)
        flags.refuse("This format takes one file a round. Name them with --output NAME.csv.");
    if (destination.path.isEmpty() && format == Workbook && isatty(STDOUT_FILENO) != 0)
        flags.refuse("A workbook cannot be shown in a terminal. Name a file with --output NAME.xlsx.");
}

void checkNothingIsLost(const QString& path, Flags& flags)
{
    if (QFileInfo::exists(path) && (QFileInfo(path) == QFileInfo(flags.file()) || isClassFile(path)))
        flags.refuse(QStringLiteral("--output would replace the people in “%1”. Choose another file.").arg(path));
}

} // namespace

Result<Done> writeStandardOutput(const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) == size && std::fflush(stdout) == 0)
        return Done();
    return Problem{QStringLiteral("Standard output could not be written (%1).").arg(std::strerror(errno))};
}

Result<QStringList> writeToFiles(const Destination& destination, const Programme& drawn, const Output& output)
{
    RoundFiles files = exportFiles(drawn, destination.options.format, destination.path);
    const auto isInput = [&](const QString& path) {
        return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(destination.input);
    };
    files.outdated.removeIf(isInput);
    for (const QString& path : std::as_const(files.written)) {
        if (isInput(path) || files.foreign.contains(path)) {
            return Problem{QStringLiteral("--output: This format takes one file a round, and would replace “%1”. "
                                          "Choose another name.")
                               .arg(path)};
        }
    }
    return writeExport(files, output);
}

Destination requestedDestination(Flags& flags, int rounds, int draws)
{
    const QString path = flags.text("output") == "-" ? QString() : flags.text("output");
    const auto format = flags.choice<ExportFormat>("format", exportWords());
    const auto separator = flags.choice<Separator>("csv", {"comma", "semicolon"});
    Destination destination{{format.value_or(formatOfPath(path)),
                             flags.has("hide-ratings") ? Audience::Pupils : Audience::WithRatings,
                             separator == Separator::Semicolon ? semicolonCsv : commaCsv},
                            path,
                            flags.file()};
    checkFormat(destination, flags, rounds, draws);
    checkNothingIsLost(path, flags);
    return destination;
}

} // namespace fairteams::cli
