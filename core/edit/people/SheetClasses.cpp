#include "core/edit/people/SheetClasses.h"

#include "core/base/Limits.h"
#include "core/edit/people/ApplyImport.h"

namespace fairteams {

namespace {

ImportSetup setupOfSheet(const ImportSetup& shown, int position)
{
    ImportSetup setup = shown;
    if (position == shown.sheetPosition())
        return setup;
    setup.chooseSheet(position);
    const QString title = shown.reading().imported.table.ratingName;
    const qsizetype column = title.isEmpty() ? -1 : columnTitles(*setup.sheet(), setup.layout().header).indexOf(title);
    if (column >= 0 && column != setup.layout().rating)
        setup.chooseColumn(&TableLayout::rating, static_cast<int>(column));
    for (const auto& [word, rating] : shown.layout().ratingWords)
        setup.rateWord(word, rating);
    return setup;
}

} // namespace

std::vector<ImportSetup> sheetsOfClasses(const ImportSetup& shown)
{
    const std::vector<Worksheet>& sheets = shown.source().sheets;
    std::vector<ImportSetup> classes;
    // The second sheet of our own export holds the same people.
    if (sheets.size() < 2 || !shown.reading().imported.teams.rounds.empty())
        return classes;
    for (int position = 0; position < count(sheets); ++position) {
        if (sheets[position].hidden)
            continue;
        const ImportSetup setup = setupOfSheet(shown, position);
        // Beside sheets with a header, one without holds instructions or the like.
        const bool headed = setup.layout().header >= 0 || shown.layout().header < 0;
        if (!headed || !setup.obstacle().isEmpty() || count(setup.reading().imported.table.people) < limits::minPeople)
            continue;
        classes.push_back(setup);
    }
    return classes.size() > 1 ? classes : std::vector<ImportSetup>();
}

std::optional<int> classFromSheet(const ImportSetup& sheet, const std::vector<Class>& classes)
{
    std::optional<int> found;
    const int listed = count(sheet.reading().imported.table.people);
    for (int at = 0; at < count(classes); ++at) {
        const Class& whole = classes[at];
        if (!sheet.holdsMostOf(whole))
            continue;
        if (whole.name.compare(sheet.sheet()->name, Qt::CaseInsensitive) == 0)
            return at;
        // A club of some of the pupils is not their class.
        if (!found && 4 * count(whole.people) > 3 * listed)
            found = at;
    }
    return found;
}

ImportOutcome updateFromSheet(ImportSetup sheet, const Class& whole)
{
    sheet.fitTo(whole, ActivityId::None);
    const Column* rating = whole.column(whole.activity(ActivityId::None).rating);
    const Imported& imported = sheet.reading().imported;
    const bool isOwnRating = rating == nullptr || rating->name == imported.table.ratingName;
    return {imported, ImportMode::Update, isOwnRating ? RatingsFrom::Imported : RatingsFrom::Current, Missing::Keep};
}

} // namespace fairteams
