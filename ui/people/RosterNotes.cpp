#include "ui/people/RosterNotes.h"

#include "core/read/RatingDoubts.h"
#include "ui/people/list/ListEditor.h"

#include "core/edit/people/ClassRows.h"
#include "core/edit/people/TypedPeople.h"
#include "core/read/NameTails.h"
#include <algorithm>

namespace fairteams {

RosterNotes::RosterNotes(Document* document, ListEditor* list, QWidget* parent)
    : Banner(parent)
    , m_document(document)
    , m_list(list)
{
    setObjectName(QStringLiteral("rosterBanner"));
    makeClosable();
    connect(list, &ListEditor::understood, this, &RosterNotes::refresh);
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (!changes.reset)
            return;
        m_lastNotes.clear();
        refresh();
        // What is merely worth knowing was said when the class was made.
        if (!m_document->whole().name.isEmpty() && tone() == Tone::Info)
            clear();
    });
}

void RosterNotes::setListInView(bool inView)
{
    m_listInView = inView;
    refresh();
}

void RosterNotes::refresh()
{
    const TypedList& list = m_list->list();
    const auto faulty =
        std::ranges::find_if(list.table.people, [](const ImportedRow& each) { return faultOf(each).has_value(); });
    if (faulty != list.table.people.end())
        showProblem(static_cast<int>(faulty - list.table.people.begin()), count(list.problems));
    else
        showNotes();
}

void RosterNotes::showProblem(int position, int problems)
{
    const TypedList& list = m_list->list();
    const ImportedRow& person = list.table.people[position];
    const QString place =
        m_listInView || person.name.isEmpty() ? tr("Line %1").arg(list.lines[position]) : person.name.left(40);
    QStringList sentences{QStringLiteral("%1: %2").arg(place, faultOf(person).value_or(QString()))};
    m_lastNotes.clear();
    if (problems > 1)
        sentences += tr("There are %Ln more to mend.", nullptr, problems - 1);
    showMessage(Banner::Tone::Error, sentences.join(u' '),
                {{tr("Show"), [this, id = m_document->whole().people[position].id] { emit personWanted(id); }}});
}

void RosterNotes::showNotes()
{
    const TypedList& list = m_list->list();
    QStringList notes = m_listInView ? leftOutNotes(list.leftOut) + list.notes : QStringList();
    if (const std::optional<RatingQuestion> question = questionOnRatings(list.table))
        notes.prepend(question->text);
    QStringList names;
    std::ranges::transform(m_document->shown().roster.people, std::back_inserter(names), &Person::name);
    const QString tails = nameTailsNote(names);
    std::vector<Banner::Offer> offers;
    // With ratings hidden the editor is empty, and this note matters most: the numbers show as part of the names.
    if (const QString loose =
            looseRatingsNote(m_document->ratingsHidden() ? typedRowsOf(m_document->shown().roster) : list.table);
        !loose.isEmpty()) {
        notes.prepend(loose);
        offers.push_back(
            {tr("Read them as ratings"), [this] { m_document->edit(tr("Edit the list"), readLooseRatings); }});
    } else if (!tails.isEmpty()) {
        notes.prepend(tails);
        offers.push_back(
            {tr("Move it to a private note"), [this] { m_document->edit(tr("Edit the list"), moveNameTailsToNotes); }});
    } else if (list.crowdedLine > 0 && m_listInView) {
        offers.push_back({tr("Give each a line"), [this, line = list.crowdedLine - 1] { m_list->spreadLine(line); }});
    }
    // Notes that the user has closed stay closed until they change.
    const QString all = notes.join(u' ');
    const bool closed = m_lastNotes == all && text().isEmpty();
    m_lastNotes = all;
    if (all.isEmpty() || closed)
        clear();
    else
        showMessage(offers.empty() && !questionOnRatings(list.table) ? Tone::Info : Tone::Warning, all, offers);
}

} // namespace fairteams
