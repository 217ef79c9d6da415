#include "ui/classes/RestoreDialog.h"

#include "core/view/BackupDifferences.h"
#include "ui/widgets/Look.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace fairteams {

RestoreDialog::RestoreDialog(std::vector<ClassPair> pairs, bool hasClasses, QWidget* parent)
    : QDialog(parent)
    , m_pairs(std::move(pairs))
{
    setObjectName(QStringLiteral("restoreDialog"));
    setWindowTitle(tr("Bring in a backup"));
    auto* buttons = new QDialogButtonBox;
    QPushButton* bringIn = buttons->addButton(tr("Bring in"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto followTicks = [this, bringIn] {
        bringIn->setEnabled(std::ranges::any_of(m_ticks, &QCheckBox::isChecked));
    };

    auto* list = new QWidget;
    auto* rows = new QVBoxLayout(list);
    rows->setSpacing(spacing::tight);
    for (const ClassPair& pair : m_pairs) {
        QCheckBox* tick = m_ticks.emplace_back(new QCheckBox(withoutShortcut(pair.name)));
        tick->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
        tick->setChecked(!hasClasses || pair.state == Twin::Damaged || pair.state == Twin::Older);
        tick->setAccessibleDescription(explanationOf(pair));
        connect(tick, &QCheckBox::toggled, this, followTicks);
        QLabel* explanation = plainLabel(explanationOf(pair));
        explanation->setWordWrap(true);
        explanation->setContentsMargins(fontMetrics().height() + 6, 0, 0, 12);
        rows->addWidget(tick);
        rows->addWidget(explanation);
    }
    rows->addStretch();
    followTicks();

    auto* scroll = new QScrollArea;
    scroll->setWidget(list);
    scroll->setWidgetResizable(true);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Tick the classes to take from the backup.")));
    column->addWidget(scroll, 1);
    column->addWidget(buttons);
    const int line = fontMetrics().height();
    resize(36 * line, std::min(32, 10 + 5 * count(m_pairs)) * line);
}

std::vector<ClassPair> RestoreDialog::chosen() const
{
    std::vector<ClassPair> pairs;
    for (int at = 0; at < count(m_pairs); ++at) {
        if (m_ticks[at]->isChecked())
            pairs.push_back(m_pairs[at]);
    }
    return pairs;
}

QString RestoreDialog::explanationOf(const ClassPair& pair)
{
    const int people = count(pair.source.data.people);
    if (pair.state == Twin::Missing)
        return tr("It is not on this computer. The backup has %Ln person(s).", nullptr, people);
    if (pair.state == Twin::Damaged)
        return tr("The class here is damaged. The backup has %Ln person(s).", nullptr, people);
    const QString differences = differencesOf(pair.twin.data, pair.source.data).join(u' ');
    if (pair.state == Twin::Older)
        return tr("The backup is newer.") + u'\n' + differences;
    const QString standing = pair.state == Twin::Newer
                                 ? tr("The backup is older. The class here would be kept as a copy.")
                                 : tr("Both have changed. The class here would be kept as a copy.");
    return standing + u'\n' + differences;
}

} // namespace fairteams
