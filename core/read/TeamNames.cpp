#include "core/read/TeamNames.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/model/Plan.h"
#include "core/model/Words.h"
#include <QRegularExpression>
#include <algorithm>

namespace fairteams {

bool hasTeamWord(const QString& text)
{
    static const QRegularExpression gluedNumber(QStringLiteral(R"((?<=\p{L})(?=\d))"));
    constexpr int mostWords = 6;
    const QStringList words = wordKey(text).replace(gluedNumber, QStringLiteral(" ")).split(u' ');
    if (words.size() < 2 || words.size() > mostWords)
        return false;
    const auto isTeamWord = [](const QString& word) { return isWord(Word::Team, word); };
    const auto isAboutSomethingElse = [](const QString& word) {
        return isWord(Word::Name, word) || isWord(Word::Leader, word) || isWord(Word::Total, word) ||
               isWord(Word::Member, word) || isWord(Word::Rating, word) || isWord(Word::Id, word);
    };
    if (std::ranges::any_of(words, isAboutSomethingElse))
        return false;
    return isTeamWord(words[0]) || isTeamWord(words[1]) || (words.size() == 3 && isTeamWord(words[2]));
}

bool isColourName(const QString& text)
{
    return isWord(Word::Colour, wordKey(text));
}

int TeamNames::placeOf(const QString& name)
{
    if (name.isEmpty())
        return noPlace;
    if (name == u"Bench" || name == Tr::tr("Bench"))
        return benchPlace;
    const int position = m_positions.value(name.toCaseFolded(), count(m_names));
    if (position == count(m_names)) {
        m_positions.insert(name.toCaseFolded(), position);
        m_names += name.left(limits::maxNameLength);
    }
    return position;
}

ImportedTeams teamsCalled(const QStringList& teamOfEach)
{
    TeamNames names;
    std::vector<int> places;
    for (const QString& team : teamOfEach)
        places.push_back(names.placeOf(team));
    if (names.all().isEmpty() || count(names.all()) > limits::maxTeams)
        return {};
    return {names.all(), {places}};
}

} // namespace fairteams
