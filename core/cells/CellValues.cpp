#include "core/cells/CellValues.h"

#include "core/base/Names.h"
#include "core/model/Words.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace fairteams {
namespace {

using CellParts = QHash<QString, QStringList>;

const QString commaAndSpace = QStringLiteral(", ");

QStringList trimmedParts(const QString& cell, const QString& separator)
{
    QStringList parts = cell.split(separator);
    for (QString& part : parts)
        part = part.trimmed();
    parts.removeAll(QString());
    return parts;
}

/// What stands before and after each part, anywhere in the column. The edge of a cell is a blank.
struct Neighbours {
    QSet<QString> before;
    QSet<QString> after;
};

/// Commas part values only if some part also stands alone, or at both ends of cells. Parts that never come apart are
/// one value with a comma in it.
CellParts partsByCommas(const CellCounts& cells, bool surelySeveral)
{
    CellParts parts;
    QHash<QString, Neighbours> neighbours;
    for (auto cell = cells.keyBegin(); cell != cells.keyEnd(); ++cell) {
        const QStringList own = trimmedParts(*cell, commaAndSpace);
        for (int at = 0; at < count(own); ++at) {
            neighbours[valueKey(own[at])].before += valueKey(own.value(at - 1));
            neighbours[valueKey(own[at])].after += valueKey(own.value(at + 1));
        }
        parts.insert(*cell, own);
    }

    const auto isFree = [](const Neighbours& each) {
        return each.before.contains(QString()) && each.after.contains(QString()) &&
               each.before.size() + each.after.size() > 2;
    };
    const bool holdsSeveral = surelySeveral || std::ranges::any_of(neighbours, isFree);
    for (QStringList& own : parts) {
        for (qsizetype at = own.size() - 1; at > 0; --at) {
            const QString first = valueKey(own[at].section(commaAndSpace, 0, 0));
            const bool neverApart =
                neighbours.value(valueKey(own[at - 1])).after.size() == 1 && neighbours.value(first).before.size() == 1;
            if (!holdsSeveral || neverApart) {
                const QString rest = own.takeAt(at);
                own[at - 1] += commaAndSpace + rest;
            }
        }
    }
    return parts;
}

/// By semicolons, and what stands between those by commas, as if each were a cell.
CellParts partsByEither(const CellCounts& cells)
{
    const QString semicolon = QStringLiteral(";");
    CellCounts pieces;
    for (const auto& [cell, people] : cells.asKeyValueRange()) {
        for (const QString& piece : trimmedParts(cell, semicolon))
            pieces[piece] += people;
    }
    const CellParts ofPieces = partsByCommas(pieces, false);
    CellParts parts;
    for (auto cell = cells.keyBegin(); cell != cells.keyEnd(); ++cell) {
        for (const QString& piece : trimmedParts(*cell, semicolon))
            parts[*cell] += ofPieces.value(piece);
    }
    return parts;
}

CellParts partsOf(const CellCounts& cells, ColumnKind kind)
{
    const auto anyHas = [&](const QString& separator) {
        return std::any_of(cells.keyBegin(), cells.keyEnd(),
                           [&](const QString& cell) { return cell.contains(separator); });
    };
    const bool surelySeveral = kind == ColumnKind::Several || kind == ColumnKind::Ranking;
    const bool maySplit = surelySeveral || kind == ColumnKind::Text;
    const QString semicolon = QStringLiteral(";");
    const bool bySemicolons = maySplit && anyHas(semicolon);
    if (maySplit && !bySemicolons && anyHas(commaAndSpace))
        return partsByCommas(cells, surelySeveral);
    const auto endsInSemicolon = [](const QString& cell) { return cell.endsWith(u';'); };
    if (bySemicolons && anyHas(commaAndSpace) && std::none_of(cells.keyBegin(), cells.keyEnd(), endsInSemicolon))
        return partsByEither(cells);

    CellParts parts;
    for (auto cell = cells.keyBegin(); cell != cells.keyEnd(); ++cell) {
        if (bySemicolons || surelySeveral)
            parts.insert(*cell, trimmedParts(*cell, bySemicolons ? semicolon : QStringLiteral(",")));
        else
            parts.insert(*cell, {*cell});
    }
    return parts;
}

/// People who type their answers join them as they like. In a column of several values, "English/German" and "Spanish
/// and English" are two each where those also stand alone, one of them as often as the pair does.
void partTypedLists(CellParts& parts, const CellCounts& cells)
{
    static const QRegularExpression joiner(QStringLiteral(" ?[/&+] ?| (?:and|und|et|y|en) "));
    if (std::ranges::all_of(parts, [](const QStringList& own) { return own.size() < 2; }))
        return;
    QHash<QString, int> uses;
    for (const auto& [cell, people] : cells.asKeyValueRange()) {
        // A form ends each answer that it offers with a semicolon.
        if (cell.endsWith(u';'))
            return;
        for (const QString& part : parts.value(cell))
            uses[valueKey(part)] += people;
    }
    const auto usesOf = [&](const QString& part) { return uses.value(valueKey(part)); };
    for (QStringList& own : parts) {
        QStringList split;
        for (const QString& part : std::as_const(own)) {
            const QStringList pieces = part.split(joiner, Qt::SkipEmptyParts);

            const bool isList = pieces.size() > 1 && std::ranges::all_of(pieces, usesOf);
            split +=
                isList && usesOf(std::ranges::max(pieces, {}, usesOf)) >= usesOf(part) ? pieces : QStringList{part};
        }
        own = split;
    }
}

CellCounts cellsIn(const Roster& roster, ColumnId column)
{
    CellCounts cells;
    for (const Participant& person : roster.people) {
        if (const QString cell = person.cells.value(column); !cell.isEmpty())
            ++cells[cell];
    }
    return cells;
}

} // namespace

QString valueKey(const QString& text, ColumnKind kind)
{
    if (kind != ColumnKind::YesOrNo || text.isEmpty())
        return valueKey(text);
    if (const QString answer = answerIn(text); !answer.isEmpty())
        return answer;
    return meansTicked(text) ? tagValue : QStringLiteral("no");
}

bool isNoAnswer(const QString& text)
{
    static const QRegularExpression none(QStringLiteral(
        R"(^(?:[-–—?/. ]*|n\.?/?a|k\.? ?a|no|none|nobody|no ?one|any(?:one|body|thing)?|no preference|(?:i )?don.t (?:mind|care|know)|)"
        R"(egal|keine?r?|niemand|keine praferenz|peu importe|aucune?|personne|sans preference|ningun[oa]|nadie|)"
        R"(cualquiera|(?:me )?da igual|sin preferencia|geen(?: voorkeur)?|nenhuma?|tanto faz|nessun[oa]|indifferente|)"
        R"(ingen|spelar ingen roll|brak|obojetnie)$)"));
    return looseKey(valueWords(text)).contains(none);
}

CellValues::CellValues(const Roster& roster, const Column& column)
    : CellValues(cellsIn(roster, column.id), column.kind)
{
}

CellValues::CellValues(const CellCounts& cells, ColumnKind kind)
    : m_kind(kind)
{
    CellParts parts = partsOf(cells, kind);
    if (kind != ColumnKind::Ranking)
        partTypedLists(parts, cells);
    CellCounts uses;
    for (const auto& [cell, people] : cells.asKeyValueRange()) {
        QStringList& keys = m_keys[cell];
        for (const QString& part : parts.value(cell)) {
            keys += valueKey(part, kind);
            uses[part] += people;
        }
        keys.removeDuplicates();
    }
    for (const auto& [spelling, people] : uses.asKeyValueRange()) {
        QString& commonest = m_spellings[valueKey(spelling, kind)];
        if (people > uses.value(commonest))
            commonest = spelling;
    }
}

bool CellValues::isRanking() const
{
    if (m_kind != ColumnKind::Text)
        return m_kind == ColumnKind::Ranking;
    constexpr int mostCompared = 20;
    QSet<std::pair<QString, QString>> inOrder;
    bool everyoneListsAll = true;
    for (const QStringList& keys : m_keys) {
        everyoneListsAll &= keys.size() == m_spellings.size();
        for (int later = 1; later < std::min(count(keys), mostCompared); ++later) {
            for (int earlier = 0; earlier < later; ++earlier)
                inOrder.insert({keys[earlier], keys[later]});
        }
    }
    return everyoneListsAll || std::ranges::any_of(inOrder, [&](const auto& pair) {
               return inOrder.contains({pair.second, pair.first});
           });
}

int CellValues::depth() const
{
    int most = 1;
    for (const QStringList& keys : m_keys)
        most = std::max(most, count(keys));
    return most;
}

} // namespace fairteams
