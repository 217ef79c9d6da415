#pragma once

#include <QVarLengthArray>

namespace fairteams {

/// A QVarLengthArray that is safe to assign. Qt 6.4 leaks when one that has outgrown its room is moved into another
/// such, so this one is always copied.
template <typename Value, qsizetype Room>
class SmallArray : public QVarLengthArray<Value, Room>
{
public:
    using QVarLengthArray<Value, Room>::QVarLengthArray;
    SmallArray() = default;
    SmallArray(const SmallArray&) = default;
    SmallArray& operator=(const SmallArray&) = default;
};

} // namespace fairteams
