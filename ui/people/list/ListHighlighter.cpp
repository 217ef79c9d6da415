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
    const auto colourLast = [&](const QString& part, const QColor& colour) {
        setFormat(static_cast<int>(text.lastIndexOf(part)), count(part), colour);
    };
    if (entry->leader)
        setFormat(static_cast<int>(text.indexOf(u'*')), 1, warningColour(palette));
    if (!entry->rating.isEmpty())
        colourLast(entry->rating, readMark(entry->rating).rating ? accentColour(palette) : errorColour(palette));
    for (const QString& tag : entry->tags)
        colourLast(u'#' + tag, mutedColour(palette));
}

} // namespace fairteams
