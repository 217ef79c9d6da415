#include "tests/fuzz/Checks.h"

using namespace fairteams::testing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes = fuzzBytes(data, size);
    checkImport(bytes);
    // With these any bytes are text, and any text a table.
    checkImport(bytes, {.encoding = QStringLiteral("ISO-8859-1"), .skillColumn = QStringLiteral("B")});
    return 0;
}
