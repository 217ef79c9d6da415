#include "app/cli/Commands.h"
#include "app/cli/Request.h"
#include "core/base/Names.h"
#include "core/edit/ActivityEdits.h"
#include "core/edit/StoreView.h"

#include <algorithm>
#include <span>

namespace fairteams::cli {

namespace {

/// The activity of that name with its settings back at the defaults, or a new one. The rating and the leaders are the
/// file's, which the first activity has.
Result<ActivityId> blankActivity(Class& whole, const Input& input, const QString& name)
{
    Result<ActivityId> id = activityCalled(whole, name);
    if (!id)
        id = addActivity(whole, name);
    if (!id)
        return id;
    Activity& activity = whole.activity(*id);
    const bool isNew = count(whole.activities) > count(input.whole.activities);
    activity.leaders = isNew ? whole.activity(input.data.activity.id).leaders : activity.leaders;
    const auto rating = std::ranges::find(whole.columns, input.data.roster.ratingName, &Column::name);
    activity.rating = rating == whole.columns.end() ? ColumnId::None : rating->id;
    activity.info.time = {};
    activity.options = {};
    activity.style = {};
    activity.away.clear();
    std::erase_if(whole.rules, [&](const Rule& rule) { return rule.activity == *id; });
    return id;
}

/// The rules that the flags added hold for this activity alone, and the class's attendance stays as it is.
void confine(ActivityView& view, const ActivityView& before)
{
    for (Rule& rule : std::span(view.rules).subspan(before.rules.size()))
        rule.activity = view.activity.id;
    view.roster.people = before.roster.people;
}

} // namespace

Result<Reply> runActivity(Flags& flags, const Input& input)
{
    if (input.revision.isEmpty())
        return Problem{"Activities belong to a class file. Make one with: read FILE --save NAME.fairteams"};
    if (tidied(flags.activityName()).isEmpty())
        return Problem{"Name the activity, as in: fairteams-cli activity 9B.fairteams Football --teams 4"};
    Class whole = input.whole;
    const Result<ActivityId> id = blankActivity(whole, input, flags.activityName());
    if (!id)
        return id.problems();
    const ActivityView before = viewOf(whole, *id);
    ActivityView view = requestedClass(flags, {whole, before, true});
    confine(view, before);
    if (flags.has("time"))
        view.activity.time = flags.checked("time", parseTime(flags.text("time"))).value_or(QTime());
    if (!flags.problems().empty())
        return flags.problems();
    storeView(whole, *id, before, view);
    if (Column* rating = whole.column(whole.activity(*id).rating))
        rating->lowerIsBetter = view.roster.lowerIsBetter;
    const People absent = requestedAbsences(flags, before.roster);
    whole.activity(*id).away.insert(absent.begin(), absent.end());
    if (const Result<Revision> saved = saveClass(flags.file(), whole, input.revision); !saved)
        return saved.problems();
    return Reply{};
}

} // namespace fairteams::cli
