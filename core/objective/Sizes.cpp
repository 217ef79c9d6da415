#include "core/objective/Sizes.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/objective/GoalSizes.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace fairteams {

namespace {

Sizes evenSizes(int people, int teams)
{
    Sizes sizes{std::vector(teams, people / teams), 0, true};
    std::fill_n(sizes.teams.begin(), people % teams, people / teams + 1);
    return sizes;
}

Result<Sizes> sizesByTeamCount(int people, int teams)
{
    if (teams < 1)
        return Problem{Tr::tr("There must be at least one team.")};
    if (teams > people) {
        return Problem{
            Tr::tr("%1 people cannot fill %2 teams. Choose fewer teams, or add people.").arg(people).arg(teams)};
    }
    return evenSizes(people, teams);
}

Result<Sizes> sizesByTeamSize(int people, int size, Leftover leftover)
{
    if (size < 1)
        return Problem{Tr::tr("A team must have at least one person.")};
    if (size > people)
        return Problem{Tr::tr("%1 people cannot fill a team of %2. Choose a smaller size.").arg(people).arg(size)};
    const int full = people / size;
    const int rest = people % size;
    if (rest == 0 || leftover == Leftover::Join || (leftover == Leftover::Even && size == 2))
        return evenSizes(people, full);
    if (leftover == Leftover::Even)
        return evenSizes(people, full + 1);
    if (leftover == Leftover::Bench)
        return Sizes{std::vector(full, size), rest, true};
    Sizes sizes{std::vector(full, size)};
    sizes.teams.push_back(rest);
    return sizes;
}

Result<Sizes> checkedOwnSizes(int people, const std::vector<int>& sizes)
{
    if (sizes.empty() || std::ranges::min(sizes) < 1)
        return Problem{Tr::tr("Type the team sizes as whole numbers above 0, such as 5, 3, 2.")};
    const qint64 seats = std::accumulate(sizes.begin(), sizes.end(), qint64{0});
    if (seats != people)
        return Problem{Tr::tr("The sizes add up to %1, but %2 people are here. Change a size.").arg(seats).arg(people)};
    return Sizes{sizes};
}

/// Teams that find no opponent or no pitch join the bench.
Sizes sizesForMatches(Sizes sizes, const GameOptions& games)
{
    while (count(sizes.teams) > std::max(1, 2 * games.gamesAtOnce(count(sizes.teams)))) {
        sizes.bench += sizes.teams.back();
        if (!sizes.groups.empty()) {
            sizes.benched[sizes.groups.back()] += sizes.teams.back();
            sizes.groups.pop_back();
        }
        sizes.teams.pop_back();
    }
    return sizes;
}

Problem tooManyTeams()
{
    return {Tr::tr("That is more than the limit of 1,000 teams. Choose fewer or larger teams.")};
}

std::optional<Problem> problemOfAnySizes(int people, const SplitOptions& options)
{
    if (people < limits::minPeople)
        return Problem{Tr::tr("Teams need at least 2 people. Add names, one on each line.")};
    if (people > limits::maxPeople)
        return Problem{Tr::tr("That is more than the limit of 10,000 people. Split the list into smaller ones.")};
    if (options.by == SplitBy::TeamCount && options.teamCount > limits::maxTeams)
        return tooManyTeams();
    if (options.hasMatches() && options.by >= SplitBy::Capacities)
        return Problem{Tr::tr("Matches need a number of teams, or people per team. Choose one of those, or a league.")};
    return std::nullopt;
}

Result<Sizes> sizesAsAsked(int people, const SplitOptions& options)
{
    switch (options.by) {
    case SplitBy::TeamCount:
        return sizesByTeamCount(people, options.teamCount);
    case SplitBy::TeamSize:
        return sizesByTeamSize(people, options.teamSize,
                               options.benchesLeftovers() ? Leftover::Bench : options.leftover);
    case SplitBy::OwnSizes:
        return checkedOwnSizes(people, options.ownSizes);
    case SplitBy::Capacities:
        return sizesWithin(people, options.capacities);
    case SplitBy::Choices:
    case SplitBy::Values:
        break;
    }
    return Problem{Tr::tr("The sizes depend on what people have filled in.")};
}

} // namespace

Result<Sizes> sizesFor(const Roster& roster, const SplitOptions& options, const QStringList& topics)
{
    if (options.by != SplitBy::Choices && options.by != SplitBy::Values && !options.has(GoalKind::Same))
        return sizesFor(roster.presentCount(), options);
    if (const std::optional<Problem> problem = problemOfAnySizes(roster.presentCount(), options))
        return *problem;
    Result<Sizes> sizes =
        options.by == SplitBy::Choices ? sizesByTopic(roster, options, topics) : sizesByValue(roster, options);
    if (sizes && options.hasMatches())
        sizes = sizesForMatches(*sizes, options.games);
    return sizes && count(sizes->teams) > limits::maxTeams ? tooManyTeams() : sizes;
}

Result<Sizes> sizesFor(int people, const SplitOptions& options)
{
    if (const std::optional<Problem> problem = problemOfAnySizes(people, options))
        return *problem;
    Result<Sizes> sizes = sizesAsAsked(people, options);
    if (!sizes)
        return sizes;
    if (options.hasMatches())
        sizes = sizesForMatches(*sizes, options.games);
    if (count(sizes->teams) > limits::maxTeams)
        return tooManyTeams();
    if (options.mode == Mode::Random && options.by != SplitBy::Capacities) {
        const int bench = options.hasMatches() ? sizes->bench : 0;
        return Sizes{evenSizes(people - bench, count(sizes->teams)).teams, bench, true};
    }
    sizes->lone = endsWithLonePerson(sizes->teams, options);
    return sizes;
}

bool endsWithLonePerson(const std::vector<int>& sizes, const SplitOptions& options)
{
    const int people = std::accumulate(sizes.begin(), sizes.end(), 0);
    // Even sizes leave nobody alone in a draw, but stored pairs and an absence may.
    const bool leavesOne =
        !options.benchesLeftovers() && !options.has(GoalKind::Same) &&
        (options.leftover == Leftover::Last || (options.leftover == Leftover::Even && options.teamSize == 2));
    return options.by == SplitBy::TeamSize && options.mode != Mode::Random && leavesOne && options.teamSize > 1 &&
           sizes.size() > 1 && people % options.teamSize == 1 && sizes.back() == 1;
}

Result<std::vector<int>> parseSizes(const QString& text)
{
    static const QRegularExpression separators(QStringLiteral("[,;+\\s]+"));
    std::vector<int> sizes;
    for (const QString& part : text.split(separators, Qt::SkipEmptyParts))
        sizes.push_back(part.toInt());
    if (sizes.empty() || std::ranges::min(sizes) < 1)
        return Problem{Tr::tr("Type the team sizes as whole numbers above 0, such as 5, 3, 2.")};
    return sizes;
}

QString sizesText(const std::vector<int>& sizes)
{
    constexpr int mostListed = 8;
    QStringList parts;
    if (count(sizes) <= mostListed) {
        for (const int size : sizes)
            parts += QString::number(size);
        return parts.join(u", ");
    }
    std::map<int, int, std::greater<>> teamsBySize;
    for (const int size : sizes)
        ++teamsBySize[size];
    for (const auto& [size, teams] : teamsBySize)
        parts += Tr::tr("%1 (%Ln team(s))", nullptr, teams).arg(size);
    return parts.size() > mostListed ? parts.first(mostListed).join(u", ") + QStringLiteral(", …") : parts.join(u", ");
}

} // namespace fairteams
