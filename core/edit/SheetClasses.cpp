#include "core/edit/SheetClasses.h"

#include "core/edit/ApplyImport.h"
#include "core/model/Limits.h"

namespace fairteams {

namespace {

ImportDraft draftOfSheet(const ImportDraft& shown, int position)
{
    ImportDraft draft = shown;
    if (position == shown.sheetPosition())
        return draft;
    draft.chooseSheet(position);
    const QString title = shown.reading().imported.roster.ratingName;
    const qsizetype column = title.isEmpty() ? -1 : columnTitles(*draft.sheet(), draft.layout().header).indexOf(title);
    if (column >= 0 && column != draft.layout().rating)
        draft.chooseColumn(&TableLayout::rating, static_cast<int>(column));
    for (const auto& [word, rating] : shown.layout().ratingWords)
        draft.rateWord(word, rating);
    return draft;
}

} // namespace

std::vector<ClassData> classesOfSheets(const ImportDraft& shown)
{
    const std::vector<Worksheet>& sheets = shown.source().sheets;
    std::vector<ClassData> classes;
    // The second sheet of our own export holds the same people.
    if (sheets.size() < 2 || !shown.reading().imported.plan.rounds.empty())
        return classes;
    for (int position = 0; position < count(sheets); ++position) {
        if (sheets[position].hidden)
            continue;
        const ImportDraft draft = draftOfSheet(shown, position);
        // Beside sheets with a header, one without holds instructions or the like.
        const bool headed = draft.layout().header >= 0 || shown.layout().header < 0;
        if (!headed || !draft.obstacle().isEmpty() || count(draft.reading().imported.roster.people) < limits::minPeople)
            continue;
        ClassData& data = classes.emplace_back();
        data.name = sheets[position].name;
        applyImport(data, {draft.reading().imported});
    }
    return classes.size() > 1 ? classes : std::vector<ClassData>();
}

} // namespace fairteams
