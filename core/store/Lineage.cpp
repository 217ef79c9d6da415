#include "core/store/Lineage.h"

#include "core/base/Problem.h"

#include <QFileInfo>
#include <QUuid>

#include <algorithm>

namespace fairteams {

namespace {

QString sittingToken(const QString& path)
{
    static const QUuid thisStart = QUuid::createUuid();
    return QUuid::createUuidV5(thisStart, QFileInfo(path).absoluteFilePath()).toString(QUuid::Id128).left(12);
}

} // namespace

Lineage Lineage::ofBytes(const QByteArray& bytes)
{
    const QString id = QUuid::createUuidV5(QUuid(), bytes).toString(QUuid::WithoutBraces);
    return {id, {{id, 1}}};
}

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

} // namespace fairteams
