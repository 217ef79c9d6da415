#pragma once

#include <QMimeData>
#include <QUrl>

#include <algorithm>
#include <functional>

namespace fairteams {

/// Sees pasted or dropped text first, and returns true if it took the text.
using PasteFilter = std::function<bool(const QString&)>;

/// Whether the data is text to read, and not a file, which is for the main window to open.
inline bool holdsPlainText(const QMimeData* data)
{
    return data != nullptr && data->hasText() && std::ranges::none_of(data->urls(), &QUrl::isLocalFile);
}

} // namespace fairteams
