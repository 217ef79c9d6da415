#include "core/read/list/TypedList.h"
#include "tests/fuzz/Checks.h"

using namespace fairteams;
using namespace fairteams::testing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const TypedList list = readTypedList(QString::fromUtf8(fuzzBytes(data, size)));
    require(list.lines.size() == list.roster.people.size(), "everyone has a line");
    require(withLooseRatingsRead(list.roster).people.size() == list.lines.size(), "loose ratings lose nobody");
    if (list.problems.empty())
        require(readTypedList(toTypedList(list.roster)).lines.size() == list.lines.size(), "writing loses nobody");
    return 0;
}
