#include "core/store/ClassFormat.h"
#include "tests/fuzz/Checks.h"

using namespace fairteams;
using namespace fairteams::testing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const Result<Class> decoded = decodeClass(fuzzBytes(data, size));
    if (!decoded) {
        require(!decoded.problem().text.isEmpty(), "a refusal says why");
        return 0;
    }
    const Result<QByteArray> saved = encodeClass(*decoded);
    require(static_cast<bool>(saved), "what opens can be saved");
    const Result<Class> again = decodeClass(*saved);
    require(again && *again == *decoded, "saving changes nothing");
    return 0;
}
