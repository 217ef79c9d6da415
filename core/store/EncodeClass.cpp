#include "core/model/Limits.h"
#include "core/model/Tr.h"
#include "core/store/ChoiceWords.h"
#include "core/store/ClassFormat.h"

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

QJsonValue encodeId(PersonId id)
{
    return id == PersonId::None ? QJsonValue() : QJsonValue(static_cast<int>(id));
}

QJsonValue encodeDate(QDate date)
{
    return date.isValid() ? QJsonValue(date.toString(Qt::ISODate)) : QJsonValue();
}

QJsonObject encodePerson(const Person& person)
{
    QJsonObject cells;
    for (const auto& [column, value] : person.cells.asKeyValueRange())
        cells[column] = value;
    QJsonObject json{{"id", encodeId(person.id)}, {"name", person.name}};
    if (person.rating)
        json["rating"] = person.rating->toDouble();
    if (!person.unreadRating.isEmpty())
        json["unreadRating"] = person.unreadRating;
    if (person.leader)
        json["leader"] = true;
    if (person.absent)
        json["absent"] = true;
    if (!person.email.isEmpty())
        json["email"] = person.email;
    if (!cells.isEmpty())
        json["cells"] = cells;
    return json;
}

QJsonObject encodeColumn(const Column& column)
{
    return {{"name", column.name}, {"tag", column.tag}};
}

QJsonObject encodeRuleMember(const RuleMember& member)
{
    return {{"id", encodeId(member.id)}, {"name", member.name}};
}

QJsonObject encodeRule(const Rule& rule)
{
    QJsonObject json{{"kind", encodeWord(rule.kind)}, {"members", encodeEach(rule.members, encodeRuleMember)}};
    if (rule.kind == RuleKind::Pin)
        json["team"] = rule.team + 1;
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
            {"mix", QJsonArray::fromStringList(options.mix)},
            {"splitStrongest", options.splitStrongest},
            {"rounds", options.rounds},
            {"hosts", options.hosts},
            {"stations", options.stations}};
}

QJsonObject encodeStyle(const TeamStyle& style)
{
    QJsonArray renamed;
    for (const auto& [team, name] : style.renamed.asKeyValueRange())
        renamed.append(QJsonObject{{"team", team + 1}, {"name", name}});
    return {{"naming", encodeWord(style.naming)},
            {"ownNames", QJsonArray::fromStringList(style.ownNames)},
            {"renamed", renamed},
            {"bibs", encodeEach(style.bibs, encodeWord<Bib>)}};
}

QJsonArray encodeIds(const People& people)
{
    return encodeEach(people, encodeId);
}

QJsonObject encodeRound(const Split& split)
{
    return {{"teams", encodeEach(split.teams, encodeIds)},
            {"bench", encodeIds(split.bench)},
            {"provenBest", split.proof != Fingerprint::None},
            {"played", split.played}};
}

QJsonObject encodePastDraw(const PastDraw& draw)
{
    return {{"date", encodeDate(draw.date)},
            {"rounds", encodeEach(draw.plan.rounds, encodeRound)},
            {"teamNames", QJsonArray::fromStringList(draw.teamNames)}};
}

QJsonObject encodeWhole(const ClassData& data)
{
    return {
        {"format", classFormatName},
        {"version", classFormatVersion},
        {"name", data.name},
        {"attendanceDate", encodeDate(data.attendanceDate)},
        {"nextId", data.roster.nextId},
        {"columns", encodeEach(data.roster.columns, encodeColumn)},
        {"people", encodeEach(data.roster.people, encodePerson)},
        {"rules", encodeEach(data.rules, encodeRule)},
        {"options", encodeOptions(data.options)},
        {"style", encodeStyle(data.style)},
        {"rounds", encodeEach(data.plan.rounds, encodeRound)},
        {"history", QJsonObject{{"on", data.history.on}, {"draws", encodeEach(data.history.draws, encodePastDraw)}}}};
}

} // namespace

Result<QByteArray> encodeClass(const ClassData& data)
{
    if (count(data.roster.people) > limits::maxPeople)
        return Problem{Tr::tr("A class holds at most 10,000 people. Remove some to save it.")};
    if (count(data.rules) > limits::maxRules)
        return Problem{Tr::tr("A class holds at most 10,000 rules. Remove some to save it.")};
    const QByteArray bytes = QJsonDocument(encodeWhole(data)).toJson(QJsonDocument::Compact) + '\n';
    if (bytes.size() > limits::maxFileBytes)
        return Problem{Tr::tr("This class is past the limit of 20 MB. Delete past draws or columns to save it.")};
    if (const Result<ClassData> readBack = decodeClass(bytes); !readBack)
        return Problem{Tr::tr("This class would not open again, so undo the last change. Opening it would say: %1")
                           .arg(readBack.problem().text)};
    return bytes;
}

} // namespace fairteams
