#include "app/cli/Request.h"

#include "app/cli/GameFlags.h"
#include "app/cli/GoalFlags.h"
#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/cells/RuleText.h"
#include "core/objective/Sizes.h"

#include <algorithm>

namespace fairteams::cli {

namespace {

void applySizes(SplitOptions& options, Flags& flags, bool hasOwnWay)
{
    int ways = 0;
    for (const SplitBy by :
         {SplitBy::TeamCount, SplitBy::TeamSize, SplitBy::OwnSizes, SplitBy::Capacities, SplitBy::Choices}) {
        if (flags.has(choiceWords<SplitBy>().at(static_cast<int>(by)))) {
            options.by = by;
            ++ways;
        }
    }
    // A class in which nobody chose a way has the default one.
    if (ways == 0 && flags.has("same") && options.by == SplitBy::TeamCount &&
        options.teamCount == SplitOptions().teamCount)
        options.by = SplitBy::Values;
    if (ways > 1 || (ways == 0 && !hasOwnWay && !flags.has("same")))
        flags.refuse(
            "Say how to split with one of --teams N, --size P and --sizes 5,3,2, or --capacities or --choices.");
    else if (flags.has("leftover") && options.by != SplitBy::TeamSize)
        flags.refuse("--leftover goes with --size only.");
    options.teamCount = flags.number("teams", 1, limits::maxTeams).value_or(options.teamCount);
    options.teamSize = flags.number("size", 1, limits::maxPeople).value_or(options.teamSize);
    options.leftover = flags.choice<Leftover>("leftover").value_or(options.leftover);
    if (flags.has("sizes"))
        options.ownSizes = flags.checked("sizes", parseSizes(flags.text("sizes"))).value_or(options.ownSizes);
    if (flags.has("capacities"))
        options.capacities =
            flags.checked("capacities", parseSizes(flags.text("capacities"))).value_or(options.capacities);
}

void applyBalance(SplitOptions& options, Flags& flags)
{
    if (flags.has("mode"))
        options.mode = flags.choice<Mode>("mode");
    options.balance = flags.choice<Balance>("balance").value_or(options.balance);
    options.unrated = flags.choice<Unrated>("unrated").value_or(options.unrated);
    if (flags.has("tolerance"))
        options.tolerance = flags.checked("tolerance", parseRating(flags.text("tolerance"))).value_or(Rating());
    options.splitStrongest |= flags.has("split-strongest");
}

void applyRounds(SplitOptions& options, Flags& flags)
{
    options.rounds = flags.number("rounds", 1, limits::maxRounds).value_or(options.rounds);
    options.hosts |= flags.has("hosts");
    options.stations |= flags.has("stations");
    options.leadersTakeTurns |= flags.has("leaders-take-turns");
}

void applyRules(Rules& rules, Flags& flags, const NameIndex& index)
{
    for (const RuleKind kind : {RuleKind::Together, RuleKind::Apart, RuleKind::Pin}) {
        const QString name = choiceWords<RuleKind>().at(static_cast<int>(kind));
        for (const QString& line : flags.texts(name)) {
            // Finding the likely candidates looks at everyone.
            if (constexpr int enoughProblems = 20; count(flags.problems()) >= enoughProblems)
                return;
            if (const std::optional<Rule> rule = flags.checked(name, readRule(kind, line, index)))
                rules.push_back(*rule);
        }
    }
}

void applyTeamNames(TeamStyle& style, Flags& flags)
{
    if (!flags.has("names"))
        return;
    const QString names = flags.text("names");
    style = {Naming::Own, names.split(names.contains(u';') ? u';' : u','), {}, style.bibs, style.rooms};
    for (QString& name : style.ownNames)
        name = tidied(name);
    if (std::ranges::any_of(style.ownNames, [](const QString& name) { return name.size() > limits::maxNameLength; }))
        flags.refuse("--names: A name is longer than the limit of 200 characters. Shorten it.");
}

} // namespace

People requestedAbsences(Flags& flags, const Roster& roster)
{
    People absent;
    for (const QString& names : flags.texts("absent"))
        std::ranges::copy(flags.checked("absent", findPeople(names, NameIndex(roster))).value_or(People()),
                          std::back_inserter(absent));
    return absent;
}

ActivityView requestedClass(Flags& flags, const Input& input)
{
    const NameIndex index(input.data.roster);
    ActivityView data = input.data;
    applySizes(data.options, flags, input.isClass);
    applyBalance(data.options, flags);
    applyRounds(data.options, flags);
    applyGames(data.options, flags);
    applyGoals(data, flags, input, index);
    applyRules(data.rules, flags, index);
    for (const PersonId id : requestedAbsences(flags, data.roster))
        data.roster.people[index.people().position(id)].setAttendance(Attendance::Absent);
    if (flags.has("rooms"))
        data.style.rooms = namesInList(flags.text("rooms"));
    applyTeamNames(data.style, flags);
    data.history.on |= flags.has("remember");
    return data;
}

} // namespace fairteams::cli
