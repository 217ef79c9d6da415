#pragma once

#include "core/cells/NameIndex.h"

#include <QListWidget>
#include <QTextCursor>

class QPlainTextEdit;

namespace fairteams {

/// Offers the names that fit what is being typed before the cursor of a text box. QCompleter's popup would take the
/// mouse, and so swallow a click outside it.
class NameCompleter : public QListWidget
{
    Q_OBJECT

public:
    explicit NameCompleter(QPlainTextEdit* editor);

    /// Opens, updates or closes the list.
    void suggest(const NameIndex& names);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Handles a key that picks or accepts a name, or closes the list; false if the key is the editor's.
    bool takeKey(const QKeyEvent& event);
    /// Selects the start of a name before the cursor; nothing if the cursor is inside one.
    QTextCursor typedStart() const;
    void place();
    void insertName(const QString& name);

    QPlainTextEdit* m_editor;
};

} // namespace fairteams
