#pragma once

#include "core/read/rules/NameIndex.h"

#include <QCompleter>

class QKeyEvent;
class QPlainTextEdit;
class QStringListModel;

namespace fairteams {

/// Offers the names that fit what is being typed before the cursor of a text box.
class NameCompleter : public QCompleter
{
    Q_OBJECT

public:
    explicit NameCompleter(QPlainTextEdit* editor);

    /// Opens, updates or closes the list.
    void suggest(const NameIndex& names);
    /// Handles a key that accepts a name or closes the list; false if the key is the editor's.
    bool takeKey(const QKeyEvent& event);

private:
    /// Selects the start of a name before the cursor; nothing if the cursor is inside one.
    QTextCursor typedStart() const;
    void insertName(const QString& name);

    QPlainTextEdit* m_editor;
    QStringListModel* m_names;
};

} // namespace fairteams
