#include "ui/document/PrivateBox.h"

#include "ui/document/Document.h"

#include <QBoxLayout>

namespace fairteams {

PrivateBox::PrivateBox(const Document* document, QWidget* content)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(content);
    setSizePolicy(content->sizePolicy());
    connect(document, &Document::ratingsHiddenChanged, this, &QWidget::setHidden);
    if (document->ratingsHidden())
        hide();
}

} // namespace fairteams
