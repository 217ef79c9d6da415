#include "ui/output/print/LogoChooser.h"

#include "core/base/ReadFile.h"
#include "ui/document/Document.h"
#include "ui/output/paint/Logo.h"
#include "ui/output/print/FormParts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace fairteams {

LogoChooser::LogoChooser(Document* document, Surroundings surroundings, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_surroundings(std::move(surroundings))
    , m_choose(sheetControl(new QPushButton, "chooseLogo", tr("Choose a logo")))
    , m_remove(sheetControl(new QToolButton, "removeLogo", tr("Remove the logo")))
{
    m_choose->setAutoDefault(false);
    m_choose->setToolTip(tr("It is kept with this class, and shows on paper and in Present."));
    m_remove->setIcon(icon(Glyph::Close));
    m_remove->setAutoRaise(true);
    m_remove->setToolTip(m_remove->accessibleName());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_choose, 1);
    layout->addWidget(m_remove);
    setFocusProxy(m_choose);
    followDocument();
    connect(document, &Document::changed, this, &LogoChooser::followDocument);
    connect(m_choose, &QPushButton::clicked, this, &LogoChooser::choose);
    connect(m_remove, &QToolButton::clicked, this, [this] { store({}); });
}

void LogoChooser::choose()
{
    const QString path =
        m_surroundings.fileToOpen(this, tr("Choose a logo"), tr("Pictures") + QStringLiteral(" (*.png *.jpg *.jpeg)"));
    if (path.isEmpty())
        return;
    const Result<QByteArray> file = readFile(path);
    const Result<QByteArray> logo = file ? logoFromPicture(*file) : file;
    if (logo)
        store(*logo);
    emit tried(logo ? QString() : logo.problem().text);
}

void LogoChooser::store(const QByteArray& logo)
{
    m_document->edit(tr("Change the logo"), [&](Class& whole, ActivityId) { whole.logo = logo; });
}

void LogoChooser::followDocument()
{
    const bool hasLogo = !m_document->shown().logo.isEmpty();
    m_choose->setText(hasLogo ? tr("Change…") : tr("Choose…"));
    m_remove->setVisible(hasLogo);
}

} // namespace fairteams
