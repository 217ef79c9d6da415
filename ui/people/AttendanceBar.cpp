#include "ui/people/AttendanceBar.h"

#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"

#include <QBoxLayout>
#include <QToolButton>

namespace fairteams {

AttendanceBar::AttendanceBar(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_count(new ShortenedLabel)
    , m_everyone(new QToolButton)
{
    m_count->setObjectName(QStringLiteral("attendanceCount"));
    m_count->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
    m_everyone->setObjectName(QStringLiteral("everyoneHere"));
    m_everyone->setText(tr("Everyone is here"));
    m_everyone->setAccessibleName(m_everyone->text());
    // The list must not jump under the pointer when the first person is unticked.
    setFixedHeight(m_everyone->sizeHint().height());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_count, 1);
    row->addWidget(m_everyone);
    connect(m_everyone, &QToolButton::clicked, this, [this] { emit returned(absentees()); });
    connect(document, &Document::changed, this, &AttendanceBar::refresh);
    refresh();
}

void AttendanceBar::setFound(std::optional<int> found)
{
    m_found = found;
    refresh();
}

People AttendanceBar::absentees() const
{
    People absent;
    for (const Participant& person : m_document->shown().roster.people) {
        if (person.attendance == Attendance::Absent)
            absent.push_back(person.id);
    }
    return absent;
}

void AttendanceBar::refresh()
{
    const Roster& roster = m_document->shown().roster;
    const int all = count(roster.people);
    const int absent = count(absentees());
    const int playing = roster.presentCount();
    QString text = tr("%L1 of %L2 here");
    if (m_found)
        text = tr("%L1 of %L2 found");
    else if (playing + absent < all)
        text = tr("%L1 of %L2 playing");
    m_count->setText(all == 0 ? tr("People") : text.arg(m_found.value_or(playing)).arg(all));
    m_everyone->setVisible(absent > 0);
}

} // namespace fairteams
