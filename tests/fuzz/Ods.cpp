#include "tests/fuzz/Checks.h"
#include "tests/support/Workbooks.h"

using namespace fairteams::testing;

/// Input that starts as a zip does is a whole file. Other input is the XML of its tables, and is packed into a sound
/// zip: mutations of a whole file seldom get past its checksums.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes = fuzzBytes(data, size);
    checkImport(bytes.startsWith("PK") ? bytes : odsOf(bytes));
    return 0;
}
