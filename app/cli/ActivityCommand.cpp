#include "app/cli/Commands.h"
#include "app/cli/Request.h"
#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/BasisEdits.h"
#include "core/edit/Normalise.h"
#include "core/edit/TeamEdits.h"

namespace fairteams::cli {
namespace {

/// A new one has the file's rating and leaders, which are those of the first activity.
Result<ActivityId> findOrAdd(Class& whole, const QString& name)
{
    if (Result<ActivityId> known = activityCalled(whole, name))
        return known;
    const Activity first = whole.activity(ActivityId::None);
    Result<ActivityId> added = addActivity(whole, name);
    if (added) {
        whole.activity(*added).rating = first.rating;
        whole.activity(*added).leaders = first.leaders;
    }
    return added;
}

/// Its teams, scores and leaders stay.
void resetSettings(Class& whole, ActivityId id)
{
    Activity& activity = whole.activity(id);
    activity.rating = whole.activity(ActivityId::None).rating;
    activity.info.time = {};
    activity.info.minutes = 0;
    activity.info.isBreak = false;
    activity.options = {};
    activity.away.clear();
    activity.locks.clear();
    std::erase_if(whole.rules, [&](const Rule& rule) { return rule.activity == id; });
    setNaming(whole, id, Naming::Numbered, {});
    setBibs(whole, id, allBibs());
    setRooms(whole, id, {});
}

/// An option that is given takes the place of what it gave before, so that the same call twice changes nothing.
void dropListsThatAreGiven(Class& whole, Activity& activity, const Flags& flags)
{
    std::erase_if(whole.rules,
                  [&](const Rule& rule) { return rule.activity == activity.info.id && flags.has(flagOf(rule.kind)); });
    if (flags.has("pin"))
        activity.locks.clear();
    if (flags.has("wish"))
        activity.options.wishes.clear();
    if (flags.has("absent"))
        activity.away.clear();
}

void applyBasis(Class& whole, ActivityId id, Flags& flags)
{
    int given = 0;
    for (const Relation relation : {Relation::Join, Relation::Across, Relation::Again}) {
        const QString flag = choiceWords<Relation>().at(static_cast<int>(relation));
        if (!flags.has(flag))
            continue;
        if (++given == 2)
            flags.refuse("Choose one of --join, --across and --again.");
        const std::optional<ActivityId> other = flags.checked(flag, activityCalled(whole, flags.text(flag)));
        if (!other)
            continue;
        if (const std::optional<Problem> problem = objectionToBasis(whole, id, *other))
            flags.refuse(QStringLiteral("--%1: %2").arg(flag, problem->text));
        else
            whole.activity(id).options.basis = {*other, relation};
    }
}

} // namespace

Result<Reply> runActivity(Flags& flags, const Input& input)
{
    if (input.revision.isEmpty())
        return Problem{"Activities belong to a class file. Make one with: read FILE --save NAME.fairteams"};
    if (tidied(flags.activityName()).isEmpty())
        return Problem{"Name the activity, as in: fairteams-cli activity 9B.fairteams Football --teams 4"};
    Class whole = input.whole;
    const Result<ActivityId> id = findOrAdd(whole, flags.activityName());
    if (!id)
        return id.problems();
    if (flags.has("reset"))
        resetSettings(whole, *id);
    Activity& activity = whole.activity(*id);
    if (input.rating != ColumnId::None)
        activity.rating = input.rating;
    dropListsThatAreGiven(whole, activity, flags);
    applyRequest(whole, *id, flags, input);
    applyBasis(whole, *id, flags);
    const People absent = requestedAbsences(flags, input);
    activity.away.insert(absent.begin(), absent.end());
    if (flags.has("time"))
        activity.info.time = flags.checked("time", parseTime(flags.text("time"))).value_or(QTime());
    activity.info.minutes =
        static_cast<int>(flags.number("length", 1, limits::maxRoundMinutes).value_or(activity.info.minutes));
    activity.info.isBreak |= flags.has("break");
    if (activity.info.isBreak && (!activity.rounds.empty() || activity.options != SplitOptions() ||
                                  whole.activity(ActivityId::None).info.isBreak))
        flags.refuse(
            "--break: A break has no teams and no way to split. Give it a name of its own, with --time, --length and --rooms.");
    const auto isBuiltOnIt = [&](const Activity& other) {
        return other.options.basis && other.options.basis->activity == *id;
    };
    if (activity.info.isBreak && std::ranges::any_of(whole.activities, isBuiltOnIt))
        flags.refuse("--break: Another activity is built on its teams. Give the break a name of its own.");
    if (!flags.problems().empty())
        return flags.problems();
    normalise(whole, input.whole);
    if (const Result<Revision> saved = saveClass(flags.file(), whole, input.revision); !saved)
        return saved.problems();
    return Reply{};
}

} // namespace fairteams::cli
