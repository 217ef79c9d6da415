#include "core/store/ClassFields.h"

#include "core/base/Tr.h"
#include "core/store/PaperFields.h"
#include "core/store/ValueCodecs.h"

namespace fairteams {
namespace {

using enum Presence;

Codec<Column> columnCodec()
{
    return objectOf<Column>({
        field("id", &Column::id, idOf<ColumnId>(), Required),
        field("name", &Column::name, textCodec(), Required),
        field("kind", &Column::kind, wordOf<ColumnKind>(), Always),
        field("kindIsChosen", &Column::kindIsChosen, flagCodec()),
        field("lowerIsBetter", &Column::lowerIsBetter, flagCodec()),
        field("higherIsBetter", &Column::higherIsBetter, flagCodec()),
        field("onCards", &Column::onCards, flagCodec()),
        field("shownToEveryone", &Column::shownToEveryone, flagCodec()),
        field("hidden", &Column::hidden, flagCodec()),
    });
}

Codec<Person> personCodec()
{
    return objectOf<Person>({
        field("id", &Person::id, idOf<PersonId>(), Required),
        field("name", &Person::name, textCodec(), Required),
        field("firstName", &Person::nameParts, &NameParts::first, textCodec()),
        field("lastName", &Person::nameParts, &NameParts::last, textCodec()),
        field("email", &Person::email, textCodec()),
        field("attendance", &Person::attendance, wordOf<Attendance>()),
        field("cells", &Person::cells, cellsCodec()),
        field("sourceCells", &Person::sourceCells, sourceCellsCodec()),
    });
}

Codec<Mention> mentionCodec()
{
    return objectOf<Mention>({
        field("id", &Mention::id, idOf<PersonId>()),
        field("name", &Mention::name, textCodec()),
    });
}

Codec<TeamMention> teamMentionCodec()
{
    return objectOf<TeamMention>({
        field("number", &TeamMention::number, numberFrom(0, limits::maxPeople)),
        field("name", &TeamMention::name, textCodec()),
    });
}

Codec<Basis> basisCodec()
{
    return objectOf<Basis>({
        field("activity", &Basis::activity, idOf<ActivityId>(), Required),
        field("relation", &Basis::relation, wordOf<Relation>(), Required),
    });
}

Codec<Rule> ruleCodec()
{
    return objectOf<Rule>({
        field("kind", &Rule::kind, wordOf<RuleKind>(), Required),
        field("members", &Rule::members, listOf(mentionCodec()), Required),
        field("activity", &Rule::activity, idOf<ActivityId>()),
        field("teams", &Rule::teams, listOf(teamMentionCodec(), limits::maxTeams)),
    });
}

Codec<Lock> lockCodec()
{
    return objectOf<Lock>({
        field("person", &Lock::person, mentionCodec(), Required),
        field("team", &Lock::team, idOf<TeamId>(), Required),
    });
}

Codec<Goal> goalCodec()
{
    return objectOf<Goal>({
        field("kind", &Goal::kind, wordOf<GoalKind>(), Required),
        field("column", &Goal::column, idOf<ColumnId>(), Required),
        field("value", &Goal::value, textCodec()),
    });
}

Codec<Wish> wishCodec()
{
    return objectOf<Wish>({
        field("person", &Wish::person, mentionCodec(), Required),
        field("friends", &Wish::friends, listOf(mentionCodec())),
    });
}

Codec<Places> placesCodec()
{
    Field<Places> most = field("most", &Places::range, &SizeRange::most, numberFrom(0, limits::maxPeople));
    most.read = [](const JsonField& json, Places& places) {
        places.range.most = json.integer(places.range.least, limits::maxPeople);
    };
    return objectOf<Places>({
        field("topic", &Places::topic, textCodec(), Required),
        field("least", &Places::range, &SizeRange::least, numberFrom(0, limits::maxPeople)),
        most,
    });
}

Codec<GameOptions> gameOptionsCodec()
{
    return objectOf<GameOptions>({
        field("format", &GameOptions::format, wordOf<GameFormat>(), Always),
        field("pitches", &GameOptions::pitches, numberFrom(0, limits::maxPitches)),
        field("twice", &GameOptions::twice, flagCodec()),
        field("minutes", &GameOptions::minutes, numberFrom(0, limits::maxGameMinutes)),
        field("points", &GameOptions::points, pointsCodec(), Always),
        field("showsPeopleTable", &GameOptions::ranksPeopleOpenly, flagCodec()),
        field("groups", &GameOptions::groups, numberFrom(1, limits::maxLeagueTeams / 2)),
        field("semiFinals", &GameOptions::semiFinals, flagCodec()),
        field("stations", &GameOptions::stations, collectionOf<QStringList>(textCodec(), limits::maxStations)),
        field("work", &GameOptions::workSeconds, numberFrom(1, limits::maxStationSeconds)),
        field("rest", &GameOptions::restSeconds, numberFrom(0, limits::maxStationSeconds)),
    });
}

Codec<SplitOptions> optionsCodec()
{
    return objectOf<SplitOptions>({
        field("by", &SplitOptions::by, wordOf<SplitBy>(), Always),
        field("teams", &SplitOptions::teamCount, numberFrom(1, limits::maxPeople), Always),
        field("size", &SplitOptions::teamSize, numberFrom(1, limits::maxPeople), Always),
        field("leftover", &SplitOptions::leftover, wordOf<Leftover>(), Always),
        field("sizes", &SplitOptions::ownSizes, listOf(numberFrom(1, anyNumber))),
        field("capacities", &SplitOptions::capacities, listOf(numberFrom(1, anyNumber))),
        field("mode", &SplitOptions::mode, optionalOf(wordOf<Mode>())),
        field("balance", &SplitOptions::balance, optionalOf(wordOf<Balance>())),
        field("unrated", &SplitOptions::unrated, wordOf<Unrated>(), Always),
        field("tolerance", &SplitOptions::tolerance, optionalOf(ratingUpTo(limits::maxRating * limits::maxPeople))),
        field("goals", &SplitOptions::goals, listOf(goalCodec())),
        field("places", &SplitOptions::places, listOf(placesCodec())),
        field("wishes", &SplitOptions::wishes, listOf(wishCodec())),
        field("basis", &SplitOptions::basis, optionalOf(basisCodec())),
        field("splitStrongest", &SplitOptions::splitStrongest, flagCodec()),
        field("rounds", &SplitOptions::rounds, numberFrom(1, limits::maxRounds), Always),
        field("hosts", &SplitOptions::hosts, flagCodec()),
        field("stations", &SplitOptions::stations, flagCodec()),
        field("leadersTakeTurns", &SplitOptions::leadersTakeTurns, flagCodec()),
        field("games", &SplitOptions::games, gameOptionsCodec()),
    });
}

Codec<TeamStyle> styleCodec()
{
    return objectOf<TeamStyle>({
        field("naming", &TeamStyle::naming, wordOf<Naming>(), Always),
        field("colourless", &TeamStyle::colourless, flagCodec()),
        field("ownNames", &TeamStyle::ownNames, collectionOf<QStringList>(textCodec())),
        field("bibs", &TeamStyle::bibs, listOf(wordOf<Bib>(), count(allBibs()))),
    });
}

Codec<Team> teamCodec()
{
    return objectOf<Team>({
        field("id", &Team::id, idOf<TeamId>(), Required),
        field("number", &Team::number, numberFrom(1, limits::maxPeople), Required),
        field("name", &Team::name, textCodec()),
        field("bib", &Team::bib, optionalOf(wordOf<Bib>())),
        field("room", &Team::room, textCodec()),
        field("question", &Team::question, textCodec()),
        field("topic", &Team::topic, textCodec()),
        field("extraPoints", &Team::extraPoints, numberFrom(-limits::maxPoints, limits::maxPoints)),
    });
}

template <typename TeamKey>
Codec<GameBetween<TeamKey>> gameCodec(const Codec<TeamKey>& team)
{
    using AnyGame = GameBetween<TeamKey>;
    const auto writeSides = [=](const AnyGame& game) {
        return QJsonArray{team.write(game.first), team.write(game.second)};
    };
    const auto readSides = [=](const JsonField& json, AnyGame& game) {
        const std::vector<JsonField> sides = json.exactly(2);
        game.first = team.read(sides[0]);
        game.second = team.read(sides[1]);
    };
    return objectOf<AnyGame>({
        field("slot", &AnyGame::slot, positionUpTo(limits::maxGames), Required),
        field("pitch", &AnyGame::pitch, positionUpTo(limits::maxPitches), Required),
        {"teams", Required, writeSides, readSides},
        field("referee", &AnyGame::referee, optionalOf(team)),
        field("score", &AnyGame::score, optionalOf(scoreCodec())),
        field("group", &AnyGame::group, numberFrom(0, limits::maxLeagueTeams / 2)),
        field("stage", &AnyGame::stage, wordOf<Stage>()),
        field("step", &AnyGame::step, numberFrom(0, limits::maxGames)),
        field("place", &AnyGame::place, numberFrom(0, limits::maxTeams)),
        field("wonDraw", &AnyGame::wonDraw, optionalOf(wordOf<Side>())),
    });
}

/// What the rounds of an activity and those of the history have in common.
template <typename AnyRound, typename TeamKey>
Codec<AnyRound> roundCodec(std::vector<Field<AnyRound>> teams, const Codec<TeamKey>& team)
{
    const Codec<GoalProof> goalProof = objectOf<GoalProof>({
        field("proof", &GoalProof::print, hexOf<Fingerprint>()),
        field("lines", &GoalProof::lines, hexOf<quint64>()),
        field("concession", &GoalProof::concession, wordOf<Concession>()),
        field("possibleSpread", &GoalProof::possibleSpread,
              optionalOf(ratingUpTo(limits::maxRating * limits::maxPeople))),
    });
    teams.insert(teams.end(), {
                                  field("bench", &AnyRound::bench, peopleCodec()),
                                  field("proof", &AnyRound::proof, hexOf<Fingerprint>()),
                                  field("goals", &AnyRound::goalProof, goalProof),
                                  field("balance", &AnyRound::balance, optionalOf(wordOf<Balance>())),
                                  field("played", &AnyRound::played, flagCodec()),
                                  field("games", &AnyRound::games, listOf(gameCodec(team), limits::maxGames)),
                              });
    return objectOf(teams);
}

/// The people of each team stand in one list, and the teams' ids in another of the same order.
Codec<ActivityRound> activityRoundCodec()
{
    const auto writeIds = [](const ActivityRound& round) {
        QJsonArray ids;
        for (const auto& [team, people] : round.teams)
            ids.append(static_cast<int>(team));
        return ids;
    };
    const auto writePeople = [codec = peopleCodec()](const ActivityRound& round) {
        QJsonArray teams;
        for (const auto& [team, people] : round.teams)
            teams.append(codec.write(people));
        return teams;
    };
    const auto readIds = [](const JsonField& json, ActivityRound& round) {
        const std::vector<int> ids = json.integers(1, mostIds - 1, limits::maxTeams);
        if (std::ranges::adjacent_find(ids, std::greater_equal()) != ids.end())
            json.fail(Tr::tr("Each id must be higher than the one before it."));
        for (const int id : ids)
            round.teams.try_emplace(TeamId{id});
    };
    const auto readPeople = [codec = peopleCodec()](const JsonField& json, ActivityRound& round) {
        const std::vector<JsonField> teams = json.exactly(count(round.teams));
        for (int at = 0; auto& [team, people] : round.teams)
            people = codec.read(teams[at++]);
    };
    return roundCodec<ActivityRound>(
        {{"teamIds", Required, writeIds, readIds}, {"teams", Required, writePeople, readPeople}}, idOf<TeamId>());
}

Codec<DrawnFor> drawnForCodec()
{
    return objectOf<DrawnFor>({
        field("sizes", &DrawnFor::sizes, hexOf<Fingerprint>()),
        field("way", &DrawnFor::way, hexOf<Fingerprint>()),
        field("goals", &DrawnFor::goals, hexOf<Fingerprint>()),
        field("rules", &DrawnFor::rules, hexOf<Fingerprint>()),
        field("places", &DrawnFor::places, hexOf<Fingerprint>()),
        field("basis", &DrawnFor::basis, hexOf<Fingerprint>()),
    });
}

Codec<Activity> activityCodec()
{
    return objectOf<Activity>({
        field("id", &Activity::info, &ActivityInfo::id, idOf<ActivityId>(), Required),
        field("name", &Activity::info, &ActivityInfo::name, textCodec()),
        field("time", &Activity::info, &ActivityInfo::time, timeCodec()),
        field("minutes", &Activity::info, &ActivityInfo::minutes, numberFrom(0, limits::maxRoundMinutes)),
        field("room", &Activity::info, &ActivityInfo::room, textCodec()),
        field("break", &Activity::info, &ActivityInfo::isBreak, flagCodec()),
        field("kept", &Activity::info, &ActivityInfo::kept, flagCodec()),
        field("byHand", &Activity::info, &ActivityInfo::byHand, flagCodec()),
        field("handedOut", &Activity::info, &ActivityInfo::handedOut, flagCodec()),
        field("drawnFor", &Activity::drawnFor, optionalOf(drawnForCodec())),
        field("leaderWord", &Activity::info, &ActivityInfo::leaderWord, textCodec()),
        field("roles", &Activity::info, &ActivityInfo::roles, rolesCodec()),
        field("question", &Activity::info, &ActivityInfo::question, textCodec()),
        field("gamesNow", &Activity::info, &ActivityInfo::gamesNow, numberFrom(0, anyNumber)),
        field("rating", &Activity::rating, idOf<ColumnId>()),
        field("options", &Activity::options, optionsCodec(), Always),
        field("leaders", &Activity::leaders, collectionOf<std::set<PersonId>>(idOf<PersonId>())),
        field("away", &Activity::away, collectionOf<std::set<PersonId>>(idOf<PersonId>())),
        field("style", &Activity::teams, &TeamList::style, styleCodec()),
        field("teams", &Activity::teams, &TeamList::all, listOf(teamCodec(), limits::maxPeople)),
        field("locks", &Activity::locks, listOf(lockCodec())),
        field("plan", &Activity::planId, idOf<PlanId>()),
        field("rounds", &Activity::rounds, listOf(activityRoundCodec(), limits::maxRounds)),
    });
}

Codec<History> historyCodec()
{
    const Codec<Split> round =
        roundCodec<Split>({field("teams", &Split::teams, listOf(peopleCodec(), limits::maxTeams), Required)},
                          positionUpTo(limits::maxTeams));
    const Codec<PastDraw> draw = objectOf<PastDraw>({
        field("date", &PastDraw::date, dateCodec()),
        field("activity", &PastDraw::activity, textCodec()),
        field("leaders", &PastDraw::leaders, peopleCodec()),
        field("teamNames", &PastDraw::teamNames, collectionOf<QStringList>(textCodec(), limits::maxTeams)),
        field("plan", &PastDraw::plan, &Plan::id, idOf<PlanId>()),
        field("rounds", &PastDraw::plan, &Plan::rounds, listOf(round, limits::maxRounds), Required),
    });
    return objectOf<History>({
        field("on", &History::on, flagCodec()),
        field("draws", &History::draws, listOf(draw)),
    });
}

} // namespace

const Codec<Class>& classCodec()
{
    static const Codec<Class> codec = objectOf<Class>({
        field("name", &Class::name, textCodec()),
        field("logo", &Class::logo, logoCodec()),
        field("attendanceDate", &Class::attendanceDate, dateCodec()),
        field("nextId", &Class::nextPersonId, numberFrom(1, mostIds), Required),
        field("nextColumnId", &Class::nextColumnId, numberFrom(1, mostIds)),
        field("nextActivityId", &Class::nextActivityId, numberFrom(1, mostIds)),
        field("nextTeamId", &Class::nextTeamId, numberFrom(1, mostIds)),
        field("nextPlanId", &Class::nextPlanId, numberFrom(1, mostIds)),
        field("columns", &Class::columns, listOf(columnCodec())),
        field("people", &Class::people, listOf(personCodec(), limits::maxPeople), Required),
        field("rules", &Class::rules, listOf(ruleCodec(), limits::maxRules)),
        field("agenda", &Class::hasAgenda, flagCodec()),
        field("activities", &Class::activities, listOf(activityCodec(), limits::maxActivities), Always),
        field("history", &Class::history, historyCodec()),
        field("source", &Class::source, listOf(sourceColumnCodec())),
        field("paper", &Class::paper, paperworkCodec()),
    });
    return codec;
}

const Codec<Lineage>& lineageCodec()
{
    static const Codec<Sitting> sitting = objectOf<Sitting>({
        field("token", &Sitting::token, textCodec(), Always),
        field("save", &Sitting::lastSave, numberFrom(1, Lineage::mostSaves), Required),
    });
    static const Codec<Lineage> codec = objectOf<Lineage>({
        field("id", &Lineage::classId, textCodec()),
        field("sittings", &Lineage::sittings, listOf(sitting, Lineage::mostSittings)),
    });
    return codec;
}

} // namespace fairteams
