#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/model/ChoiceWords.h"
#include "core/store/ClassFormat.h"
#include "core/store/StoredGames.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fairteams {

namespace {

template <typename Enum>
QJsonValue encodeWord(Enum value)
{
    return choiceWords<Enum>().at(static_cast<int>(value));
}

template <typename Items, typename Encode>
QJsonArray encodeEach(const Items& items, Encode encode)
{
    QJsonArray list;
    for (const auto& item : items)
        list.append(encode(item));
    return list;
}

template <typename Id>
QJsonValue encodeId(Id id)
{
    return id == Id::None ? QJsonValue() : QJsonValue(static_cast<int>(id));
}

QJsonValue encodeDate(QDate date)
{
    return date.isValid() ? QJsonValue(date.toString(Qt::ISODate)) : QJsonValue();
}

QJsonObject encodeMember(const Person& member)
{
    QJsonObject cells;
    for (const auto& [column, text] : member.cells.asKeyValueRange())
        cells[QString::number(static_cast<int>(column))] = text;
    QJsonObject json{{"id", encodeId(member.id)}, {"name", member.name}};
    if (member.attendance != Attendance::Here)
        json["attendance"] = encodeWord(member.attendance);
    if (!member.email.isEmpty())
        json["email"] = member.email;
    if (member.nameParts != NameParts()) {
        json["firstName"] = member.nameParts.first;
        json["lastName"] = member.nameParts.last;
    }
    if (!cells.isEmpty())
        json["cells"] = cells;
    return json;
}

QJsonObject encodeColumn(const Column& column)
{
    return {{"id", encodeId(column.id)},       {"name", column.name},
            {"kind", encodeWord(column.kind)}, {"lowerIsBetter", column.lowerIsBetter},
            {"onCards", column.onCards},       {"shownToEveryone", column.shownToEveryone},
            {"hidden", column.hidden}};
}

QJsonObject encodeGoal(const Goal& goal)
{
    QJsonObject json{{"kind", encodeWord(goal.kind)}, {"column", encodeId(goal.column)}};
    if (!goal.value.isEmpty())
        json["value"] = goal.value;
    return json;
}

QJsonObject encodePlaces(const Places& places)
{
    return {{"topic", places.topic}, {"least", places.range.least}, {"most", places.range.most}};
}

QJsonObject encodeRuleMember(const Mention& member)
{
    return {{"id", encodeId(member.id)}, {"name", member.name}};
}

QJsonObject encodeWish(const Wish& wish)
{
    return {{"person", encodeRuleMember(wish.person)}, {"friends", encodeEach(wish.friends, encodeRuleMember)}};
}

QJsonObject encodeRule(const Rule& rule)
{
    QJsonObject json{{"kind", encodeWord(rule.kind)}, {"members", encodeEach(rule.members, encodeRuleMember)}};
    if (rule.kind == RuleKind::Pin)
        json["team"] = rule.team + 1;
    if (rule.activity != ActivityId::None)
        json["activity"] = encodeId(rule.activity);
    return json;
}

QJsonObject encodeOptions(const SplitOptions& options)
{
    return {{"by", encodeWord(options.by)},
            {"teams", options.teamCount},
            {"size", options.teamSize},
            {"leftover", encodeWord(options.leftover)},
            {"sizes", encodeEach(options.ownSizes, std::identity())},
            {"mode", options.mode ? encodeWord(*options.mode) : QJsonValue()},
            {"balance", encodeWord(options.balance)},
            {"unrated", encodeWord(options.unrated)},
            {"tolerance", options.tolerance.toDouble()},
            {"goals", encodeEach(options.goals, encodeGoal)},
            {"capacities", encodeEach(options.capacities, std::identity())},
            {"places", encodeEach(options.places, encodePlaces)},
            {"wishes", encodeEach(options.wishes, encodeWish)},
            {"splitStrongest", options.splitStrongest},
            {"rounds", options.rounds},
            {"hosts", options.hosts},
            {"stations", options.stations},
            {"leadersTakeTurns", options.leadersTakeTurns},
            {"games", encodeGameOptions(options.games)}};
}

QJsonObject encodeStyle(const TeamStyle& style)
{
    QJsonArray renamed;
    for (const auto& [team, name] : style.renamed.asKeyValueRange())
        renamed.append(QJsonObject{{"team", team + 1}, {"name", name}});
    return {{"naming", encodeWord(style.naming)},
            {"ownNames", QJsonArray::fromStringList(style.ownNames)},
            {"renamed", renamed},
            {"rooms", QJsonArray::fromStringList(style.rooms)},
            {"bibs", encodeEach(style.bibs, encodeWord<Bib>)}};
}

QJsonArray encodeIds(const People& people)
{
    return encodeEach(people, encodeId<PersonId>);
}

QJsonValue encodeFingerprint(Fingerprint print)
{
    return print == Fingerprint::None ? QJsonValue() : QString::number(static_cast<quint64>(print), 16);
}

QJsonValue encodeGoalProof(const GoalProof& proof)
{
    if (proof.print == Fingerprint::None)
        return {};
    return QJsonObject{{"proof", encodeFingerprint(proof.print)}, {"lines", QString::number(proof.lines, 16)}};
}

QJsonObject encodeRound(const Split& split)
{
    return {{"teams", encodeEach(split.teams, encodeIds)},
            {"bench", encodeIds(split.bench)},
            {"proof", encodeFingerprint(split.proof)},
            {"goals", encodeGoalProof(split.goalProof)},
            {"played", split.played},
            {"games", encodeGames(split.games)}};
}

QJsonObject encodePastDraw(const PastDraw& draw)
{
    return {{"date", encodeDate(draw.date)},
            {"activity", draw.activity},
            {"leaders", encodeIds(draw.leaders)},
            {"plan", encodeId(draw.plan.id)},
            {"rounds", encodeEach(draw.plan.rounds, encodeRound)},
            {"teamNames", QJsonArray::fromStringList(draw.teamNames)}};
}

QJsonObject encodeActivity(const Activity& activity)
{
    QJsonArray roles;
    for (const auto& [person, role] : activity.info.roles.asKeyValueRange())
        roles.append(QJsonObject{{"person", encodeId(person)}, {"role", role}});
    return {{"id", encodeId(activity.info.id)},
            {"name", activity.info.name},
            {"time", withTime(activity.info.time, {})},
            {"kept", activity.info.kept},
            {"leaderWord", activity.info.leaderWord},
            {"roles", roles},
            {"question", activity.info.question},
            {"tableQuestions", QJsonArray::fromStringList(activity.info.tableQuestions)},
            {"away", encodeEach(activity.away, encodeId<PersonId>)},
            {"rating", encodeId(activity.rating)},
            {"options", encodeOptions(activity.options)},
            {"leaders", encodeEach(activity.leaders, encodeId<PersonId>)},
            {"style", encodeStyle(activity.style)},
            {"plan", encodeId(activity.plan.id)},
            {"topics", QJsonArray::fromStringList(activity.plan.topics)},
            {"rounds", encodeEach(activity.plan.rounds, encodeRound)}};
}

QJsonObject encodeWhole(const Class& data)
{
    return {
        {"format", classFormatName},
        {"version", classFormatVersion},
        {"name", data.name},
        {"logo", QString::fromLatin1(data.logo.toBase64())},
        {"attendanceDate", encodeDate(data.attendanceDate)},
        {"nextId", data.nextPersonId},
        {"nextColumnId", data.nextColumnId},
        {"columns", encodeEach(data.columns, encodeColumn)},
        {"people", encodeEach(data.members, encodeMember)},
        {"rules", encodeEach(data.rules, encodeRule)},
        {"agenda", data.hasAgenda},
        {"activities", encodeEach(data.activities, encodeActivity)},
        {"history", QJsonObject{{"on", data.history.on}, {"draws", encodeEach(data.history.draws, encodePastDraw)}}}};
}

} // namespace

Result<QByteArray> encodeClass(const Class& data)
{
    if (count(data.members) > limits::maxPeople)
        return Problem{Tr::tr("A class holds at most 10,000 people. Remove some to save it.")};
    if (count(data.rules) > limits::maxRules)
        return Problem{Tr::tr("A class holds at most 10,000 rules. Remove some to save it.")};
    const QByteArray bytes = QJsonDocument(encodeWhole(data)).toJson(QJsonDocument::Compact) + '\n';
    if (bytes.size() > limits::maxFileBytes)
        return Problem{Tr::tr("This class is past the limit of 20 MB. Delete past draws or columns to save it.")};
    if (const Result<Class> readBack = decodeClass(bytes); !readBack)
        return Problem{Tr::tr("This class would not open again, so undo the last change. Opening it would say: %1")
                           .arg(readBack.problem().text)};
    return bytes;
}

} // namespace fairteams
