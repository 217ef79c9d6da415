#include "ui/classes/OldAbsences.h"

#include "core/base/Names.h"
#include "ui/document/Actions.h"
#include "ui/widgets/Banner.h"

namespace fairteams {

OldAbsences::OldAbsences(Document* document, std::function<QDate()> today, Banner* banner, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_today(std::move(today))
    , m_banner(banner)
    , m_checkedOn(m_today())
{
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (changes.reset)
            collect();
        else if (changes.roster && !m_people.empty())
            refresh();
    });
}

void OldAbsences::checkDay()
{
    if (m_today() != m_checkedOn)
        collect();
}

void OldAbsences::collect()
{
    m_checkedOn = m_today();
    m_markedOn = m_document->shown().attendanceDate;
    m_people.clear();
    for (const Participant& person : m_document->shown().roster.people) {
        if (person.isOut() && person.attendance != Attendance::Elsewhere && m_markedOn != m_checkedOn)
            m_people.push_back(person.id);
    }
    refresh();
}

void OldAbsences::refresh()
{
    const RosterIndex index(m_document->shown().roster);
    std::erase_if(m_people, [&](PersonId id) { return index.find(id) == nullptr || index.isPresent(id); });
    if (!m_banner->text().isEmpty() && m_banner->text() != m_shown)
        return;
    if (m_people.empty())
        m_banner->clear();
    else
        remind();
}

void OldAbsences::remind()
{
    const int people = count(m_people);
    const QString names = joinNames(RosterIndex(m_document->shown().roster).names(m_people));
    const QString day = m_markedOn.isValid() ? QLocale().toString(m_markedOn) : tr("an earlier day");
    m_shown = tr("%1 are still marked absent from %2.", nullptr, people).arg(names, day);
    const auto clear = [this] { setAbsent(*m_document, People(m_people), false, m_today()); };
    const auto keep = [this] {
        m_people.clear();
        refresh();
    };
    m_banner->showMessage(Banner::Tone::Info, m_shown,
                          {{tr("Mark them as here", nullptr, people), clear}, {tr("Still absent"), keep}});
}

} // namespace fairteams
