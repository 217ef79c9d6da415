#include "ui/classes/ClassSwitcher.h"

#include "ui/classes/RecentClasses.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace fairteams {

ClassSwitcher::ClassSwitcher(Surroundings surroundings, const ClassActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_surroundings(std::move(surroundings))
    , m_actions(actions)
    , m_button(new QPushButton)
    , m_menu(new QMenu(this))
    , m_save(new QToolButton)
    , m_saved(hintLabel(tr("Saved")))
{
    setObjectName("classSwitcher");
    m_menu->setObjectName("classMenu");
    // Listed afresh each time, as other windows and the command line add classes too.
    connect(m_menu, &QMenu::aboutToShow, this, &ClassSwitcher::fillMenu);
    m_button->setObjectName("classButton");
    m_button->setMenu(m_menu);
    m_button->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_button->setMinimumWidth(120);
    m_button->setToolTip(tr("Switch to another class"));
    m_save->setObjectName("saveClassButton");
    m_save->setDefaultAction(actions.save);
    m_save->setAccessibleName(tr("Save class"));
    m_save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_save->setAutoRaise(true);
    m_saved->setObjectName("savedLabel");
    m_saved->setWordWrap(false);
    m_saved->setToolTip(tr("Every change to this class saves itself."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::tight, 0, spacing::close, 0);
    row->setSpacing(spacing::close);
    row->addWidget(m_button);
    row->addWidget(m_save);
    row->addWidget(m_saved);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void ClassSwitcher::showClass(const QString& name, const QString& path, bool saved)
{
    const QString shown = name.isEmpty() ? tr("New class") : name;
    m_path = path;
    m_button->setText(withoutShortcut(m_button->fontMetrics().elidedText(shown, Qt::ElideRight, 160)));
    m_button->setAccessibleName(tr("Class: %1").arg(shown));
    m_save->setVisible(!saved);
    m_saved->setVisible(saved);
}

void ClassSwitcher::fillMenu()
{
    m_menu->clear();
    const std::vector<LibraryEntry> library = listLibrary(m_surroundings.dataFolder);
    for (const LibraryEntry& entry : library)
        addClass(entry.name, entry.path);
    for (const QString& path : recentClassPaths(m_surroundings)) {
        const QFileInfo file(path);
        addClass(tr("%1 (in %2)").arg(file.completeBaseName(), QDir::toNativeSeparators(file.path())), path);
    }
    if (m_menu->isEmpty())
        m_menu->addAction(tr("No class is saved yet"))->setEnabled(false);
    m_menu->addSeparator();
    m_menu->addAction(m_actions.newClass);
    if (library.size() > 1)
        m_menu->addAction(m_actions.combine);
    if (!m_path.isEmpty())
        m_menu->addActions({m_actions.rename, m_actions.duplicate, m_actions.remove});
}

void ClassSwitcher::addClass(const QString& label, const QString& path)
{
    QAction* action = m_menu->addAction(withoutShortcut(fontMetrics().elidedText(label, Qt::ElideMiddle, 420)));
    action->setCheckable(path == m_path);
    action->setChecked(path == m_path);
    connect(action, &QAction::triggered, this, [this, path] { emit classPicked(path); });
}

} // namespace fairteams
