#include "core/read/NameTails.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/model/Words.h"
#include <QRegularExpression>

namespace fairteams {

namespace {

bool startsSmall(const QString& text)
{
    const QString first = wordKey(text).section(u' ', 0, 0);
    return text.front().isLower() && !isWord(Word::Particle, first) && !isWord(Word::Suffix, first);
}

bool isLetterGrade(const QString& tail)
{
    return tail.size() == 1 && readMark(tail).kind == MarkKind::LetterGrade;
}

std::optional<NameTail> tailIn(const QString& name)
{
    static const QRegularExpression setOff(
        QStringLiteral(R"(^(\p{L}.*?)(?| ?\(([^()]++)\)(.*)| ?\[([^\[\]]++)\](.*)| [-–—] (.++)())$)"));
    static const QRegularExpression ending(QStringLiteral(
        R"(^(\p{L}.*?)(?|([,;:]) ?([^,;:]++)|( )(\d[\d.,:/ ]*+\S{0,4}|[A-F][-+*])|() ?([✅✔✓❌✗✘*†]\x{FE0F}?))$)"));
    if (std::ranges::all_of(name, [](QChar c) { return c.isLetter() || c == u' '; }))
        return std::nullopt;

    if (const QRegularExpressionMatch match = setOff.match(name); match.hasMatch()) {
        const QString tail = match.captured(2).trimmed();
        const QString rest = match.captured(3);
        // "Robert (Bob) Smith" is a name, and bare numbers have a question of their own.
        if (tail.isEmpty() || looksLikeNumber(tail) || (!rest.isEmpty() && !startsSmall(tail)))
            return std::nullopt;
        return NameTail{0, (match.captured(1) + rest).simplified(), tail,
                        (startsSmall(tail) || name.contains(u'[')) && !suggestedRating(tail) && !looksLikeMark(tail)};
    }
    const QRegularExpressionMatch match = ending.match(name);
    const QString tail = match.captured(3).trimmed();
    if (tail.isEmpty() || looksLikeNumber(tail))
        return std::nullopt;
    const bool isWorded = match.captured(2) != u" " && tail.size() > 1 &&
                          (!answerIn(tail).isEmpty() || isWord(Word::NoMark, wordKey(tail)) ||
                           (name.front().isUpper() && startsSmall(tail)));
    const bool isRemark = isWorded && tail.contains(u' ') && startsSmall(tail) && match.captured(1).contains(u' ');
    if (isWorded || looksLikeMark(tail) || isLetterGrade(tail) || match.captured(2).isEmpty())
        return NameTail{0, match.captured(1), tail, isRemark};
    return std::nullopt;
}

} // namespace

std::vector<NameTail> tailsOf(const QStringList& names)
{
    std::vector<NameTail> tails;
    for (int at = 0; at < count(names); ++at) {
        if (std::optional<NameTail> found =
                names[at].size() > limits::maxNameLength ? std::nullopt : tailIn(names[at])) {
            found->person = at;
            tails.push_back(*found);
        }
    }
    if (tails.empty())
        return tails;

    QHash<QString, int> uses;
    for (const QString& name : names)
        ++uses[name.toCaseFolded()];
    for (const NameTail& each : tails)
        ++uses[each.name.toCaseFolded()];
    const bool areGrades = 4 * std::ranges::count_if(tails, isLetterGrade, &NameTail::tail) > 3 * names.size();
    std::erase_if(tails, [&](const NameTail& each) {
        return uses.value(each.name.toCaseFolded()) > 1 || (isLetterGrade(each.tail) && !areGrades);
    });
    return tails;
}

QStringList namesIn(const ImportedTable& table)
{
    QStringList names;
    std::ranges::transform(table.people, std::back_inserter(names), &ImportedRow::name);
    return names;
}

QString nameTailsNote(const QStringList& names)
{
    QStringList quoted;
    for (const NameTail& each : tailsOf(names))
        quoted += Tr::tr("“%1”").arg(names[each.person].left(60));
    if (quoted.isEmpty())
        return {};
    return Tr::tr("Is there a mark or a remark in %1? Everyone will see all of a name.").arg(joinNames(quoted, 3));
}

QString noteColumnName()
{
    return Tr::tr("Note");
}

void takeRemarks(ImportedTable& table)
{
    const auto isTaken = [&](const QString& title) {
        return title.compare(table.ratingName, Qt::CaseInsensitive) == 0 ||
               std::ranges::any_of(table.columns, [&](const Column& each) {
                   return title.compare(each.name, Qt::CaseInsensitive) == 0;
               });
    };
    const QString title = freeName(noteColumnName(), isTaken);
    bool used = false;
    for (const NameTail& each : tailsOf(namesIn(table))) {
        if (!each.isRemark)
            continue;
        ImportedRow& person = table.people[each.person];
        person.name = each.name;
        person.nameParts = {};
        person.cells.insert(title, each.tail);
        used = true;
    }
    if (used)
        table.columns.push_back({title});
}

} // namespace fairteams
