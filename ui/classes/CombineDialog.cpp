#include "ui/classes/CombineDialog.h"

#include "core/edit/people/BringPeople.h"
#include "core/store/ClassFile.h"
#include "ui/widgets/Look.h"
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace fairteams {

CombineDialog::CombineDialog(std::vector<LibraryEntry> classes, const QString& openPath, QWidget* parent)
    : QDialog(parent)
    , m_classes(std::move(classes))
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Two classes together"));
    m_list->setAccessibleName(tr("Saved classes"));
    m_list->setSelectionMode(QAbstractItemView::MultiSelection);
    for (const LibraryEntry& entry : m_classes) {
        auto* item = new QListWidgetItem(entry.name, m_list);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setSizeHint({0, fingerRowHeight + spacing::close});
        item->setSelected(entry.path == openPath);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* combine = buttons->addButton(tr("Make a new class"), QDialogButtonBox::AcceptRole);
    setButtonRole(combine, ButtonRole::Main);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A click anywhere on a row ticks it.
    const auto follow = [this, combine] {
        for (int row = 0; row < m_list->count(); ++row)
            m_list->item(row)->setCheckState(m_list->item(row)->isSelected() ? Qt::Checked : Qt::Unchecked);
        combine->setEnabled(chosen().size() > 1);
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this, follow);
    follow();

    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::wide);
    column->addWidget(hintLabel(tr(
        "Tick two or more saved classes. Their people, marks and rules make a new class, and they stay as they are. Activities of one name become one, with the settings of the first class.")));
    column->addWidget(m_list);
    column->addWidget(buttons);
    setMinimumWidth(24 * fontMetrics().height());
}

std::vector<LibraryEntry> CombineDialog::chosen() const
{
    std::vector<LibraryEntry> ticked;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->isSelected())
            ticked.push_back(m_classes[row]);
    }
    return ticked;
}

QString CombineDialog::suggestedName() const
{
    QStringList names;
    for (const LibraryEntry& entry : chosen())
        names += entry.name;
    return names.join(u" + ");
}

Result<Class> CombineDialog::combined(QDate today) const
{
    std::vector<Class> classes;
    for (const LibraryEntry& entry : chosen()) {
        const Result<StoredClass> stored = loadClass(entry.path);
        if (!stored)
            return Problem{QStringLiteral("%1: %2").arg(entry.name, stored.problem().text)};
        classes.push_back(stored->data);
    }
    return combinedClass(classes, today);
}

} // namespace fairteams
