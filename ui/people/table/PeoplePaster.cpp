#include "ui/people/table/PeoplePaster.h"

#include "core/cells/RuleText.h"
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
                         const std::vector<Participant>& departed)
{
    const Roster& roster = m_document->data().roster;
    const std::optional<Result<Roster>> cells = selected.empty() ? std::nullopt : peopleOfCells(roster, columns, text);
    if (!cells && m_pasteFilter && m_pasteFilter(text))
        return;
    const PastedList list = cells ? PastedList() : readPastedList(text);
    if (list.tooLong || (cells && !*cells)) {
        emit refused(cells ? cells->problem().text : list.problems.front().text);
        return;
    }
    const Imported imported = cells ? Imported{**cells, {}, {}, {}} : importedFrom(list);
    const bool refresh = !selected.empty() || areMostlyKnown(roster, imported.roster);
    if (list.ratingsInWords || (refresh && asksForUpdate(roster, selected, imported.roster)))
        emit previewRequested(text);
    else
        apply(imported, departed, refresh);
}

void PeoplePaster::apply(const Imported& imported, const std::vector<Participant>& departed, bool refresh)
{
    const Result<PastedRoster> result =
        withPeoplePasted(m_document->data().roster, imported, departed, refresh ? Known::Refresh : Known::Namesake);
    if (!result) {
        emit refused(result.problem().text);
        return;
    }
    m_document->edit(tr("Paste into the table"), [&](ActivityView& next) {
        rebind(next.rules, next.roster, result->roster);
        next.roster = result->roster;
        next.attendanceDate = absentNames(imported.roster).isEmpty() ? next.attendanceDate : m_today();
    });
    emit pasted({result->pasted, imported.leftOut, imported.guests, imported.notes});
}

} // namespace fairteams
