#include "ui/rules/PlacesGrid.h"

#include "core/cells/Topics.h"

#include "core/base/ValueKey.h"
#include "ui/document/Actions.h"
#include <QHeaderView>
#include <QSpinBox>

namespace fairteams {

namespace {

/// A topic's own places, or else those of all.
SizeRange rangeAsSet(const QString& topic, const SplitOptions& options)
{
    SizeRange range;
    for (const QString& wanted : {everyOtherTopic, topic}) {
        for (const Places& places : options.places) {
            if (valueKey(places.topic) == valueKey(wanted))
                range = places.range;
        }
    }
    return range;
}

} // namespace

PlacesGrid::PlacesGrid(Document* document, QWidget* parent)
    : QTableWidget(0, 3, parent)
    , m_document(document)
{
    setObjectName(QStringLiteral("placesGrid"));
    setAccessibleName(tr("Places"));
    setHorizontalHeaderLabels({tr("Topic"), tr("At least"), tr("At most")});
    setToolTip(tr("A topic runs with so many people, or not at all."));
    horizontalHeader()->setDefaultSectionSize(5 * fontMetrics().height());
    horizontalHeader()->setSectionResizeMode(Topic, QHeaderView::Stretch);
    verticalHeader()->hide();
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::NoFocus);
    setShowGrid(false);
    setWordWrap(false);
    connect(document, &Document::ratingsHiddenChanged, this, &PlacesGrid::follow);
    connect(document, &Document::changed, this, [this] {
        if (isVisible())
            follow();
    });
}

void PlacesGrid::showEvent(QShowEvent* event)
{
    follow();
    QTableWidget::showEvent(event);
}

QSpinBox* PlacesGrid::boxAt(int row, Part part) const
{
    return static_cast<QSpinBox*>(cellWidget(row, part));
}

void PlacesGrid::follow()
{
    // Each row has two widgets. Further topics take the places of all.
    constexpr int mostListed = 100;
    const ActivityView& shown = m_document->shown();
    if (const QStringList topics =
            QStringList{everyOtherTopic} + allTopics(shown.roster, shown.options).mid(0, mostListed);
        topics != m_topics)
        listTopics(topics);
    for (int row = 0; row < rowCount(); ++row) {
        const SizeRange range = rangeAsSet(m_topics[row], shown.options);
        const QSignalBlocker quietLeast(boxAt(row, Least));
        const QSignalBlocker quietMost(boxAt(row, Most));
        boxAt(row, Least)->setValue(range.least);
        // The lowest value reads "any", and the command line can close a topic with 0.
        boxAt(row, Most)->setMinimum(range.most == 0 ? -1 : 0);
        boxAt(row, Most)->setValue(range.most == limits::maxPeople ? 0 : range.most);
    }
}

void PlacesGrid::listTopics(const QStringList& topics)
{
    constexpr int mostInView = 10;
    m_topics = topics;
    setRowCount(0);
    setRowCount(count(topics));
    for (int row = 0; row < rowCount(); ++row) {
        const QString name = row == 0 ? tr("All topics") : topics[row];
        setItem(row, Topic, new QTableWidgetItem(name));
        for (const Part part : {Least, Most}) {
            auto* box = new QSpinBox;
            box->setAccessibleName((part == Least ? tr("%1: at least") : tr("%1: at most")).arg(name));
            box->setRange(0, limits::maxPeople);
            box->setSpecialValueText(tr("any"));
            box->setKeyboardTracking(false);
            connect(box, &QSpinBox::valueChanged, this, [=, this] { commit(row, part); });
            setCellWidget(row, part, box);
        }
    }
    QFont bold = font();
    bold.setBold(true);
    item(0, Topic)->setFont(bold);
    setFixedHeight(horizontalHeader()->sizeHint().height() + qMin(rowCount(), mostInView) * rowHeight(0) +
                   2 * frameWidth());
}

void PlacesGrid::commit(int row, Part changed)
{
    const QSpinBox* most = boxAt(row, Most);
    Places places{m_topics[row],
                  {boxAt(row, Least)->value(), most->value() == most->minimum() ? limits::maxPeople : most->value()}};
    if (changed == Least)
        places.range.most = qMax(places.range.most, places.range.least);
    else
        places.range.least = qMin(places.range.least, places.range.most);
    changeOptions(
        *m_document, tr("Edit the rules"),
        [&](SplitOptions& options) {
            std::erase_if(options.places,
                          [&](const Places& old) { return valueKey(old.topic) == valueKey(places.topic); });
            options.places.push_back(places);
        },
        Merge::Option);
}

} // namespace fairteams
