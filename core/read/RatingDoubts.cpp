#include "core/read/RatingDoubts.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

constexpr int firstYear = 1940;
constexpr int lastYear = 2030;
constexpr int highestElo = 3500;

} // namespace

std::optional<RatingQuestion> questionOnRatings(const ImportedTable& table)
{
    std::vector<std::pair<qint64, int>> sorted;
    for (int at = 0; at < count(table.people); ++at) {
        if (const std::optional<Rating> rating = table.people[at].rating)
            sorted.emplace_back(rating->milli, at);
    }
    const int last = count(sorted) - 1;
    if (last < 3)
        return std::nullopt;
    std::ranges::sort(sorted);
    const auto value = [&](int rank) { return sorted[rank].first; };
    // Marks out of ten may lie anywhere on their scale.
    if (value(last) <= Rating::whole(10).milli)
        return std::nullopt;
    const bool high =
        value(last) > 2 * value(last - 1) && value(last) - value(last - 1) > 2 * (value(last - 1) - value(0));
    const bool low = value(0) * 5 < value(1) && value(1) - value(0) > 2 * (value(last) - value(1));
    if (!high && !low)
        return std::nullopt;
    const auto& [milli, person] = sorted[high ? last : 0];
    return RatingQuestion{person, Tr::tr("Is %1 right for %2? The other ratings run from %3 to %4.")
                                      .arg(toDisplayText({milli}), table.people[person].name.left(40),
                                           toDisplayText({value(high ? 0 : 1)}),
                                           toDisplayText({value(high ? last - 1 : last)}))};
}

NumberLook lookOfNumbers(const QStringList& numbers)
{
    constexpr int yearsOfAClass = 12;
    std::vector<qint64> values;
    bool padded = false;
    for (const QString& number : numbers) {
        if (number.size() < 4 || number.toLongLong() <= 0)
            return NumberLook::Ratings;
        if (number.startsWith(u'0'))
            padded = true;
        values.push_back(number.toLongLong());
    }
    if (values.size() < 2)
        return NumberLook::Ratings;
    const auto [least, most] = std::ranges::minmax(values);
    const bool oneLength =
        std::ranges::all_of(numbers, [&](const QString& each) { return each.size() == numbers[0].size(); });
    // Scores in round hundreds are no ids.
    const bool round = std::ranges::all_of(values, [](qint64 value) { return value % 100 == 0; });
    if (padded || (least > highestElo && oneLength && !round))
        return NumberLook::YearsOrIds;
    if (least < firstYear || most > lastYear)
        return NumberLook::Ratings;
    return most - least <= yearsOfAClass ? NumberLook::YearsOrIds : NumberLook::MaybeYears;
}

QString yearsOrIdsNote(const ImportedTable& table)
{
    QStringList numbers;
    for (const ImportedRow& person : table.people) {
        if (person.rating)
            numbers += toText(*person.rating);
    }
    if (lookOfNumbers(numbers) == NumberLook::Ratings)
        return {};
    return Tr::tr("Are numbers such as %1 really ratings? They are read so, but look like years or ids.")
        .arg(numbers.first());
}

bool mayGroupThousands(const QString& text)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^[1-9][0-9]{0,2}\.[0-9]{3}$)"));
    return text.size() > 4 && text.contains(grouped);
}

bool arePointsInDoubt(const QStringList& numbers)
{
    const auto hasDecimalPoint = [](const QString& text) {
        return text.contains(u'.') && looksLikeNumber(text) && text.section(u'.', 1).size() < 3;
    };
    return std::ranges::any_of(numbers, castsDoubtOnPoints) && std::ranges::none_of(numbers, hasDecimalPoint);
}

bool castsDoubtOnPoints(const QString& text)
{
    constexpr int hundreds = 100;
    return text.toInt() >= hundreds || (text.contains(u',') && looksLikeNumber(text));
}

} // namespace fairteams
