#include "core/plan/games/Fixtures.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/Judge.h"
#include "core/objective/Sizes.h"
#include "core/plan/games/League.h"

#include <QRegularExpression>

#include "core/plan/games/Groups.h"
#include <algorithm>
#include <numeric>
#include <set>

namespace fairteams {

namespace {

/// Of an odd number of teams one rests, so that teams that people know stay as they are.
bool canBePaired(const ActivityView& data)
{
    if (data.plan.rounds.size() != 1 || data.options.rounds != 1)
        return false;
    const Result<Sizes> sizes = sizesFor(data.roster, data.options);
    const int teams = count(data.plan.rounds.front().teams);
    return sizes && (count(sizes->teams) == teams || (teams % 2 == 1 && data.options.games.pitches == 0));
}

} // namespace

int scoreCount(const Plan& plan)
{
    int scores = 0;
    for (const Split& round : plan.rounds) {
        for (const Game& game : round.games)
            scores += game.score ? 1 : 0;
    }
    return scores;
}

std::vector<SlotOfRound> timetableOf(const Plan& plan, const GameOptions& options)
{
    std::vector<SlotOfRound> timetable;
    for (int round = 0; round < count(plan.rounds); ++round) {
        for (int turn = 0; options.format == GameFormat::Circuit && turn < count(options.stations); ++turn)
            timetable.push_back({round, turn});
        for (const Game& game : plan.rounds[round].games) {
            if (timetable.empty() || timetable.back() != SlotOfRound{round, game.slot})
                timetable.push_back({round, game.slot});
        }
    }
    return timetable;
}

QStringList stationsInList(const QString& text)
{
    QStringList stations = namesInList(text);
    stations.removeAll(QString());
    return stations;
}

int stationOf(int team, int teams, int stations, int turn)
{
    return (team * stations / teams + turn) % stations;
}

int openSlots(const Plan& plan)
{
    std::set<std::pair<const Split*, int>> open;
    for (const Split& round : plan.rounds) {
        for (const Game& game : round.games) {
            if (!game.score)
                open.emplace(&round, game.slot);
        }
    }
    return count(open);
}

int gameMinutes(int minutesLeft, int slotCount)
{
    return slotCount < 1 ? 0 : std::clamp((minutesLeft - (slotCount - 1)) / slotCount, 0, limits::maxGameMinutes);
}

QString tooLittleTime(const Plan& plan)
{
    return Tr::tr("The games that are left need at least %1 min.").arg(2 * openSlots(plan) - 1);
}

std::optional<Problem> gamesProblem(const SplitOptions& options, int teams)
{
    const GameFormat format = options.games.format;
    if (format != GameFormat::None && format != GameFormat::Circuit && teams < 2)
        return Problem{Tr::tr("Games need at least two teams. Choose more teams, or smaller ones.")};
    if (format == GameFormat::League && teams > limits::maxLeagueTeams) {
        return Problem{Tr::tr("That is more than the limit of %1 teams in a league. Choose fewer teams, or matches.")
                           .arg(limits::maxLeagueTeams)};
    }
    if (format == GameFormat::League && teams < 2 * options.games.groups) {
        return Problem{Tr::tr("%1 groups need at least %2 teams. Choose more teams, or fewer groups.")
                           .arg(options.games.groups)
                           .arg(2 * options.games.groups)};
    }
    if (format == GameFormat::Matches && options.stations && options.rounds > 1)
        return Problem{Tr::tr("Matches and stations do not go together. Turn one of them off.")};
    return std::nullopt;
}

std::optional<Plan> withGamesFitted(const ActivityView& data)
{
    const GameOptions& options = data.options.games;
    if (options.format == GameFormat::Matches && !canBePaired(data))
        return std::nullopt;
    Plan plan = data.plan;
    for (Split& round : plan.rounds) {
        const bool goesByTable = !round.games.empty() && round.games.back().stage != Stage::Scheduled;
        if (options.format == GameFormat::None || options.format == GameFormat::Circuit)
            round.games.clear();
        else if (options.format == GameFormat::League && !goesByTable)
            round.games = leagueGames(count(round.teams), options, round.games, groupsOf(data, round));
        else if (round.games.empty())
            round.games = gamesByStrength(data, round);
    }
    return plan;
}

std::vector<qint64> teamStrengths(const ActivityView& data, const Split& split)
{
    const Verdict verdict = judge({data.roster, {}, data.options}, split);
    const auto measure = verdict.balance == Balance::Total ? &TeamFigures::total : &TeamFigures::average;
    std::vector<qint64> strengths;
    strengths.reserve(verdict.teams.size());
    for (const TeamFigures& team : verdict.teams)
        strengths.push_back((team.*measure).milli);
    return strengths;
}

Games gamesByStrength(const ActivityView& data, const Split& split)
{
    const std::vector<qint64> strengths = teamStrengths(data, split);
    // The last card rests, since the strongest or the weakest would stand out.
    std::vector<int> order(split.teams.size() / 2 * 2);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int team) { return strengths[team]; });
    Games games;
    for (int at = 0; at + 1 < count(order); at += 2)
        games.push_back({std::min(order[at], order[at + 1]), std::max(order[at], order[at + 1])});
    // The pitches must not tell who is stronger.
    std::ranges::sort(games, {}, &Game::first);
    for (int pitch = 0; Game & game : games)
        game.pitch = pitch++;
    return games;
}

Result<GameScore> parseScore(const QString& text)
{
    static const QRegularExpression form(QStringLiteral("^([0-9]{1,3})(?:\\s*[-–:,./]\\s*|\\s+)([0-9]{1,3})$"));
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return Problem{Tr::tr("Type the score as two whole numbers up to %1, such as 21-15.").arg(limits::maxScore)};
    return GameScore{match.captured(1).toInt(), match.captured(2).toInt()};
}

QString scoreText(const GameScore& score)
{
    return QStringLiteral("%1 : %2").arg(score.first).arg(score.second);
}

} // namespace fairteams
