#include "core/store/ValueCodecs.h"

#include "core/base/Tr.h"
#include "core/model/LogoLimits.h"

namespace fairteams {

Codec<QString> textCodec()
{
    return {[](const QString& text) { return text; }, &JsonField::text};
}

Codec<bool> flagCodec()
{
    return {[](const bool& flag) { return flag; }, &JsonField::flag};
}

Codec<QDate> dateCodec()
{
    return {[](const QDate& date) { return date.toString(Qt::ISODate); }, &JsonField::date};
}

Codec<QTime> timeCodec()
{
    const auto read = [](const JsonField& json) {
        const Result<QTime> time = parseTime(json.text());
        if (!time)
            json.fail(time.problem().text);
        return time ? *time : QTime();
    };
    return {[](const QTime& time) { return withTime(time, {}); }, read};
}

Codec<Rating> ratingUpTo(qint64 most)
{
    return {[](const Rating& rating) { return rating.toDouble(); },
            [=](const JsonField& json) { return json.rating(most).value_or(Rating()); }};
}

Codec<QByteArray> logoCodec()
{
    const auto read = [](const JsonField& json) {
        const auto png =
            QByteArray::fromBase64Encoding(json.text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!png || (!png.decoded.isEmpty() && !isStorableLogo(png.decoded))) {
            json.fail(Tr::tr("This is not a PNG picture of at most %1 by %2 pixels.")
                          .arg(limits::maxLogoWidth)
                          .arg(limits::maxLogoHeight));
        }
        return png.decoded;
    };
    return {[](const QByteArray& png) { return QString::fromLatin1(png.toBase64()); }, read};
}

Codec<People> peopleCodec()
{
    // These lists are most of a long history, so they are read without a field for each item.
    const auto read = [](const JsonField& json) {
        People people;
        for (const int id : json.integers(1, mostIds - 1, anyNumber))
            people.push_back(PersonId{id});
        return people;
    };
    return {listOf(idOf<PersonId>()).write, read};
}

Codec<QMap<ColumnId, QString>> cellsCodec()
{
    const auto write = [](const QMap<ColumnId, QString>& cells) {
        QJsonObject json;
        for (const auto& [column, text] : cells.asKeyValueRange())
            json.insert(QString::number(static_cast<int>(column)), text);
        return json;
    };
    const auto read = [](const JsonField& json) {
        QMap<ColumnId, QString> cells;
        for (const QString& key : json.keys()) {
            if (const QString text = json[key].text(); !text.isEmpty())
                cells.insert(ColumnId{key.toInt()}, text);
        }
        return cells;
    };
    return {write, read};
}

Codec<QMap<PersonId, QString>> rolesCodec()
{
    const auto write = [](const QMap<PersonId, QString>& roles) {
        QJsonArray list;
        for (const auto& [person, role] : roles.asKeyValueRange())
            list.append(QJsonObject{{"person", static_cast<int>(person)}, {"role", role}});
        return list;
    };
    const auto read = [](const JsonField& list) {
        QMap<PersonId, QString> roles;
        for (const JsonField& entry : list.items(anyNumber)) {
            entry.allowKeys({"person", "role"});
            const PersonId person{entry["person"].integer(1, mostIds - 1)};
            roles.insert(person, entry["role"].text());
        }
        return roles;
    };
    return {write, read};
}

Codec<LeaguePoints> pointsCodec()
{
    const auto read = [](const JsonField& json) {
        const std::vector<JsonField> points = json.exactly(3);
        return LeaguePoints{points[0].integer(0, limits::maxPoints), points[1].integer(0, limits::maxPoints),
                            points[2].integer(0, limits::maxPoints)};
    };
    return {[](const LeaguePoints& points) { return QJsonArray{points.win, points.draw, points.loss}; }, read};
}

Codec<GameScore> scoreCodec()
{
    const auto read = [](const JsonField& json) {
        const std::vector<JsonField> goals = json.exactly(2);
        return GameScore{goals[0].integer(0, limits::maxScore), goals[1].integer(0, limits::maxScore)};
    };
    return {[](const GameScore& score) { return QJsonArray{score.first, score.second}; }, read};
}

} // namespace fairteams
