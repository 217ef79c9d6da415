#include "core/view/BackupDifferences.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include <unordered_map>

namespace fairteams {
namespace {

constexpr int mostNamedDifferences = 5;

QString titleOfActivity(const Activity& activity)
{
    return activity.info.name.isEmpty() ? Tr::tr("Teams") : activity.info.name;
}

template <typename Item, typename Id, typename Name>
QStringList onlyOnOneSide(const std::vector<Item>& here, const std::vector<Item>& backup, Id idOf, Name nameOf)
{
    const auto namesOnlyIn = [&](const std::vector<Item>& side, const std::vector<Item>& other) {
        std::set<int> shared;
        for (const Item& item : other)
            shared.insert(static_cast<int>(std::invoke(idOf, item)));
        QStringList names;
        for (const Item& item : side) {
            if (!shared.contains(static_cast<int>(std::invoke(idOf, item))))
                names += std::invoke(nameOf, item);
        }
        return names;
    };
    QStringList sentences;
    if (const QStringList names = namesOnlyIn(backup, here); !names.isEmpty())
        sentences += Tr::tr("Only in the backup: %1.").arg(joinNames(names, mostNamedDifferences));
    if (const QStringList names = namesOnlyIn(here, backup); !names.isEmpty())
        sentences += Tr::tr("Only here: %1.").arg(joinNames(names, mostNamedDifferences));
    return sentences;
}

QStringList changedPeople(const Class& here, const Class& backup)
{
    std::unordered_map<PersonId, const Person*> ours;
    for (const Person& person : here.people)
        ours[person.id] = &person;
    std::vector<ColumnId> shared;
    for (const Column& column : here.columns) {
        if (backup.column(column.id) != nullptr)
            shared.push_back(column.id);
    }

    QStringList renamed;
    QStringList edited;
    bool attendanceDiffers = false;
    for (const Person& theirs : backup.people) {
        const Person* own = ours[theirs.id];
        if (own == nullptr)
            continue;
        const auto differsIn = [&](ColumnId column) { return own->cells.value(column) != theirs.cells.value(column); };
        if (own->name != theirs.name)
            renamed += Tr::tr("%1 (here %2)").arg(theirs.name, own->name);
        if (std::ranges::any_of(shared, differsIn) || own->email != theirs.email)
            edited += theirs.name;
        attendanceDiffers |= own->attendance != theirs.attendance;
    }
    QStringList sentences;
    if (!renamed.isEmpty())
        sentences += Tr::tr("Other names: %1.").arg(joinNames(renamed, mostNamedDifferences));
    if (!edited.isEmpty())
        sentences += Tr::tr("Other marks or cells: %1.").arg(joinNames(edited, mostNamedDifferences));
    if (attendanceDiffers)
        sentences += Tr::tr("The attendance differs.");
    return sentences;
}

QStringList changedActivity(const Activity& here, const Activity& backup)
{
    QStringList sentences;
    if (!std::ranges::equal(here.rounds, backup.rounds, {}, &ActivityRound::teams, &ActivityRound::teams))
        sentences += Tr::tr("%1: the teams differ.").arg(titleOfActivity(backup));
    if (scoreCount(here) != scoreCount(backup))
        sentences +=
            Tr::tr("Scores of %1: %2 here, %3 in the backup.")
                .arg(titleOfActivity(backup), QString::number(scoreCount(here)), QString::number(scoreCount(backup)));
    else if (!std::ranges::equal(here.rounds, backup.rounds, {}, &ActivityRound::games, &ActivityRound::games))
        sentences += Tr::tr("%1: the games differ.").arg(titleOfActivity(backup));
    return sentences;
}

} // namespace

QStringList differencesOf(const Class& here, const Class& backup)
{
    QStringList sentences;
    if (here.name != backup.name)
        sentences += Tr::tr("Here it is called “%1”.").arg(here.name);
    sentences += onlyOnOneSide(here.people, backup.people, &Person::id, &Person::name);
    sentences += onlyOnOneSide(here.columns, backup.columns, &Column::id,
                               [](const Column& each) { return Tr::tr("the column “%1”").arg(each.name); });
    sentences += onlyOnOneSide(
        here.activities, backup.activities, [](const Activity& each) { return each.info.id; }, titleOfActivity);
    sentences += changedPeople(here, backup);
    if (here.rules != backup.rules)
        sentences += Tr::tr("The rules differ.");
    for (const Activity& activity : backup.activities) {
        if (here.hasActivity(activity.info.id))
            sentences += changedActivity(here.activity(activity.info.id), activity);
    }
    if (here.history.draws != backup.history.draws) {
        sentences += Tr::tr("Past draws: %L1 here, %L2 in the backup.")
                         .arg(count(here.history.draws))
                         .arg(count(backup.history.draws));
    }
    if (sentences.isEmpty())
        sentences += Tr::tr("Only settings or the order of the list differ.");
    return sentences;
}

} // namespace fairteams
