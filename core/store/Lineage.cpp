#include "core/store/Lineage.h"

#include "core/base/Problem.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace fairteams {

namespace {

constexpr int mostSittings = 400;
constexpr int mostSaves = 2'000'000'000;

QString sittingToken(const QString& path)
{
    static const QUuid thisStart = QUuid::createUuid();
    return QUuid::createUuidV5(thisStart, QFileInfo(path).absoluteFilePath()).toString(QUuid::Id128).left(12);
}

} // namespace

bool Lineage::descendsFrom(const Lineage& other) const
{
    return !other.sittings.empty() && std::ranges::any_of(sittings, [&](const Sitting& own) {
        return own.token == other.sittings.back().token && own.lastSave >= other.sittings.back().lastSave;
    });
}

Lineage Lineage::savedTo(const QString& path) const
{
    Lineage next{classId.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : classId, sittings};
    const int saves = sittings.empty() ? 0 : std::ranges::max(sittings, {}, &Sitting::lastSave).lastSave;
    const QString token = sittingToken(path);
    std::erase_if(next.sittings, [&](const Sitting& sitting) { return sitting.token == token; });
    next.sittings.push_back({token, std::min(saves + 1, mostSaves)});
    next.sittings.erase(next.sittings.begin(), next.sittings.end() - std::min(count(next.sittings), mostSittings));
    return next;
}

Lineage Lineage::superseding(const Lineage& other) const
{
    Lineage both{other.classId.isEmpty() ? classId : other.classId, sittings};
    for (const Sitting& sitting : other.sittings) {
        if (!descendsFrom({{}, {sitting}}))
            both.sittings.push_back(sitting);
    }
    return both;
}

Lineage decodeLineage(const JsonField& root)
{
    const JsonField json = root[lineageKey.toString()];
    if (json.isMissing())
        return {};
    json.allowKeys({u"id", u"sittings"});
    Lineage lineage{json["id"].text(), {}};
    for (const JsonField& sitting : json["sittings"].items(mostSittings)) {
        sitting.allowKeys({u"token", u"save"});
        lineage.sittings.push_back({sitting["token"].text(), sitting["save"].integer(1, mostSaves)});
    }
    return lineage;
}

Lineage lineageOf(const QByteArray& bytes)
{
    std::optional<QString> fault;
    const Lineage lineage = decodeLineage(JsonField(QJsonDocument::fromJson(bytes).object(), &fault));
    return fault ? Lineage() : lineage;
}

QByteArray withLineage(const QByteArray& bytes, const Lineage& lineage)
{
    QJsonArray sittings;
    for (const Sitting& sitting : lineage.sittings)
        sittings += QJsonObject{{"token", sitting.token}, {"save", sitting.lastSave}};
    const QJsonObject field{{lineageKey.toString(), QJsonObject{{"id", lineage.classId}, {"sittings", sittings}}}};
    // Both are objects. Joining their text spares a large class a second encoding.
    return bytes.first(bytes.lastIndexOf('}')) + ',' + QJsonDocument(field).toJson(QJsonDocument::Compact).sliced(1) +
           '\n';
}

} // namespace fairteams
