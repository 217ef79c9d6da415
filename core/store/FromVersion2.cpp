#include "core/base/Tr.h"
#include "core/store/Codec.h"
#include "core/store/Migrations.h"

namespace fairteams {
namespace {

bool isPin(const JsonField& rule)
{
    return rule["kind"].text() == u"pin";
}

/// 0 for all.
int activityOf(const JsonField& rule)
{
    return rule["activity"].integer(1, mostIds - 1, 0);
}

/// In version 2 a team is its number. There is one for each number that anything names.
class ActivityUpgrade
{
public:
    ActivityUpgrade(JsonField activity, int firstTeamId)
        : m_old(std::move(activity))
        , m_firstTeamId(firstTeamId)
    {
    }

    int id() const { return m_old["id"].integer(1, mostIds - 1); }
    int teamCount() const { return count(m_teams); }

    QJsonObject json(const std::vector<JsonField>& rules)
    {
        const JsonField oldStyle = m_old["style"];
        spread(oldStyle["rooms"], "room");
        spread(m_old["tableQuestions"], "question");
        spread(m_old["topics"], "topic");
        for (const JsonField& entry : oldStyle["renamed"].items(limits::maxTeams)) {
            entry.allowKeys({"team", "name"});
            team(entry["team"].integer(1, limits::maxTeams))["name"] = entry["name"].text();
        }
        QJsonObject style = oldStyle.object();
        style.remove("rooms");
        style.remove("renamed");

        QJsonObject activity = m_old.object();
        activity.remove("tableQuestions");
        activity.remove("topics");
        activity["options"] = options();
        activity["style"] = style;
        activity["locks"] = locks(rules);
        activity["rounds"] = rounds();
        activity["teams"] = teamsWithBibs(oldStyle["bibs"]);
        return activity;
    }

private:
    QJsonObject& team(int number)
    {
        while (count(m_teams) < number)
            m_teams.push_back({{"id", m_firstTeamId + count(m_teams)}, {"number", count(m_teams) + 1}});
        return m_teams[number - 1];
    }

    QJsonValue idOfTeam(const JsonField& number, int most) { return team(number.integer(1, most)).value("id"); }

    void spread(const JsonField& list, const char* key)
    {
        const QStringList texts = list.texts(limits::maxTeams);
        for (int at = 0; at < count(texts); ++at)
            team(at + 1)[QLatin1String(key)] = texts[at];
    }

    /// With what a missing key meant.
    QJsonObject options() const
    {
        QJsonObject options = m_old["options"].object();
        if (!options.contains("unrated"))
            options["unrated"] = "zero";
        return options;
    }

    QJsonArray locks(const std::vector<JsonField>& rules)
    {
        QJsonArray list;
        for (const JsonField& rule : rules) {
            if (!isPin(rule) || (activityOf(rule) != 0 && activityOf(rule) != id()))
                continue;
            rule.allowKeys({"kind", "members", "team", "activity"});
            const QJsonValue lockedTeam = idOfTeam(rule["team"], limits::maxTeams);
            if (rule["members"].items(anyNumber).size() != 1)
                rule["members"].fail(Tr::tr("A lock holds exactly one person."));
            list += QJsonObject{{"person", rule["members"].exactly(1).front().object()}, {"team", lockedTeam}};
        }
        return list;
    }

    QJsonArray rounds()
    {
        QJsonArray list;
        for (const JsonField& old : m_old["rounds"].items(limits::maxRounds)) {
            const int teams = count(old["teams"].items(limits::maxTeams));
            QJsonArray ids;
            for (int number = 1; number <= teams; ++number)
                ids += team(number).value("id");
            QJsonObject round = old.object();
            round["teamIds"] = ids;
            round["games"] = games(old["games"], teams);
            list += round;
        }
        return list;
    }

    QJsonArray games(const JsonField& oldGames, int teams)
    {
        QJsonArray list;
        for (const JsonField& old : oldGames.items(anyNumber)) {
            const std::vector<JsonField> sides = old["teams"].exactly(2);
            QJsonObject game = old.object();
            game["teams"] = QJsonArray{idOfTeam(sides[0], teams), idOfTeam(sides[1], teams)};
            if (old.has("referee"))
                game["referee"] = idOfTeam(old["referee"], teams);
            list += game;
        }
        return list;
    }

    QJsonArray teamsWithBibs(const JsonField& atHand)
    {
        const QStringList bibs = atHand.isMissing() ? choiceWords<Bib>() : atHand.texts(count(allBibs()));
        QJsonArray list;
        for (int at = 0; at < count(m_teams); ++at) {
            if (at < count(bibs))
                m_teams[at]["bib"] = bibs[at];
            list += m_teams[at];
        }
        return list;
    }

    JsonField m_old;
    int m_firstTeamId;
    std::vector<QJsonObject> m_teams;
};

} // namespace

QJsonObject version3From(const JsonField& version2)
{
    std::vector<JsonField> entries = version2["activities"].items(limits::maxActivities);
    std::optional<QString> noFault;
    if (entries.empty())
        entries.emplace_back(QJsonObject{{"id", 1}}, &noFault);

    const std::vector<JsonField> rules = version2["rules"].items(limits::maxRules);
    std::set<int> activityIds{0};
    QJsonArray activities;
    int nextTeamId = 1;
    for (const JsonField& entry : entries) {
        ActivityUpgrade upgrade(entry, nextTeamId);
        activities += upgrade.json(rules);
        activityIds.insert(upgrade.id());
        nextTeamId += upgrade.teamCount();
    }
    QJsonArray otherRules;
    for (const JsonField& rule : rules) {
        // Version 2 let a rule stay when its activity was gone, and it held nowhere.
        if (!isPin(rule) && activityIds.contains(activityOf(rule))) {
            QJsonObject json = rule.object();
            json.remove("team");
            otherRules += json;
        }
    }
    QJsonObject root = version2.object();
    root["activities"] = activities;
    root["rules"] = otherRules;
    return root;
}

} // namespace fairteams
