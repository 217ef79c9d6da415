#pragma once

#include "core/edit/ClassChange.h"
#include "ui/document/Document.h"
#include <QUndoCommand>

namespace fairteams {

/// One or more edits in a row, with their outcome, so that redo never draws again.
class UndoStep : public QUndoCommand
{
public:
    UndoStep(Document* document, const QString& text, ClassChange change, Merge merge);

    void undo() override;
    void redo() override;
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Document* m_document;
    std::vector<ClassChange> m_changes;
    Merge m_merge;
    ActivityId m_activity; ///< The one that was open.
    bool m_wasUndone = false;
};

} // namespace fairteams
