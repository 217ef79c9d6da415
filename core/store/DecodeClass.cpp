#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/model/LogoLimits.h"
#include "core/objective/Proof.h"
#include "core/store/ClassFormat.h"
#include "core/store/DecodeParts.h"
#include "core/store/Lineage.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace fairteams {

namespace {

using ColumnIds = std::set<ColumnId>;

Column decodeColumn(const JsonField& json, int lastId)
{
    json.allowKeys({u"id", u"name", u"kind", u"lowerIsBetter", u"onCards", u"shownToEveryone", u"hidden"});
    return {.name = json["name"].required().text(),
            .kind = decodeWord<ColumnKind>(json["kind"]).value_or(ColumnKind::Text),
            .id = ColumnId{json["id"].integer(1, lastId)},
            .lowerIsBetter = json["lowerIsBetter"].flag(),
            .onCards = json["onCards"].flag(),
            .shownToEveryone = json["shownToEveryone"].flag(),
            .hidden = json["hidden"].flag()};
}

ColumnId knownColumn(int id, const JsonField& place, const ColumnIds& columns)
{
    if (!columns.contains(ColumnId{id}))
        place.fail(Tr::tr("No column has this id."));
    return ColumnId{id};
}

ColumnId decodeColumnId(const JsonField& json, const ColumnIds& columns)
{
    return knownColumn(json.integer(1, mostIds), json, columns);
}

Person decodeMember(const JsonField& json, int lastId, const ColumnIds& columns)
{
    json.allowKeys({u"id", u"name", u"firstName", u"lastName", u"email", u"attendance", u"cells"});
    Person member{PersonId{json["id"].integer(1, lastId)}, json["name"].required().text(), json["email"].text(),
                  decodeWord<Attendance>(json["attendance"]).value_or(Attendance::Here)};
    member.nameParts = {json["firstName"].text(), json["lastName"].text()};
    const JsonField cells = json["cells"];
    for (const QString& key : cells.keys()) {
        const JsonField cell = cells[key];
        if (const QString text = cell.text(); !text.isEmpty())
            member.cells.insert(knownColumn(key.toInt(), cell, columns), text);
    }
    return member;
}

Goal decodeGoal(const JsonField& json, const ColumnIds& columns)
{
    json.allowKeys({u"kind", u"column", u"value"});
    return {decodeWord<GoalKind>(json["kind"].required()).value_or(GoalKind::Mix),
            decodeColumnId(json["column"], columns), json["value"].text()};
}

SplitOptions decodeOptionsWithGoals(const JsonField& json, const ColumnIds& columns)
{
    json.allowKeys({u"by", u"teams", u"size", u"leftover", u"sizes", u"mode", u"balance", u"unrated", u"tolerance",
                    u"goals", u"splitStrongest", u"rounds", u"hosts", u"stations", u"leadersTakeTurns", u"games",
                    u"capacities", u"places", u"wishes"});
    SplitOptions options = decodeOptions(json);
    options.goals =
        decodeEach(json["goals"], anyNumber, [&](const JsonField& goal) { return decodeGoal(goal, columns); });
    return options;
}

ActivityInfo decodeActivityInfo(const JsonField& json)
{
    const Result<QTime> time = parseTime(json["time"].text());
    if (!time)
        json["time"].fail(time.problem().text);
    ActivityInfo info{.id = ActivityId{json["id"].integer(1, mostIds - 1)},
                      .name = json["name"].text(),
                      .time = time ? *time : QTime(),
                      .kept = json["kept"].flag(),
                      .leaderWord = json["leaderWord"].text(),
                      .question = json["question"].text(),
                      .tableQuestions = json["tableQuestions"].texts(limits::maxTeams)};
    for (const JsonField& entry : json["roles"].items(anyNumber)) {
        entry.allowKeys({u"person", u"role"});
        const PersonId person{entry["person"].integer(1, mostIds - 1)};
        info.roles.insert(person, entry["role"].text());
    }
    return info;
}

std::set<PersonId> decodePersonSet(const JsonField& list)
{
    const People people = decodePeople(list);
    return {people.begin(), people.end()};
}

Activity decodeActivity(const JsonField& json, const ColumnIds& columns)
{
    json.allowKeys({u"id", u"name", u"time", u"kept", u"leaderWord", u"roles", u"question", u"tableQuestions",
                    u"rating", u"options", u"leaders", u"away", u"style", u"plan", u"rounds", u"topics"});
    return {.info = decodeActivityInfo(json),
            .rating = json["rating"].isMissing() ? ColumnId::None : decodeColumnId(json["rating"], columns),
            .options = decodeOptionsWithGoals(json["options"], columns),
            .leaders = decodePersonSet(json["leaders"]),
            .away = decodePersonSet(json["away"]),
            .style = decodeStyle(json["style"]),
            .plan = decodePlan(json)};
}

QByteArray decodeLogo(const JsonField& json)
{
    const auto png = QByteArray::fromBase64Encoding(json.text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!png || (!png.decoded.isEmpty() && !isStorableLogo(png.decoded))) {
        json.fail(Tr::tr("This is not a PNG picture of at most %1 by %2 pixels.")
                      .arg(limits::maxLogoWidth)
                      .arg(limits::maxLogoHeight));
    }
    return png.decoded;
}

ColumnIds decodeColumns(Class& whole, const JsonField& root)
{
    whole.nextColumnId = root["nextColumnId"].integer(1, mostIds, 1);
    whole.columns = decodeEach(root["columns"], anyNumber,
                               [&](const JsonField& json) { return decodeColumn(json, whole.nextColumnId - 1); });
    requireDistinct(root["columns"], whole.columns, &Column::id, Tr::tr("Two columns have the same id."));
    requireDistinct(root["columns"], whole.columns, &Column::name, Tr::tr("Two columns have the same name."));
    ColumnIds ids;
    for (const Column& column : whole.columns)
        ids.insert(column.id);
    return ids;
}

Class decodeCurrentVersion(const JsonField& root)
{
    root.allowKeys({u"format", u"version", u"name", u"logo", u"attendanceDate", u"nextId", u"nextColumnId", u"columns",
                    u"people", u"rules", u"agenda", u"activities", u"history", lineageKey});
    decodeLineage(root);
    Class whole;
    const ColumnIds columns = decodeColumns(whole, root);
    whole.name = root["name"].text();
    whole.logo = decodeLogo(root["logo"]);
    whole.attendanceDate = root["attendanceDate"].date();
    whole.nextPersonId = root["nextId"].integer(1, mostIds);
    whole.members = decodeEach(root["people"].required(), limits::maxPeople, [&](const JsonField& json) {
        return decodeMember(json, whole.nextPersonId - 1, columns);
    });
    requireDistinct(root["people"], whole.members, &Person::id, Tr::tr("Two people have the same id."));
    whole.rules = decodeEach(root["rules"], limits::maxRules, decodeRule);
    whole.activities = decodeEach(root["activities"], limits::maxActivities,
                                  [&](const JsonField& json) { return decodeActivity(json, columns); });
    requireDistinct(
        root["activities"], whole.activities, [](const Activity& each) { return each.info.id; },
        Tr::tr("Two activities have the same id."));
    if (whole.activities.empty())
        whole.activities.emplace_back();
    whole.hasAgenda = root["agenda"].flag();
    whole.history = decodeHistory(root["history"]);
    return whole;
}

/// Makes sure that nobody new inherits the rules, place or past of someone who has left.
void reserveMentionedIds(Class& whole)
{
    const auto reserve = [&](PersonId id) {
        whole.nextPersonId = std::max(whole.nextPersonId, static_cast<int>(id) + 1);
    };
    const auto reserveIn = [&](const Plan& plan) {
        for (const Split& round : plan.rounds) {
            for (const People& team : round.teams)
                std::ranges::for_each(team, reserve);
            std::ranges::for_each(round.bench, reserve);
        }
    };
    for (const Rule& rule : whole.rules)
        std::ranges::for_each(rule.members, reserve, &Mention::id);
    for (const Activity& activity : whole.activities) {
        reserveIn(activity.plan);
        for (const Wish& wish : activity.options.wishes) {
            reserve(wish.person.id);
            std::ranges::for_each(wish.friends, reserve, &Mention::id);
        }
        std::ranges::for_each(activity.leaders, reserve);
        std::ranges::for_each(activity.away, reserve);
        std::ranges::for_each(activity.info.roles.keys(), reserve);
    }
    std::ranges::for_each(whole.history.draws, reserveIn, &PastDraw::plan);
}

void stampFreshProofs(Class& whole)
{
    for (Activity& activity : whole.activities) {
        if (std::ranges::count(activity.plan.rounds, Fingerprint::Fresh, &Split::proof) > 0) {
            ActivityView view = viewOf(whole, activity.info.id);
            refreshProofs(view);
            activity.plan = std::move(view.plan);
        }
    }
}

Problem damagedClass(const QString& reason)
{
    return {Tr::tr("This class file is damaged. %1").arg(reason)};
}

} // namespace

Result<Class> decodeClass(const QByteArray& bytes)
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
    const JsonField root(json, &fault);
    Class whole =
        root["version"].integer(1, classFormatVersion) == 1 ? decodeVersion1(root) : decodeCurrentVersion(root);
    if (fault)
        return damagedClass(*fault);
    reserveMentionedIds(whole);
    stampFreshProofs(whole);
    return whole;
}

int formatVersionOf(const QByteArray& bytes)
{
    return QJsonDocument::fromJson(bytes)["version"].toInt();
}

bool looksLikeClass(const QByteArray& bytes)
{
    return bytes.contains('{') && bytes.contains('"' + classFormatName.toUtf8() + '"');
}

} // namespace fairteams
