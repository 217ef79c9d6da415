#pragma once

#include "ui/document/Document.h"

namespace fairteams {

/// Holds the parts of the class that an edit changed, and swaps them with the live ones to do or undo it.
class SwapCommand : public QUndoCommand
{
public:
    SwapCommand(Document* document, const QString& text, ClassData next, Merge merge);

    bool changesNothing() const { return m_changes == Changes(); }

    void undo() override { swap(); }
    void redo() override { swap(); }
    int id() const override { return static_cast<int>(m_merge); }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void swap();

    Document* m_document;
    ClassData m_stored;
    Changes m_changes;
    Merge m_merge;
};

} // namespace fairteams
