#include "ui/people/PasteSummary.h"

#include "core/base/Limits.h"
#include "core/edit/people/PastePeople.h"
#include "ui/widgets/Look.h"

#include <QListWidget>
#include <QScopedValueRollback>
#include <QToolButton>

#include "core/edit/people/AdoptTeams.h"
#include "core/edit/people/ApplyImport.h"
#include <algorithm>

namespace fairteams {

namespace {

constexpr int mostShownLines = 5;

} // namespace

PasteSummary::PasteSummary(Document* document, QWidget* parent)
    : Banner(parent)
    , m_document(document)
    , m_lines(new QListWidget)
{
    setObjectName(QStringLiteral("pasteSummary"));
    makeClosable();
    connect(findChild<QToolButton*>(), &QToolButton::clicked, this, &PasteSummary::dismiss);
    m_lines->setObjectName(QStringLiteral("leftOutLines"));
    m_lines->setAccessibleName(tr("Lines that were left out. Tick one to add it as a person."));
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setSelectionMode(QAbstractItemView::NoSelection);
    m_lines->setUniformItemSizes(true);
    // The item must outlive its own signal.
    connect(m_lines, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        QMetaObject::invokeMethod(
            this, [this, row = m_lines->row(item)] { takeBack(row); }, Qt::QueuedConnection);
    });
    addDetails(m_lines);
    connect(document, &Document::changed, this, &PasteSummary::follow);
    connect(document, &Document::ratingsHiddenChanged, this, &PasteSummary::refresh);
}

void PasteSummary::showReport(const PasteReport& report)
{
    m_report = report;
    m_open = false;
    // The heading of the list already counts the people.
    const RosterIndex index(m_document->shown().roster);
    const bool allPlay = std::ranges::all_of(report.people, [&](PersonId id) { return index.isPresent(id); });
    if ((report.people.size() < 2 || (allPlay && report.notes.isEmpty())) && report.leftOut.empty() &&
        report.guests.empty())
        m_report = {};
    refresh();
}

void PasteSummary::follow(Changes changes)
{
    // With nothing to take back, it has had its say by the next change.
    if (changes.reset || (m_report.leftOut.empty() && m_report.guests.empty() && !m_adding))
        dismiss();
    else if (changes.roster && !m_report.people.empty())
        refresh();
}

void PasteSummary::dismiss()
{
    showReport({});
}

void PasteSummary::refresh()
{
    const QString message = sentence();
    std::vector<Banner::Offer> offers;
    if (mayShowLines()) {
        offers.push_back({m_open ? tr("Hide") : tr("Show"), [this] {
                              m_open = !m_open;
                              refresh();
                          }});
    }
    if (mayMakeTeams())
        offers.push_back({tr("Make the headings teams"), [this] { makeTeams(); }});
    if (const int guests = count(guestPeople(m_report.guests)); guests > 0)
        offers.push_back({guests == 1 ? tr("Add the guest of %1").arg(m_report.guests.front().host.left(20))
                                      : tr("Add the %L1 guests").arg(guests),
                          [this] { addGuests(); }});
    if (message.isEmpty())
        clear();
    else
        showMessage(Banner::Tone::Info, message, offers);
    showLines();
}

bool PasteSummary::mayShowLines() const
{
    return !m_report.leftOut.empty() && m_document->audience() == Audience::Teacher;
}

QString PasteSummary::sentence() const
{
    const RosterIndex index(m_document->shown().roster);
    const auto listed = std::ranges::count_if(m_report.people, [&](PersonId id) { return index.find(id) != nullptr; });
    const auto playing = std::ranges::count_if(m_report.people, [&](PersonId id) { return index.isPresent(id); });
    if (listed == 0)
        return {};
    QStringList parts{tr("%L1 playing").arg(playing)};
    if (listed > playing)
        parts += tr("%L1 waiting").arg(listed - playing);
    if (const int lines = count(m_report.leftOut); lines > 0)
        parts += tr("%Ln line(s) left out", nullptr, lines);
    QStringList sentences{parts.join(QStringLiteral(", ")) + u'.'};
    if (m_document->audience() == Audience::Teacher)
        sentences += m_report.notes;
    if (m_open && mayShowLines())
        sentences += tr("Tick a line to add it as a person.");
    return sentences.join(u' ');
}

void PasteSummary::showLines()
{
    const QSignalBlocker quiet(m_lines);
    const bool shown = m_open && mayShowLines();
    m_lines->clear();
    m_lines->setVisible(shown);
    if (!shown)
        return;
    for (const LeftOutLine& line : m_report.leftOut) {
        auto* item = new QListWidgetItem(line.text.simplified().left(limits::maxNameLength));
        item->setCheckState(Qt::Unchecked);
        item->setToolTip(plainToolTip(line.reason));
        m_lines->addItem(item);
    }
    m_lines->setFixedHeight(std::min(m_lines->count(), mostShownLines) * m_lines->sizeHintForRow(0) +
                            2 * m_lines->frameWidth() + 2);
}

void PasteSummary::takeBack(int position)
{
    if (position >= count(m_report.leftOut))
        return;
    const ImportedRow person = personOfLine(m_report.leftOut[position].text);
    m_report.leftOut.erase(m_report.leftOut.begin() + position);
    add({person});
}

bool PasteSummary::mayMakeTeams() const
{
    const std::vector<std::vector<int>>& rounds = m_report.headings.rounds;
    const RosterIndex index(m_document->shown().roster);
    return !rounds.empty() && rounds.front().size() == m_report.people.size() &&
           std::ranges::all_of(m_report.people, [&](PersonId id) { return index.find(id) != nullptr; });
}

void PasteSummary::makeTeams()
{
    const PasteReport report = m_report;
    if (m_document->edit(tr("Make the headings teams"), [&](Class& whole, ActivityId open) {
            adoptTeams(whole, open, report.headings, report.people);
        }))
        dismiss();
}

void PasteSummary::addGuests()
{
    add(guestPeople(std::exchange(m_report.guests, {})));
}

void PasteSummary::add(const std::vector<ImportedRow>& people)
{
    const QScopedValueRollback adding(m_adding, true);
    m_document->edit(tr("Add people"), [&](Class& whole, ActivityId open) {
        const ImportOutcome outcome{{{people}}, ImportMode::Add};
        if (const Result<ImportReport> added = applyImport(whole, open, outcome))
            std::ranges::copy(added->people, std::back_inserter(m_report.people));
    });
}

} // namespace fairteams
