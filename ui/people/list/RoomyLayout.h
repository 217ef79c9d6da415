#pragma once

#include <QPlainTextDocumentLayout>

namespace fairteams {

/// Pads lines that do not wrap, so that a finger can hit one. QPlainTextEdit ignores a block's line height.
class RoomyLayout : public QPlainTextDocumentLayout
{
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock& block) const override;
};

} // namespace fairteams
