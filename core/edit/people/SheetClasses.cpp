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

std::vector<Class> classesOfSheets(const ImportSetup& shown)
{
    const std::vector<Worksheet>& sheets = shown.source().sheets;
    std::vector<Class> classes;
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
        classes.push_back(classOf(setup.reading().imported));
        classes.back().name = sheets[position].name;
    }
    return classes.size() > 1 ? classes : std::vector<Class>();
}

} // namespace fairteams
