#include "ui/classes/ClassShortcuts.h"

#include "core/store/Library.h"
#include "ui/widgets/Look.h"

#include <QToolButton>

namespace fairteams {

ClassShortcuts::ClassShortcuts(QString dataFolder, QWidget* parent)
    : QWidget(parent)
    , m_dataFolder(std::move(dataFolder))
{
    setObjectName(QStringLiteral("classShortcuts"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void ClassShortcuts::refresh(const QString& openPath)
{
    for (QToolButton* button : m_buttons) {
        button->hide();
        button->deleteLater();
    }
    m_buttons.clear();
    std::vector<LibraryEntry> entries = listLibrary(m_dataFolder);
    if (entries.size() == 1 && entries.front().path == openPath)
        entries.clear();
    for (const LibraryEntry& entry : entries) {
        QToolButton* button = m_buttons.emplace_back(new QToolButton(this));
        button->setText(withoutShortcut(fontMetrics().elidedText(entry.name, Qt::ElideMiddle, 110)));
        button->setAccessibleName(tr("Open the class %1").arg(entry.name));
        button->setToolTip(plainToolTip(button->accessibleName()));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setDown(entry.path == openPath);
        button->setAttribute(Qt::WA_TransparentForMouseEvents, entry.path == openPath);
        connect(button, &QToolButton::clicked, this, [this, path = entry.path] { emit classPicked(path); });
    }
    arrange();
}

void ClassShortcuts::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ClassShortcuts::arrange()
{
    int left = 12;
    for (QToolButton* button : m_buttons) {
        button->setGeometry(left, 2, button->sizeHint().width(), height() - 4);
        left += button->width() + 1;
        button->setVisible(left + 12 < width());
    }
}

} // namespace fairteams
