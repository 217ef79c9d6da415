#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/edit/History.h"
#include "core/edit/StoreView.h"
#include "core/store/DecodeParts.h"

namespace fairteams {

namespace {

Participant decodePerson(const JsonField& json, int lastId)
{
    json.allowKeys({u"id", u"name", u"rating", u"unreadRating", u"leader", u"absent", u"email", u"cells"});
    Participant person{PersonId{json["id"].integer(1, lastId)},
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

Roster decodeRoster(const JsonField& root)
{
    Roster roster;
    int columns = 0;
    roster.columns = decodeEach(root["columns"], anyNumber, [&](const JsonField& json) {
        json.allowKeys({u"name", u"tag"});
        return Column{json["name"].required().text(), json["tag"].flag() ? ColumnKind::Tag : ColumnKind::Text,
                      ColumnId{++columns}};
    });
    requireDistinct(root["columns"], roster.columns, &Column::name, Tr::tr("Two columns have the same name."));
    roster.nextId = root["nextId"].integer(1, mostIds);
    roster.people = decodeEach(root["people"].required(), limits::maxPeople,
                               [&](const JsonField& json) { return decodePerson(json, roster.nextId - 1); });
    requireDistinct(root["people"], roster.people, &Participant::id, Tr::tr("Two people have the same id."));
    return roster;
}

SplitOptions decodeOptionsWithMix(const JsonField& json, const Roster& roster)
{
    json.allowKeys({u"by", u"teams", u"size", u"leftover", u"sizes", u"mode", u"balance", u"unrated", u"tolerance",
                    u"mix", u"splitStrongest", u"rounds", u"hosts", u"stations"});
    SplitOptions options = decodeOptions(json);
    for (const QString& name : json["mix"].texts(anyNumber)) {
        if (const Column* column = roster.column(name))
            options.goals.push_back({GoalKind::Mix, column->id});
    }
    return options;
}

} // namespace

Class decodeVersion1(const JsonField& root)
{
    root.allowKeys({u"format", u"version", u"name", u"attendanceDate", u"nextId", u"columns", u"people", u"rules",
                    u"options", u"style", u"rounds", u"history"});
    const Roster roster = decodeRoster(root);
    ActivityView view{root["name"].text(),
                      roster,
                      decodeEach(root["rules"], limits::maxRules, decodeRule),
                      decodeOptionsWithMix(root["options"], roster),
                      decodeStyle(root["style"]),
                      decodePlan(root),
                      decodeHistory(root["history"]),
                      root["attendanceDate"].date()};
    identifyPlans(view);
    return asClass(view);
}

} // namespace fairteams
