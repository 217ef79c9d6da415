#include "core/base/Names.h"
#include "core/edit/ColumnEdits.h"
#include "core/store/Codec.h"
#include "core/store/Migrations.h"
#include <QHash>

namespace fairteams {
namespace {

/// Version 1 knows columns by their names.
class Version1Columns
{
public:
    explicit Version1Columns(const JsonField& list)
    {
        for (const JsonField& column : list.items(anyNumber)) {
            column.allowKeys({"name", "tag"});
            const QString name = column["name"].required().text();
            add(name, column["tag"].flag() ? "tag" : "text");
        }
    }

    /// A name that only cells use is a column too.
    int idForCell(const QString& name)
    {
        if (m_ids.contains(name))
            return m_ids[name];
        return add(name, "text");
    }

    /// 0 if there is none.
    int idOfMixed(const QString& name) const { return static_cast<int>(m_names.indexOf(name.toCaseFolded())) + 1; }

    /// It comes first in the table.
    int addRatings()
    {
        const int id = add(freeName(defaultRatingName(), m_names), "number");
        m_json.prepend(m_json.takeAt(m_json.size() - 1));
        return id;
    }

    const QJsonArray& json() const { return m_json; }

private:
    int add(const QString& name, const char* kind)
    {
        m_names += name.toCaseFolded();
        m_ids.insert(name, count(m_names));
        m_json += QJsonObject{{"id", count(m_names)}, {"name", name}, {"kind", kind}};
        return count(m_names);
    }

    QStringList m_names;
    QHash<QString, int> m_ids;
    QJsonArray m_json;
};

QJsonObject optionsWithGoals(const JsonField& json, const Version1Columns& columns)
{
    QJsonArray goals;
    for (const QString& name : json["mix"].texts(anyNumber)) {
        if (const int column = columns.idOfMixed(name); column > 0)
            goals += QJsonObject{{"kind", "mix"}, {"column", column}};
    }
    QJsonObject options = json.object();
    options.remove("mix");
    options["goals"] = goals;
    return options;
}

/// Version 1 only says that there was a proof, which completeUpgrade() stamps.
QJsonArray roundsWithProofs(const JsonField& list)
{
    QJsonArray rounds;
    for (const JsonField& json : list.items(limits::maxRounds)) {
        QJsonObject round = json.object();
        round.remove("provenBest");
        if (json["provenBest"].flag())
            round["proof"] = QString::number(static_cast<int>(Fingerprint::Fresh));
        rounds += round;
    }
    return rounds;
}

QString ratingCellOf(const JsonField& person)
{
    const std::optional<Rating> rating = person["rating"].rating(limits::maxRating);
    const QString unread = person["unreadRating"].text();
    return rating && unread.isEmpty() ? toText(*rating) : unread;
}

/// Gives the activity its leaders and its rating.
QJsonArray peopleWithCells(const JsonField& list, Version1Columns& columns, QJsonObject& activity)
{
    const std::vector<JsonField> entries = list.items(limits::maxPeople);
    std::vector<QJsonObject> cells(entries.size());
    for (int at = 0; at < count(entries); ++at) {
        const JsonField named = entries[at]["cells"];
        for (const QString& name : named.keys()) {
            if (const QString text = named[name].text(); !text.isEmpty())
                cells[at][QString::number(columns.idForCell(name))] = text;
        }
    }
    if (!std::ranges::all_of(entries, &QString::isEmpty, ratingCellOf))
        activity["rating"] = columns.addRatings();

    QJsonArray people;
    QJsonArray leaders;
    for (int at = 0; at < count(entries); ++at) {
        const JsonField& json = entries[at];
        json.allowKeys({"id", "name", "rating", "unreadRating", "leader", "absent", "email", "cells"});
        QJsonObject person = json.object();
        for (const char* key : {"rating", "unreadRating", "leader", "absent"})
            person.remove(key);
        if (const QString rating = ratingCellOf(json); !rating.isEmpty())
            cells[at][QString::number(activity.value("rating").toInt())] = rating;
        if (json["leader"].flag())
            leaders += person.value("id");
        person["attendance"] = json["absent"].flag() ? "absent" : "here";
        person["cells"] = cells[at];
        people += person;
    }
    activity["leaders"] = leaders;
    return people;
}

} // namespace

QJsonObject version2From(const JsonField& version1)
{
    version1.allowKeys({"format", "version", "name", "attendanceDate", "nextId", "columns", "people", "rules",
                        "options", "style", "rounds", "history"});
    QJsonObject root = version1.object();
    Version1Columns columns(version1["columns"]);
    QJsonObject activity{{"id", 1}, {"style", root.take("style")}};
    activity["options"] = optionsWithGoals(version1["options"], columns);
    activity["rounds"] = roundsWithProofs(version1["rounds"]);
    if (!version1["people"].required().isMissing())
        root["people"] = peopleWithCells(version1["people"], columns, activity);

    QJsonObject history = version1["history"].object();
    QJsonArray draws;
    for (const JsonField& past : version1["history"]["draws"].items(anyNumber)) {
        QJsonObject draw = past.object();
        draw["rounds"] = roundsWithProofs(past["rounds"]);
        draws += draw;
    }
    history["draws"] = draws;

    root.remove("options");
    root.remove("rounds");
    root["columns"] = columns.json();
    root["nextColumnId"] = count(columns.json()) + 1;
    root["activities"] = QJsonArray{activity};
    root["history"] = history;
    return root;
}

} // namespace fairteams
