#include "core/read/table/ColumnTitles.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <QHash>

namespace fairteams {

QStringList columnTitles(const Worksheet& sheet, int header)
{
    constexpr int longestTitle = 200;
    QStringList titles;
    QHash<QString, int> uses;
    for (int column = 0; column < sheet.width; ++column) {
        QString title = header < 0 ? QString() : sheet.rows[header].cell(column).left(longestTitle).trimmed();
        if (title.isEmpty())
            title = Tr::tr("Column %1").arg(columnLetters(column));
        for (int use = ++uses[title.toCaseFolded()]; use > 1; use = ++uses[title.toCaseFolded()])
            title += QStringLiteral(" (%1)").arg(use);
        titles += title;
    }
    return titles;
}

Result<int> findColumn(const QStringList& titles, const QString& wanted)
{
    if (titles.contains(tidied(wanted)))
        return static_cast<int>(titles.indexOf(tidied(wanted)));
    const QString key = looseKey(wanted);
    QStringList holding;
    int numbered = -1;
    for (int column = 0; column < count(titles); ++column) {
        if (looseKey(titles[column]) == key)
            return column;
        if (looseKey(titles[column]).contains(key))
            holding += titles[column];
        if (wanted == columnLetters(column) || wanted == QString::number(column + 1))
            numbered = column;
    }
    // One letter or digit is part of many a header by chance.
    if (numbered >= 0 && (holding.size() != 1 || wanted.size() == 1))
        return numbered;
    if (holding.size() == 1)
        return static_cast<int>(titles.indexOf(holding.first()));
    if (holding.isEmpty())
        return Problem{Tr::tr("There is no column “%1”. The columns are %2.").arg(wanted, joinNames(titles, 40))};
    return Problem{
        Tr::tr("“%1” fits several columns: %2. Name one of them in full.").arg(wanted, joinNames(holding, 40))};
}

} // namespace fairteams
