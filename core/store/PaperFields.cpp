#include "core/store/PaperFields.h"

#include "core/base/Limits.h"
#include "core/model/ChoiceWords.h"
#include <QJsonArray>
#include <QJsonObject>

namespace fairteams {

namespace {

/// A list of pairs, each a person's id and a fingerprint.
Codec<std::map<PersonId, Fingerprint>> fingerprintsCodec()
{
    const auto write = [](const std::map<PersonId, Fingerprint>& said) {
        QJsonArray pairs;
        for (const auto& [person, print] : said)
            pairs.append(QJsonArray{static_cast<int>(person), hexOf<Fingerprint>().write(print)});
        return QJsonValue(pairs);
    };
    const auto read = [](const JsonField& json) {
        std::map<PersonId, Fingerprint> said;
        for (const JsonField& pair : json.items(anyNumber)) {
            const std::vector<JsonField> parts = pair.exactly(2);
            said[idOf<PersonId>().read(parts[0])] = hexOf<Fingerprint>().read(parts[1]);
        }
        return said;
    };
    return {write, read};
}

} // namespace

Codec<SourceColumn> sourceColumnCodec()
{
    return objectOf<SourceColumn>({
        field("header", &SourceColumn::header, textCodec(), Presence::Required),
        field("role", &SourceColumn::role, wordOf<SourceRole>()),
        field("column", &SourceColumn::column, idOf<ColumnId>()),
    });
}

Codec<QMap<QString, QString>> sourceCellsCodec()
{
    const auto write = [](const QMap<QString, QString>& cells) {
        QJsonObject json;
        for (const auto& [header, cell] : cells.asKeyValueRange())
            json[header] = cell;
        return QJsonValue(json);
    };
    const auto read = [](const JsonField& json) {
        QMap<QString, QString> cells;
        for (const QString& header : json.keys())
            cells[header] = json[header].text();
        return cells;
    };
    return {write, read};
}

Codec<Paperwork> paperworkCodec()
{
    const Codec<PrintedPaper> printed = objectOf<PrintedPaper>({
        field("kind", &PrintedPaper::kind, wordOf<PaperKind>(), Presence::Required),
        field("activity", &PrintedPaper::activity, idOf<ActivityId>()),
        field("column", &PrintedPaper::column, idOf<ColumnId>()),
        field("forAll", &PrintedPaper::isForAll, flagCodec()),
        field("said", &PrintedPaper::said, fingerprintsCodec()),
    });
    return objectOf<Paperwork>({
        field("title", &Paperwork::title, textCodec()),
        field("date", &Paperwork::date, dateCodec()),
        field("badgeColumn", &Paperwork::badgeColumn, idOf<ColumnId>()),
        field("printed", &Paperwork::printed, listOf(printed)),
    });
}

} // namespace fairteams
