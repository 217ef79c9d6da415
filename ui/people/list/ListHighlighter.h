#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace fairteams {

/// Shows how each line of a typed list is understood, by colouring its star, rating and tags.
class ListHighlighter : public QSyntaxHighlighter
{
public:
    explicit ListHighlighter(QPlainTextEdit* editor);

protected:
    void highlightBlock(const QString& text) override;

private:
    QPlainTextEdit* m_editor;
};

} // namespace fairteams
