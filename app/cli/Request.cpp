#include "app/cli/Request.h"

#include "app/cli/GameFlags.h"
#include "app/cli/GoalFlags.h"
#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/cells/RuleText.h"
#include "core/objective/Sizes.h"

#include "core/cells/RuleLines.h"
#include "core/edit/ColumnEdits.h"
#include "core/edit/TeamEdits.h"
#include "core/model/RuleKinds.h"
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
    if (flags.has("balance"))
        options.balance = flags.text("balance") == u"auto" ? std::nullopt : flags.choice<Balance>("balance");
    options.unrated = flags.choice<Unrated>("unrated").value_or(options.unrated);
    if (flags.has("tolerance"))
        options.tolerance = flags.text("tolerance") == u"auto"
                                ? std::nullopt
                                : flags.checked("tolerance", parseRating(flags.text("tolerance")));
    options.splitStrongest |= flags.has("split-strongest");
}

void applyRounds(SplitOptions& options, Flags& flags)
{
    options.rounds = flags.number("rounds", 1, limits::maxRounds).value_or(options.rounds);
    options.hosts |= flags.has("hosts");
    options.stations |= flags.has("stations");
    options.leadersTakeTurns |= flags.has("leaders-take-turns");
}

void addRule(Class& whole, ActivityId activity, Rule rule)
{
    rule.activity = activity;
    if (!rule.teams.empty()) {
        const std::vector<TeamMention> teams = teamsToName(viewOf(whole, activity), rule.teams.back().position + 1);
        for (TeamMention& team : rule.teams)
            team = team.position < count(teams) ? teams[team.position]
                                                : TeamMention{.name = QString::number(team.position + 1)};
    }
    if (rule.kind != RuleKind::Pin) {
        whole.rules.push_back(std::move(rule));
        return;
    }
    // Beside any other lock of theirs, so that the draw can name a contradiction.
    Activity& own = whole.activity(activity);
    own.teams.growTo(rule.team + 1, whole.nextTeamId);
    own.locks.push_back({rule.members.front(), own.teams.all[rule.team].id});
}

void applyRules(Class& whole, ActivityId activity, Flags& flags, const NameIndex& index)
{
    for (const RuleDefinition& definition : ruleDefinitions()) {
        const RuleKind kind = definition.kind;
        const QString name = flagOf(kind);
        if (name != QLatin1String(definition.word))
            continue;
        for (const QString& line : flags.texts(name)) {
            // Finding the likely candidates looks at everyone.
            if (constexpr int enoughProblems = 20; count(flags.problems()) >= enoughProblems)
                return;
            if (const std::optional<Rule> rule = flags.checked(name, readRule(kind, line, index)))
                addRule(whole, activity, *rule);
        }
    }
}

void applyTeamNames(Class& whole, ActivityId activity, Flags& flags)
{
    if (!flags.has("names"))
        return;
    const QString list = flags.text("names");
    const auto isTooLong = [](const QString& name) { return tidied(name).size() > limits::maxNameLength; };
    if (std::ranges::any_of(list.split(list.contains(u';') ? u';' : u','), isTooLong))
        flags.refuse("--names: A name is longer than the limit of 200 characters. Shorten it.");
    setNaming(whole, activity, Naming::Own, namesInList(list));
}

} // namespace

QString flagOf(RuleKind kind)
{
    // --across is a setting of the activity.
    return kind == RuleKind::Across ? QString()
                                    : QLatin1String(definitionOf(kind == RuleKind::OnlyIn ? RuleKind::Pin : kind).word);
}

People requestedAbsences(Flags& flags, const Input& input)
{
    if (!flags.has("absent"))
        return {};
    const Roster roster = rosterOf(input.whole, {});
    People absent;
    for (const QString& names : flags.texts("absent"))
        std::ranges::copy(flags.checked("absent", findPeople(names, NameIndex(roster))).value_or(People()),
                          std::back_inserter(absent));
    return absent;
}

void applyRequest(Class& whole, ActivityId activity, Flags& flags, const Input& input)
{
    const Roster roster = rosterOf(whole, {});
    const NameIndex index(roster);
    SplitOptions& options = whole.activity(activity).options;
    applySizes(options, flags, input.isClass || flags.usesOwnTeams());
    applyBalance(options, flags);
    applyRounds(options, flags);
    applyGames(options, flags);
    applyGoals(options, flags, input, index);
    Column* rating = whole.column(whole.activity(activity).rating);
    if (flags.has("lower-is-better") && flags.has("higher-is-better"))
        flags.refuse("Choose one of --lower-is-better and --higher-is-better.");
    else if (rating != nullptr && (flags.has("lower-is-better") || flags.has("higher-is-better")))
        setLowerBetter(*rating, flags.has("lower-is-better"));
    if (flags.has("rooms"))
        setRooms(whole, activity, namesInList(flags.text("rooms")));
    applyTeamNames(whole, activity, flags);
    applyRules(whole, activity, flags, index);
}

} // namespace fairteams::cli
