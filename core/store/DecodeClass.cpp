#include "core/edit/History.h"
#include "core/model/Limits.h"
#include "core/model/Tr.h"
#include "core/objective/Proof.h"
#include "core/store/ChoiceWords.h"
#include "core/store/ClassFormat.h"
#include "core/store/JsonField.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace fairteams {

namespace {

constexpr int mostIds = 2'000'000'000;
/// For lists that only the size of the file limits.
constexpr int anyNumber = std::numeric_limits<int>::max();

template <typename Enum>
std::optional<Enum> decodeWord(const JsonField& field)
{
    const std::optional<int> at = field.choice(choiceWords<Enum>());
    return at ? std::optional(static_cast<Enum>(*at)) : std::nullopt;
}

template <typename Decode>
auto decodeEach(const JsonField& list, int most, Decode decode)
{
    const std::vector<JsonField> items = list.items(most);
    std::vector<decltype(decode(list))> values(items.size());
    std::ranges::transform(items, values.begin(), decode);
    return values;
}

Person decodePerson(const JsonField& json, int lastId)
{
    json.allowKeys({u"id", u"name", u"rating", u"unreadRating", u"leader", u"absent", u"email", u"cells"});
    Person person{PersonId{json["id"].integer(1, lastId)},
                  json["name"].required().text(),
                  json["rating"].rating(limits::maxRating),
                  json["unreadRating"].text(),
                  json["leader"].flag(),
                  json["absent"].flag(),
                  json["email"].text()};
    const JsonField cells = json["cells"];
    for (const QString& column : cells.keys()) {
        if (const QString value = cells[column].text(); !value.isEmpty())
            person.cells[column] = value;
    }
    return person;
}

std::vector<Column> decodeColumns(const JsonField& list)
{
    QSet<QString> names;
    return decodeEach(list, anyNumber, [&](const JsonField& json) {
        json.allowKeys({u"name", u"tag"});
        Column column{json["name"].required().text(), json["tag"].flag()};
        if (names.contains(column.name))
            json.fail(Tr::tr("Two columns have the same name."));
        names += column.name;
        return column;
    });
}

Roster decodeRoster(const JsonField& root)
{
    Roster roster{{}, decodeColumns(root["columns"]), root["nextId"].integer(1, mostIds)};
    std::unordered_set<PersonId> ids;
    roster.people = decodeEach(root["people"].required(), limits::maxPeople, [&](const JsonField& json) {
        Person person = decodePerson(json, roster.nextId - 1);
        if (!ids.insert(person.id).second)
            json["id"].fail(Tr::tr("Two people have the same id."));
        return person;
    });
    return roster;
}

RuleMember decodeRuleMember(const JsonField& json)
{
    json.allowKeys({u"id", u"name"});
    return {PersonId{json["id"].integer(1, mostIds - 1, 0)}, json["name"].text()};
}

Rule decodeRule(const JsonField& json)
{
    json.allowKeys({u"kind", u"members", u"team"});
    Rule rule{decodeWord<RuleKind>(json["kind"].required()).value_or(RuleKind::Together),
              decodeEach(json["members"].required(), anyNumber, decodeRuleMember)};
    if (rule.kind != RuleKind::Pin)
        return rule;
    rule.team = json["team"].integer(1, limits::maxTeams) - 1;
    if (rule.members.size() != 1)
        json["members"].fail(Tr::tr("A lock holds exactly one person."));
    return rule;
}

SplitOptions decodeOptions(const JsonField& json)
{
    json.allowKeys({u"by", u"teams", u"size", u"leftover", u"sizes", u"mode", u"balance", u"unrated", u"tolerance",
                    u"mix", u"splitStrongest", u"rounds", u"hosts", u"stations"});
    const SplitOptions usual;
    return {.by = decodeWord<SplitBy>(json["by"]).value_or(usual.by),
            .teamCount = json["teams"].integer(1, limits::maxPeople, usual.teamCount),
            .teamSize = json["size"].integer(1, limits::maxPeople, usual.teamSize),
            .leftover = decodeWord<Leftover>(json["leftover"]).value_or(usual.leftover),
            .ownSizes = json["sizes"].integers(1, anyNumber, anyNumber),
            .mode = decodeWord<Mode>(json["mode"]),
            .balance = decodeWord<Balance>(json["balance"]).value_or(usual.balance),
            .unrated = decodeWord<Unrated>(json["unrated"]).value_or(usual.unrated),
            .tolerance = json["tolerance"].rating(limits::maxRating * limits::maxPeople).value_or(usual.tolerance),
            .mix = json["mix"].texts(anyNumber),
            .splitStrongest = json["splitStrongest"].flag(),
            .rounds = json["rounds"].integer(1, limits::maxRounds, usual.rounds),
            .hosts = json["hosts"].flag(),
            .stations = json["stations"].flag()};
}

std::vector<Bib> decodeBibs(const JsonField& list)
{
    if (list.isMissing())
        return allBibs();
    std::unordered_set<Bib> taken;
    return decodeEach(list, count(allBibs()), [&](const JsonField& word) {
        const Bib bib = decodeWord<Bib>(word.required()).value_or(Bib::Red);
        if (!taken.insert(bib).second)
            word.fail(Tr::tr("Two teams have the same colour."));
        return bib;
    });
}

TeamStyle decodeStyle(const JsonField& json)
{
    json.allowKeys({u"naming", u"ownNames", u"renamed", u"bibs"});
    TeamStyle style{decodeWord<Naming>(json["naming"]).value_or(Naming::Numbered),
                    json["ownNames"].texts(anyNumber),
                    {},
                    decodeBibs(json["bibs"])};
    for (const JsonField& entry : json["renamed"].items(limits::maxTeams)) {
        entry.allowKeys({u"team", u"name"});
        const int team = entry["team"].integer(1, limits::maxTeams) - 1;
        style.renamed[team] = entry["name"].text();
    }
    return style;
}

Split decodeRound(const JsonField& json)
{
    json.allowKeys({u"teams", u"bench", u"provenBest", u"played"});
    std::unordered_set<int> placed;
    const auto decodeIds = [&](const JsonField& list) {
        People people;
        for (const int id : list.integers(1, mostIds - 1, anyNumber)) {
            if (!placed.insert(id).second)
                list.fail(Tr::tr("A person has two places in one round."));
            people.push_back(PersonId{id});
        }
        return people;
    };
    Split split{decodeEach(json["teams"], limits::maxTeams, decodeIds), decodeIds(json["bench"]),
                json["provenBest"].flag() ? Fingerprint::Fresh : Fingerprint::None, json["played"].flag()};
    if (split.teams.empty())
        json["teams"].fail(Tr::tr("A round has at least one team."));
    return split;
}

PastDraw decodePastDraw(const JsonField& json)
{
    json.allowKeys({u"date", u"rounds", u"teamNames"});
    PastDraw draw{json["date"].date(),
                  {decodeEach(json["rounds"], limits::maxRounds, decodeRound)},
                  json["teamNames"].texts(limits::maxTeams)};
    if (draw.plan.rounds.empty())
        json["rounds"].fail(Tr::tr("A past draw has at least one round."));
    return draw;
}

History decodeHistory(const JsonField& json)
{
    json.allowKeys({u"on", u"draws"});
    return {json["on"].flag(), decodeEach(json["draws"], anyNumber, decodePastDraw)};
}

/// Makes sure that nobody new inherits the rules, place or past of someone who has left.
void reserveMentionedIds(ClassData& data)
{
    const auto reserve = [&](PersonId id) {
        data.roster.nextId = std::max(data.roster.nextId, static_cast<int>(id) + 1);
    };
    const auto reserveIn = [&](const Plan& plan) {
        for (const Split& round : plan.rounds) {
            for (const People& team : round.teams)
                std::ranges::for_each(team, reserve);
            std::ranges::for_each(round.bench, reserve);
        }
    };
    for (const Rule& rule : data.rules)
        std::ranges::for_each(rule.members, reserve, &RuleMember::id);
    reserveIn(data.plan);
    std::ranges::for_each(data.history.draws, reserveIn, &PastDraw::plan);
}

ClassData decodeWhole(const JsonField& root)
{
    root["version"].integer(1, classFormatVersion);
    root.allowKeys({u"format", u"version", u"name", u"attendanceDate", u"nextId", u"columns", u"people", u"rules",
                    u"options", u"style", u"rounds", u"history"});
    ClassData data{root["name"].text(),
                   decodeRoster(root),
                   decodeEach(root["rules"], limits::maxRules, decodeRule),
                   decodeOptions(root["options"]),
                   decodeStyle(root["style"]),
                   {decodeEach(root["rounds"], limits::maxRounds, decodeRound)},
                   decodeHistory(root["history"]),
                   root["attendanceDate"].date()};
    reserveMentionedIds(data);
    identifyPlans(data);
    return data;
}

Problem damagedClass(const QString& reason)
{
    return {Tr::tr("This class file is damaged. %1").arg(reason)};
}

} // namespace

Result<ClassData> decodeClass(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return damagedClass(Tr::tr("It is cut short or garbled near byte %1.").arg(error.offset));
    if (json["format"] != classFormatName)
        return Problem{Tr::tr("This is not a Fair Teams class file, or it is damaged.")};
    if (json["version"].toDouble() > classFormatVersion)
        return Problem{Tr::tr("This class was saved by a newer version of Fair Teams. Update Fair Teams to open it.")};
    std::optional<QString> fault;
    ClassData data = decodeWhole(JsonField(json, &fault));
    if (fault)
        return damagedClass(*fault);
    refreshProofs(data);
    return data;
}

bool looksLikeClass(const QByteArray& bytes)
{
    return bytes.contains('{') && bytes.contains('"' + classFormatName.toUtf8() + '"');
}

} // namespace fairteams
