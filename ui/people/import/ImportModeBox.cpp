#include "ui/people/import/ImportModeBox.h"

#include "core/base/Names.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QRadioButton>

namespace fairteams {

namespace {

QString someNames(QStringList names)
{
    constexpr int shownNames = 6;
    constexpr int shownLength = 40;
    for (QString& name : names)
        name.truncate(shownLength);
    return joinNames(names, shownNames);
}

QStringList changeLines(const ImportReport& update, bool masked)
{
    constexpr int mostColumns = 4;
    QStringList renames;
    for (const auto& [from, to] : update.renamed)
        renames += ImportModeBox::tr("%1 to %2").arg(from, to);
    QStringList lines;
    if (!renames.isEmpty())
        lines += ImportModeBox::tr("Renamed: %1.").arg(joinNames(renames, 4));
    if (masked)
        return lines;

    QStringList others;
    for (const auto& [column, people] : update.overwritten) {
        if (lines.size() < mostColumns)
            lines += ImportModeBox::tr("“%1” is overwritten for %2.").arg(column.left(40), someNames(people));
        else
            others += column;
    }
    if (!others.isEmpty())
        lines += ImportModeBox::tr("Cells are also overwritten in %1.").arg(someNames(others));
    return lines;
}

} // namespace

ImportModeBox::ImportModeBox(Class current, ActivityId activity, bool masked, QWidget* parent)
    : QWidget(parent)
    , m_current(std::move(current))
    , m_activity(activity)
    , m_masked(masked)
    , m_modes(new QButtonGroup(this))
    , m_consequence(plainLabel())
    , m_takeRatings(new QCheckBox)
    , m_emptyCells(new QCheckBox)
{
    auto* modes = new QHBoxLayout;
    modes->setSpacing(spacing::page);
    const auto addMode = [&](ImportMode mode, const char* name, const QString& label) {
        auto* button = new QRadioButton(label);
        button->setObjectName(name);
        m_modes->addButton(button, static_cast<int>(mode));
        modes->addWidget(button);
    };
    addMode(ImportMode::Replace, "replace", tr("&Replace my list"));
    addMode(ImportMode::Add, "add", tr("&Add to my list"));
    addMode(ImportMode::Update, "update", tr("&Update my list"));
    modes->addStretch();
    m_consequence->setObjectName("consequence");
    m_consequence->setWordWrap(true);
    m_takeRatings->setObjectName("takeRatings");
    m_takeRatings->setChecked(true);
    m_emptyCells->setObjectName("emptyCells");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(modes);
    column->addWidget(m_consequence);
    column->addWidget(m_takeRatings);
    column->addWidget(m_emptyCells);
    setHidden(m_current.people.empty());

    for (const QCheckBox* box : {m_takeRatings, m_emptyCells})
        connect(box, &QCheckBox::toggled, this, &ImportModeBox::refresh);
    connect(m_modes, &QButtonGroup::idClicked, this, [this](int mode) {
        m_chosen = true;
        m_outcome.mode = static_cast<ImportMode>(mode);
        refresh();
    });
}

void ImportModeBox::setImported(const Imported& imported)
{
    m_outcome.imported = imported;
    if (!m_chosen) {
        const bool mostStay =
            count(namesMissingFrom(imported.table, m_current, m_activity)) * 2 < count(m_current.people);
        const bool few = count(imported.table.people) * 2 < count(m_current.people);
        if (mostStay)
            m_outcome.mode = ImportMode::Update;
        else
            m_outcome.mode = few ? ImportMode::Add : ImportMode::Replace;
    }
    refresh();
}

void ImportModeBox::refresh()
{
    m_modes->button(static_cast<int>(m_outcome.mode))->setChecked(true);
    m_outcome.ratings = m_takeRatings->isChecked() ? RatingsFrom::Imported : RatingsFrom::Current;
    m_outcome.emptiesCells = m_emptyCells->isChecked();
    Class trial = m_current;
    const Result<ImportReport> update = applyImport(trial, m_activity, m_outcome);
    const int differing = update ? update->differingRatings : 0;
    m_fits = static_cast<bool>(update);
    m_consequence->setText(update ? consequence(*update) : update.problem().text);
    const int blanks = update ? update->blankCells : 0;
    m_emptyCells->setVisible(blanks > 0);
    m_emptyCells->setText(tr("Empty my %Ln cell(s) that the file has blank", nullptr, blanks));
    m_takeRatings->setVisible(differing > 0);
    m_takeRatings->setText(
        m_masked ? tr("Take the i&mported ratings where they differ from mine")
                 : tr("Take the i&mported ratings of the %n person(s) whose ratings differ", nullptr, differing));
    emit changed();
}

QString ImportModeBox::consequence(const ImportReport& update) const
{
    if (m_outcome.mode == ImportMode::Replace)
        return tr("The people on your list now go, with their rules and teams. Undo brings them back.");
    const QString arrived =
        update.arrived.isEmpty() ? tr("Nobody is new.") : tr("New: %1.").arg(someNames(update.arrived));
    if (m_outcome.mode == ImportMode::Add)
        return tr("Everyone on your list stays.") + u'\n' + arrived;
    const QString gone =
        update.gone.isEmpty()
            ? tr("Nobody has gone.")
            : tr("Not in the new list: %1. You will be asked whether they go.").arg(someNames(update.gone));
    const QString kept = !update.tookTeams
                             ? tr("Those who are still there keep their rules and teams.")
                             : tr("Those who are still there keep their rules. The imported teams replace yours.");
    QStringList lines{kept, arrived, gone};
    lines += changeLines(update, m_masked);
    if (!update.inDoubt.isEmpty())
        lines += tr("Nothing but their order tells apart those called %1. Check them afterwards.")
                     .arg(someNames(update.inDoubt));
    const QString column = m_outcome.imported.table.ratingName;
    if (!m_masked && update.differingRatings > 0 && update.otherRatingColumn)
        lines += tr("“%1” is not the column that your ratings came from. Whichever does not count is kept as a column.")
                     .arg(column);
    return lines.join(u'\n');
}

} // namespace fairteams
