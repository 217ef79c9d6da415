#include "core/edit/people/UpdateRoster.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/cells/NameIndex.h"
#include "core/edit/people/Identity.h"
#include "core/read/TextLimits.h"

#include <algorithm>

namespace fairteams {

namespace {

/// Adds the imported columns that `columns` lacks, and gives the imported roster the spelling of those it has.
Roster withSharedColumns(Roster imported, std::vector<Column>& columns)
{
    QHash<QString, int> positions;
    for (int i = 0; i < count(columns); ++i)
        positions.insert(columns[i].name.toCaseFolded(), i);
    for (const Column& column : imported.columns) {
        const int position = positions.value(column.name.toCaseFolded(), count(columns));
        if (position == count(columns))
            columns.push_back(column);
        if (columns[position].isTag())
            columns[position].kind = column.kind;
    }
    for (Participant& person : imported.people) {
        const QMap<QString, QString> cells = std::exchange(person.cells, {});
        for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
            const int position = positions.value(cell.key().toCaseFolded(), -1);
            person.cells.insert(position < 0 ? cell.key() : columns[position].name, cell.value());
        }
    }
    return imported;
}

Participant refreshedPerson(Participant kept, const Participant& imported, RatingsFrom ratings)
{
    kept.name = imported.name;
    if (imported.nameParts != NameParts())
        kept.nameParts = imported.nameParts;
    kept.leader = kept.leader || imported.leader;
    kept.cells.insert(imported.cells);
    if (!imported.email.isEmpty())
        kept.email = imported.email;
    if (imported.rating && (!kept.rating || ratings == RatingsFrom::Imported)) {
        kept.rating = imported.rating;
        kept.unreadRating.clear();
    } else if (!kept.rating && !imported.unreadRating.isEmpty()) {
        kept.unreadRating = imported.unreadRating;
    }
    return kept;
}

bool hasAnyRating(const Roster& roster)
{
    return std::ranges::any_of(roster.people, [](const Participant& person) { return person.rating.has_value(); });
}

QString ratingTitle(const Roster& roster)
{
    return roster.ratingName.isEmpty() ? Tr::tr("Rating") : roster.ratingName;
}

/// Turns the ratings into an ordinary column under their name.
void setRatingsAside(Roster& roster)
{
    QString title = ratingTitle(roster);
    for (int number = 2; roster.column(title) != nullptr; ++number)
        title = QStringLiteral("%1 (%2)").arg(ratingTitle(roster), QString::number(number));
    if (hasAnyRating(roster))
        roster.columns.push_back({title});
    for (Participant& person : roster.people) {
        if (const std::optional<Rating> rating = std::exchange(person.rating, {}))
            person.cells.insert(title, toText(*rating));
        person.unreadRating.clear();
    }
    roster.ratingName.clear();
}

/// Makes an ordinary column of numbers the ratings, where there is one of that name.
void takeRatingsFrom(Roster& roster, const QString& title)
{
    roster.ratingName = title;
    const Column* column = roster.column(title);
    if (column == nullptr || column->isTag())
        return;
    const QString name = column->name;
    for (Participant& person : roster.people) {
        if (const Result<Rating> rating = parseRating(person.cells.take(name)))
            person.rating = *rating;
    }
    std::erase_if(roster.columns, [&](const Column& each) { return each.name == name; });
}

/// A column that has the name of the current ratings holds ratings, even where nobody has said so.
Roster withKnownRatings(Roster imported, const Roster& current)
{
    if (imported.ratingName.isEmpty() && !hasAnyRating(imported) && imported.column(current.ratingName) != nullptr)
        takeRatingsFrom(imported, current.ratingName);
    return imported;
}

/// Leaves both rosters with ratings of one and the same column.
void settleRatingColumn(Roster& current, Roster& imported, RatingsFrom ratings)
{
    if (imported.ratingName.isEmpty())
        return;
    if (!isOtherRatingColumn(current, imported)) {
        current.ratingName = imported.ratingName;
    } else if (ratings == RatingsFrom::Current && hasAnyRating(current)) {
        setRatingsAside(imported);
        imported = withKnownRatings(imported, current);
    } else {
        setRatingsAside(current);
        takeRatingsFrom(current, imported.ratingName);
    }
}

int countDifferingRatings(const Roster& current, const Roster& imported, const Identities& identities)
{
    const bool otherColumn = isOtherRatingColumn(current, imported);
    int differing = 0;
    for (int i = 0; i < count(imported.people); ++i) {
        const std::optional<Rating> mine =
            identities.known[i] < 0 ? std::nullopt : current.people[identities.known[i]].rating;
        const std::optional<Rating> theirs = imported.people[i].rating;
        differing += int{mine && (theirs || otherColumn) && mine != theirs};
    }
    return differing;
}

void admitNewcomer(RosterUpdate& update, const Participant& person)
{
    update.ids[person.id] = update.roster.add(person);
    update.arrived += person.name;
}

} // namespace

Result<RosterUpdate> addToRoster(const Roster& current, const Roster& imported)
{
    RosterUpdate update;
    update.roster = current;
    const Roster source = withSharedColumns(withKnownRatings(imported, current), update.roster.columns);
    const Identities identities = identify(current.people, source.people);
    const auto isSurely = [](const Participant& a, const Participant& b) {
        return !a.email.isEmpty() && a.email.compare(b.email, Qt::CaseInsensitive) == 0 &&
               spokenKey(a.name) == spokenKey(b.name);
    };
    if (!hasAnyRating(current))
        update.roster.ratingName = source.ratingName;
    for (int i = 0; i < count(source.people); ++i) {
        if (const int known = identities.known[i]; known >= 0 && isSurely(current.people[known], source.people[i])) {
            Participant& kept = update.roster.people[known];
            // Taking the imported person as the old one lets it fill in blanks only.
            Participant filled = refreshedPerson(source.people[i], kept, RatingsFrom::Imported);
            std::tie(filled.id, filled.leader) = std::tie(kept.id, kept.leader);
            filled.setAttendance(kept.attendance());
            kept = filled;
            update.ids[source.people[i].id] = kept.id;
        } else {
            admitNewcomer(update, source.people[i]);
        }
    }
    if (count(update.roster.people) > limits::maxPeople)
        return peopleLimitProblem();
    return update;
}

RosterUpdate updateRoster(const Roster& current, const Roster& imported, UpdateChoices choices)
{
    RosterUpdate update;
    std::vector<Column> columns = current.columns;
    Roster source = withKnownRatings(imported, current);
    const Identities identities = identify(current.people, withSharedColumns(source, columns).people);
    update.inDoubt = identities.inDoubt;
    update.differingRatings = countDifferingRatings(current, source, identities);
    Roster base = current;
    settleRatingColumn(base, source, choices.ratings);
    update.roster = {{}, base.columns, base.nextId, base.ratingName};
    source = withSharedColumns(source, update.roster.columns);
    std::vector<bool> listed(base.people.size());
    for (int i = 0; i < count(source.people); ++i) {
        const Participant& person = source.people[i];
        if (const int known = identities.known[i]; known >= 0) {
            Participant& kept =
                update.roster.people.emplace_back(refreshedPerson(base.people[known], person, choices.ratings));
            kept.absent = choices.takeAttendance ? person.absent : kept.absent;
            update.ids[person.id] = kept.id;
            listed[known] = true;
        } else {
            admitNewcomer(update, person);
        }
    }
    for (int i = 0; i < count(base.people); ++i) {
        if (!listed[i])
            update.gone += base.people[i].name;
        if (!listed[i] && choices.missing == Missing::Keep)
            update.roster.people.push_back(base.people[i]);
    }
    return update;
}

bool isOtherRatingColumn(const Roster& current, const Roster& imported)
{
    return !imported.ratingName.isEmpty() &&
           imported.ratingName.compare(ratingTitle(current), Qt::CaseInsensitive) != 0;
}

RosterUpdate replaceRoster(const Roster& current, const Roster& imported)
{
    RosterUpdate update;
    update.roster = {{}, imported.columns, current.nextId, imported.ratingName};
    for (const Participant& person : imported.people)
        admitNewcomer(update, person);
    for (const Participant& person : current.people)
        update.gone += person.name;
    return update;
}

} // namespace fairteams
