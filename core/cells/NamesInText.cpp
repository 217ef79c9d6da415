#include "core/cells/NamesInText.h"

#include "core/base/Names.h"
#include <QRegularExpression>
#include <algorithm>

namespace fairteams {
namespace {

constexpr int longestName = 4;

struct FoundName {
    People people;
    int words = 0;
};

/// The longest name that starts at a word.
FoundName nameAt(const QStringList& words, int first, const NameIndex& index, PersonId writer)
{
    for (int length = std::min(longestName, count(words) - first); length > 1; --length) {
        if (People people = index.withFullName(words.mid(first, length).join(u' ')); !people.empty())
            return {people, length};
    }

    FoundName found{index.matching(words[first]), 1};
    if (found.people.size() > 1)
        std::erase(found.people, writer);
    const QString next = words.value(first + 1);
    if (next.size() == 1 && next.front().isUpper() && next != u"I") {
        std::erase_if(found.people, [&](PersonId id) {
            return !spokenKey(index.people().find(id)->name).contains(u' ' + looseKey(next));
        });
        found.words = 2;
    }
    return found;
}

} // namespace

bool isNegated(const QString& text)
{
    static const QRegularExpression negation(
        QStringLiteral(
            R"(\b(?:not|no|never|except|but|don.?t|without|nicht|außer|ohne|pas|sauf|excepto|salvo|menos|sin|niet|behalve|não|exceto|non|tranne|inte|utom|nie|oprócz)\b)"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(negation);
}

People peopleInText(const QString& text, const NameIndex& index, PersonId writer)
{
    static const QRegularExpression brackets(QStringLiteral(R"(\([^()]*\))"));
    static const QRegularExpression gap(QStringLiteral(R"([^\p{L}\p{M}'’-]+)"));
    constexpr int longestText = 300;
    const QStringList words = text.left(longestText).remove(brackets).split(gap, Qt::SkipEmptyParts);

    People people;
    bool afterFirstName = false;
    for (int at = 0; at < count(words);) {
        // In "I will sit with Ava", "will" is nobody.
        const bool isCapital = words[at].front().isUpper();
        const FoundName found = isCapital || words.size() < 3 ? nameAt(words, at, index, writer) : FoundName();
        // "Ava Smith" is not Ava Lind.
        if (found.people.size() > 1 || (found.people.empty() && afterFirstName && isCapital))
            return {};
        people.insert(people.end(), found.people.begin(), found.people.end());
        afterFirstName = !found.people.empty() && found.words == 1;
        at += found.people.empty() ? 1 : found.words;
    }
    return people;
}

} // namespace fairteams
