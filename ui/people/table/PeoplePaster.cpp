#include "ui/people/table/PeoplePaster.h"

#include "core/edit/people/PastePeople.h"
#include "core/edit/table/TablePaste.h"

namespace fairteams {

PeoplePaster::PeoplePaster(Document* document, std::function<QDate()> today, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_today(std::move(today))
{
}

void PeoplePaster::paste(const QString& text, const People& selected, const std::vector<int>& columns,
                         const std::vector<Person>& departed)
{
    const Class& whole = m_document->whole();
    const ActivityId open = m_document->activity();
    if (const std::optional<ImportedTable> copied = m_document->copiedPeople().behind(text)) {
        apply({*copied}, departed, !selected.empty() || areMostlyKnown(whole, open, *copied));
        return;
    }
    const std::optional<Result<ImportedTable>> cells =
        selected.empty() ? std::nullopt : peopleOfCells(whole, open, columns, text);
    if (!cells && m_pasteFilter && m_pasteFilter(text))
        return;
    const PastedList list = cells ? PastedList() : readPastedList(text);
    if (list.tooLong || (cells && !*cells)) {
        emit refused(cells ? cells->problem().text : list.problems.front().text);
        return;
    }
    const Imported imported = cells ? Imported{**cells} : importedFrom(list);
    const bool refresh = !selected.empty() || areMostlyKnown(whole, open, imported.table);
    if (list.ratingsInWords || (refresh && asksForUpdate(whole, open, selected, imported.table)))
        emit previewRequested(text);
    else
        apply(imported, departed, refresh);
}

void PeoplePaster::apply(const Imported& imported, const std::vector<Person>& departed, bool refresh)
{
    Result<People> ids = People();
    m_document->edit(tr("Paste into the table"), [&](Class& whole, ActivityId open) {
        ids = pastePeople(whole, open, imported, departed, refresh ? Known::Refresh : Known::Namesake);
        if (ids && !absentNames(imported.table).isEmpty())
            whole.attendanceDate = m_today();
    });
    if (ids)
        emit pasted({*ids, imported.leftOut, imported.guests, imported.notes});
    else
        emit refused(ids.problem().text);
}

} // namespace fairteams
