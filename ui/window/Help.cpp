#include "ui/window/Help.h"

#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>

namespace fairteams {

namespace {

constexpr int guideWidth = 820;

/// Fits the pictures into the page, and gives Qt's dense Markdown some air.
class GuideBrowser : public QTextBrowser
{
protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        const QVariant bytes = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return bytes;
        QImage picture = QImage::fromData(bytes.toByteArray());
        picture = picture.scaledToWidth(qRound(qMin(picture.width(), guideWidth - 90) * devicePixelRatioF()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
                format.setTopMargin(22);
                QTextCursor(block).setBlockFormat(format);
            }
        }
    }
};

QDialogButtonBox* closeButtonFor(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

} // namespace

GuideDialog::GuideDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("User guide"));
    auto* browser = new GuideBrowser;
    browser->setObjectName(QStringLiteral("guide"));
    browser->setAccessibleName(windowTitle());
    browser->document()->setDocumentMargin(18);
    browser->setSource(QUrl(QStringLiteral("qrc:/docs/user-guide.md")));
    QDialogButtonBox* buttons = closeButtonFor(this);
    QPushButton* back = buttons->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    back->setIcon(icon(Glyph::Left));
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* column = new QVBoxLayout(this);
    column->addWidget(browser);
    column->addWidget(buttons);
    resize(guideWidth, 660);
}

AboutDialog::AboutDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("About Fair Teams"));
    QLabel* picture = plainLabel();
    picture->setPixmap(programIcon().pixmap(QSize(96, 96), devicePixelRatioF()));
    QLabel* title = plainLabel(QStringLiteral("Fair Teams ") + QCoreApplication::applicationVersion());
    title->setObjectName(QStringLiteral("version"));
    title->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    QLabel* purpose =
        plainLabel(tr("Turns a list of names into fair teams. It works offline: nothing leaves this computer."));
    purpose->setWordWrap(true);
    purpose->setMinimumWidth(340);

    auto* text = new QVBoxLayout;
    text->addWidget(title);
    text->addWidget(purpose);
    text->addWidget(hintLabel(
        tr("Free software under the MIT licence. It uses Qt %1 under the LGPL, libzip and libxlsxwriter. The German and Spanish texts are model-translated.")
            .arg(qVersion())));
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::page);
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addLayout(text, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::wide);
    column->addLayout(row);
    column->addWidget(closeButtonFor(this));
}

QIcon programIcon()
{
    QIcon result;
    for (const int size : {16, 24, 32, 48, 64, 128, 256})
        result.addFile(QStringLiteral(":/icons/fairteams-%1.png").arg(size), {size, size});
    return result;
}

} // namespace fairteams
