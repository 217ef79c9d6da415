#include "core/read/list/PastedList.h"
#include "tests/fuzz/Checks.h"

using namespace fairteams;
using namespace fairteams::testing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const TypedList list = readTypedList(QString::fromUtf8(fuzzBytes(data, size)));
    require(list.lines.size() == list.table.people.size(), "everyone has a line");
    require(withLooseRatingsRead(list.table).people.size() == list.lines.size(), "loose ratings lose nobody");
    if (list.problems.empty())
        require(readTypedList(toTypedLines(list.table).join(u'\n')).lines.size() == list.lines.size(),
                "writing loses nobody");
    const PastedList pasted = readPastedList(QString::fromUtf8(fuzzBytes(data, size)));
    require(pasted.lines.size() == pasted.table.people.size(), "everyone who is pasted has a line");
    if (pasted.problems.empty())
        require(readTypedList(toTypedLines(pasted.table).join(u'\n')).lines.size() == pasted.lines.size(),
                "pasting loses nobody");
    return 0;
}
