#include "core/read/list/Remarks.h"

#include "core/base/Names.h"
#include "core/model/Words.h"
#include "core/read/table/RatingCells.h"

#include <QHash>

namespace fairteams {

namespace {

struct RemarkedName {
    QString name;
    QString remark = {};
    QString rest = {}; ///< A rating and tags.
};

RemarkedName splitAtRemark(const QString& text)
{
    static const QRegularExpression remarked = typedPattern(
        R"(^(\*? ?\p{L}[\p{L}\p{M}.,'’ -]{0,80}?))"
        R"((?| ?\(([\p{L}\p{Sc}][^()]{1,200}+)\)| ?\[(\p{L}[^\[\]]{1,200}+)\]| [-–—] (\p{L}[^:#\t]{1,200}?)))"
        R"(((?:[:;,\t ] ?\d[\d.,:]*+)?(?: #\S++)*+)$)");
    const QRegularExpressionMatch match = remarked.match(text);
    const QString remark = match.captured(2).trimmed();
    if (!match.hasMatch() || suggestedRating(remark) || isNoMark(remark))
        return {readTypedEntry(text).value_or(TypedEntry()).name};
    // The number of "Ava - year 7" is a part of the remark.
    const QString rest = match.captured(3);
    const bool runsOn = rest.startsWith(u' ') && !rest.contains(u'#') && match.capturedEnd(2) == match.capturedStart(3);
    if (runsOn)
        return {match.captured(1), remark + rest};
    return {match.captured(1), remark, rest};
}

/// As the end of "Mary Smith - Jones" may be.
bool mayBeSurname(const QString& text, const QString& remark)
{
    return remark.front().isUpper() && !remark.contains(u' ') && !isReplyCell(remark) &&
           text.contains(QStringLiteral("- ") + remark);
}

QString namesakeKey(const RemarkedName& each)
{
    return looseKey(QString(each.name).remove(u'*'));
}

} // namespace

void takeRemarks(std::vector<Signup>& signups)
{
    std::vector<RemarkedName> parts;
    QHash<QString, int> uses;
    for (const Signup& signup : signups) {
        parts.push_back(splitAtRemark(signup.text));
        ++uses[namesakeKey(parts.back())];
    }
    const bool areCommon = std::ranges::count(parts, QString(), &RemarkedName::remark) + 1 < count(parts);
    for (int at = 0; at < count(signups); ++at) {
        const RemarkedName& each = parts[at];
        if (each.remark.isEmpty() || uses.value(namesakeKey(each)) > 1 ||
            (!areCommon && mayBeSurname(signups[at].text, each.remark)))
            continue;
        signups[at].text = each.name + each.rest;
        signups[at].note = each.remark;
        if (isWord(Word::No, wordKey(each.remark)))
            signups[at].absent = true;
    }
}

} // namespace fairteams
