#include "core/store/ClassFormat.h"

#include "core/base/Tr.h"
#include "core/edit/Invariants.h"
#include "core/store/ClassFields.h"
#include "core/store/Migrations.h"
#include <QJsonDocument>

namespace fairteams {
namespace {

template <typename Id>
void reserveId(int& next, Id id)
{
    next = std::max(next, static_cast<int>(id) + 1);
}

/// Makes sure that nobody new inherits the rules, place or past of someone who has left, and no activity, team or plan
/// those of another.
void reserveMentionedIds(Class& whole)
{
    const auto reserveAll = [&](const auto& people) {
        for (const PersonId id : people)
            reserveId(whole.nextPersonId, id);
    };
    forEachMention(whole, [&](const Mention& mention) { reserveId(whole.nextPersonId, mention.id); });
    for (const Column& column : whole.columns)
        reserveId(whole.nextColumnId, column.id);
    for (const Activity& activity : whole.activities) {
        reserveId(whole.nextActivityId, activity.info.id);
        reserveId(whole.nextPlanId, activity.planId);
        for (const Team& team : activity.teams.all)
            reserveId(whole.nextTeamId, team.id);
        for (const ActivityRound& round : activity.rounds) {
            for (const auto& [team, people] : round.teams)
                reserveAll(people);
            reserveAll(round.bench);
        }
        reserveAll(activity.leaders);
        reserveAll(activity.away);
        reserveAll(activity.info.roles.keys());
    }
    for (const PastDraw& past : whole.history.draws) {
        reserveId(whole.nextPlanId, past.plan.id);
        reserveAll(past.leaders);
        for (const Split& round : past.plan.rounds) {
            std::ranges::for_each(round.teams, reserveAll);
            reserveAll(round.bench);
        }
    }
}

/// Only a draw makes a fresh proof, which would hold for any teams.
void dropFreshProofs(Class& whole)
{
    const auto dropIn = [](auto& round) {
        if (round.proof == Fingerprint::Fresh)
            round.proof = Fingerprint::None;
        if (round.goalProof.print <= Fingerprint::Fresh)
            round.goalProof = {};
    };
    for (Activity& activity : whole.activities)
        std::ranges::for_each(activity.rounds, dropIn);
    for (PastDraw& past : whole.history.draws)
        std::ranges::for_each(past.plan.rounds, dropIn);
}

Problem damagedClass(const QString& reason)
{
    return {Tr::tr("This class file is damaged. %1").arg(reason)};
}

/// The JSON is that of the current version, although the file may have been of an earlier one.
Result<Class> classOfJson(const QJsonObject& json, int storedVersion)
{
    std::optional<QString> fault;
    Class whole = classCodec().read(JsonField(json, &fault));
    if (fault)
        return damagedClass(*fault);
    if (whole.activities.empty())
        whole.activities.emplace_back();
    reserveMentionedIds(whole);
    if (storedVersion < classFormatVersion)
        completeUpgrade(whole, storedVersion);
    if (const std::optional<Breach> breach = checkInvariants(whole))
        return damagedClass(Tr::tr("The fault is at “%1”. %2").arg(breach->place, breach->reason));
    dropFreshProofs(whole);
    return whole;
}

} // namespace

Result<QByteArray> encodeClass(const Class& whole, const Lineage& lineage)
{
    if (count(whole.people) > limits::maxPeople)
        return Problem{Tr::tr("A class holds at most 10,000 people. Remove some to save it.")};
    if (count(whole.rules) > limits::maxRules)
        return Problem{Tr::tr("A class holds at most 10,000 rules. Remove some to save it.")};
    QJsonObject json = classCodec().write(whole).toObject();
    if (const Result<Class> readBack = classOfJson(json, classFormatVersion); !readBack) {
        return Problem{Tr::tr("This class would not open again, so undo the last change. Opening it would say: %1")
                           .arg(readBack.problem().text)};
    }
    json["format"] = classFormatName;
    json["version"] = classFormatVersion;
    if (lineage != Lineage())
        json["lineage"] = lineageCodec().write(lineage);
    const QByteArray bytes = QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
    if (bytes.size() > limits::maxFileBytes)
        return Problem{Tr::tr("This class is past the limit of 20 MB. Delete past draws or columns to save it.")};
    return bytes;
}

Result<Class> decodeClass(const QByteArray& bytes)
{
    QJsonParseError error;
    QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return damagedClass(Tr::tr("It is cut short or garbled near byte %1.").arg(error.offset));
    if (json.value("format") != classFormatName)
        return Problem{Tr::tr("This is not a Fair Teams class file, or it is damaged.")};
    if (json.value("version").toDouble() > classFormatVersion) {
        return Problem{Tr::tr("This class was saved by a newer version of Fair Teams. Update Fair Teams to open it."),
                       0, ProblemKind::TooNew};
    }
    std::optional<QString> fault;
    const int version = JsonField(json, &fault)["version"].integer(1, classFormatVersion);
    lineageCodec().read(JsonField(json, &fault)["lineage"]);
    if (version < 2)
        json = version2From(JsonField(json, &fault));
    if (version < 3)
        json = version3From(JsonField(json, &fault));
    if (fault)
        return damagedClass(*fault);
    for (const char* key : {"format", "version", "lineage"})
        json.remove(QLatin1String(key));
    return classOfJson(json, version);
}

Lineage lineageOf(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        return {};
    std::optional<QString> fault;
    const Lineage lineage = lineageCodec().read(JsonField(QJsonDocument::fromJson(bytes)["lineage"], &fault));
    return fault || lineage.classId.isEmpty() ? Lineage::ofBytes(bytes) : lineage;
}

bool looksLikeClass(const QByteArray& bytes)
{
    return bytes.contains('{') && bytes.contains('"' + classFormatName.toUtf8() + '"');
}

} // namespace fairteams
