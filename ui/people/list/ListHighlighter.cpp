#include "ui/people/list/ListHighlighter.h"

#include "core/model/Marks.h"
#include "core/model/Rating.h"
#include "core/read/list/TypedListLine.h"
#include "ui/widgets/Look.h"

#include <QPlainTextEdit>

namespace fairteams {

ListHighlighter::ListHighlighter(QPlainTextEdit* editor)
    : QSyntaxHighlighter(editor->document())
    , m_editor(editor)
{
}

void ListHighlighter::highlightBlock(const QString& text)
{
    const std::optional<TypedEntry> entry = readTypedEntry(text);
    if (!entry)
        return;
    const QPalette& palette = m_editor->palette();
    // Gives where the part starts.
    const auto colourLast = [&](const QString& part, qsizetype before, const QColor& colour) {
        const qsizetype at = text.first(before).lastIndexOf(part);
        setFormat(static_cast<int>(at), count(part), colour);
        return at < 0 ? before : at;
    };
    if (entry->leader)
        setFormat(static_cast<int>(text.indexOf(u'*')), 1, warningColour(palette));
    qsizetype firstTag = text.size();
    for (const QString& tag : entry->tags)
        firstTag = std::min(firstTag, colourLast(u'#' + tag, text.size(), mutedColour(palette)));
    if (!entry->rating.isEmpty()) {
        colourLast(entry->rating, text.first(firstTag).contains(entry->rating) ? firstTag : text.size(),
                   readMark(entry->rating).rating ? accentColour(palette) : errorColour(palette));
    }
}

} // namespace fairteams
