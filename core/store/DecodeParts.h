#pragma once

#include "core/model/ChoiceWords.h"
#include "core/model/Class.h"
#include "core/store/JsonField.h"

#include <algorithm>
#include <limits>

// Readers of the parts that every version of the class file has.
namespace fairteams {

constexpr int mostIds = 2'000'000'000;
/// For lists that only the size of the file limits.
constexpr int anyNumber = std::numeric_limits<int>::max();

template <typename Enum>
std::optional<Enum> decodeWord(const JsonField& field)
{
    const std::optional<int> at = field.choice(choiceWords<Enum>());
    return at ? std::optional(static_cast<Enum>(*at)) : std::nullopt;
}

template <typename Decode>
auto decodeEach(const JsonField& list, int most, Decode decode)
{
    const std::vector<JsonField> items = list.items(most);
    std::vector<decltype(decode(list))> values(items.size());
    std::ranges::transform(items, values.begin(), decode);
    return values;
}

People decodePeople(const JsonField& list);
Rule decodeRule(const JsonField& json);
/// All but the goals. It does not look for unknown fields.
SplitOptions decodeOptions(const JsonField& json);
TeamStyle decodeStyle(const JsonField& json);
/// From the fields `rounds`, `plan` and `topics`.
Plan decodePlan(const JsonField& json);
History decodeHistory(const JsonField& json);

/// Notes a fault at the first item whose key an earlier one has.
template <typename Items, typename Key>
void requireDistinct(const JsonField& list, const Items& items, Key key, const QString& reason)
{
    std::set<std::remove_cvref_t<std::invoke_result_t<Key, decltype(items.front())>>> seen;
    for (int at = 0; at < count(items); ++at) {
        if (seen.insert(std::invoke(key, items[at])).second)
            continue;
        // After an earlier fault the list reads as empty.
        if (const std::vector<JsonField> fields = list.items(anyNumber); at < count(fields))
            fields[at].fail(reason);
        return;
    }
}

/// The upgrade step: a file of version 1 becomes a class with one activity, whose ratings are a column.
Class decodeVersion1(const JsonField& root);

} // namespace fairteams
