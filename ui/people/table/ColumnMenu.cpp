#include "ui/people/table/ColumnMenu.h"

#include "core/edit/ColumnEdits.h"
#include "core/view/ColumnUses.h"
#include "core/view/GoalOffers.h"
#include "ui/document/Actions.h"
#include "ui/widgets/Look.h"

namespace fairteams {

ColumnMenu::ColumnMenu(Document* document, Surroundings surroundings, ColumnId column, QWidget* parent)
    : QMenu(parent)
    , m_document(document)
    , m_surroundings(std::move(surroundings))
    , m_column(column)
{
    setObjectName(QStringLiteral("columnMenu"));
    const Column* stored = document->whole().column(column);
    if (stored == nullptr)
        return;
    if (stored->kind == ColumnKind::Number)
        addRating(*stored);
    addGoals();
    addSeparator();
    if (column != document->whole().activity(document->activity()).rating)
        addSwitch(tr("Show on &cards"), &Column::onCards);
    if (stored->mayBeShown())
        addSwitch(tr("Show to &everyone"), &Column::shownToEveryone);
    addSeparator();
    if (!stored->isTag() && std::ranges::count(document->whole().activities, column, &Activity::rating) == 0)
        addKinds(*stored);
    // A tag is renamed where it is typed.
    if (!stored->isTag())
        addAction(tr("Re&name…"), this, &ColumnMenu::rename);
    addAction(tr("&Hide"), this, [this] {
        m_document->edit(tr("Hide a column"), [&](Class& whole, ActivityId) { whole.column(m_column)->hidden = true; });
    });
    addAction(tr("&Delete"), this, [this] {
        if (m_document->edit(tr("Delete a column"), [&](Class& whole, ActivityId) { deleteColumn(whole, m_column); }))
            emit done(tr("The column is deleted. Undo brings it back."));
    });
}

void ColumnMenu::addKinds(const Column& column)
{
    QMenu* kinds = addMenu(tr("Read &as"));
    for (const ColumnKind kind : choosableKinds) {
        QAction* action = kinds->addAction(kindLabel(kind), this, [this, kind] {
            m_document->edit(tr("Change a column"), [&](Class& whole, ActivityId) {
                whole.column(m_column)->kind = kind;
                whole.column(m_column)->kindIsChosen = true;
            });
        });
        action->setCheckable(true);
        action->setChecked(column.kind == kind);
    }
}

void ColumnMenu::addRating(const Column& column)
{
    QAction* use = addAction(tr("Use as the &rating"), this, [this](bool on) {
        m_document->edit(tr("Change the options"), [&](Class& whole, ActivityId open) {
            whole.activity(open).rating = on ? m_column : ColumnId::None;
        });
    });
    use->setCheckable(true);
    use->setChecked(column.id == m_document->whole().activity(m_document->activity()).rating);
    QAction* lower = addAction(tr("&Lower is better"), this, [this](bool on) {
        m_document->edit(tr("Change a column"),
                         [&](Class& whole, ActivityId) { setLowerBetter(*whole.column(m_column), on); });
    });
    lower->setCheckable(true);
    lower->setChecked(isLowerBetter(m_document->whole(), m_column));
    addSeparator();
}

void ColumnMenu::addGoals()
{
    for (const GoalOffer& offer : goalOffers(m_document->shown())) {
        if (offer.column != m_column)
            continue;
        addAction(fairteams::icon(Glyph::Plus), tr("Add a rule: %1").arg(withoutShortcut(offer.text)), this,
                  [this, offer] {
                      changeOptions(*m_document, tr("Edit the rules"), offer.add);
                      emit done(tr("Rule added: %1. It stands above the teams.").arg(offer.text));
                  });
    }
}

void ColumnMenu::addSwitch(const QString& text, bool Column::*flag)
{
    QAction* action = addAction(text, this, [this, flag](bool on) {
        m_document->edit(tr("Change a column"), [&](Class& whole, ActivityId) { whole.column(m_column)->*flag = on; });
    });
    action->setCheckable(true);
    action->setChecked(m_document->whole().column(m_column)->*flag);
}

void ColumnMenu::rename()
{
    const std::optional<QString> name = m_surroundings.askText(
        parentWidget(), tr("Rename the column"), tr("Name of the column:"), m_document->whole().column(m_column)->name);
    if (!name)
        return;
    Result<Done> renamed = Done{};
    m_document->edit(tr("Rename a column"),
                     [&](Class& whole, ActivityId) { renamed = renameColumn(whole, m_column, *name); });
    if (!renamed)
        emit refused(renamed.problem().text);
}

} // namespace fairteams
