#pragma once

#include "ui/document/Document.h"

#include <QUndoCommand>

#include <bitset>

namespace fairteams {

/// Holds the parts of the class that an edit changed, and swaps them with the live ones to do or undo it.
class SwapCommand : public QUndoCommand
{
public:
    SwapCommand(Document* document, const QString& text, Class next, Merge merge);

    bool changesNothing() const { return m_holds.none(); }

    void undo() override { swap(); }
    void redo() override { swap(); }
    int id() const override { return static_cast<int>(m_merge); }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void swap();

    Document* m_document;
    Class m_stored;
    std::bitset<9> m_holds; ///< By part of the class: whether m_stored has it.
    Merge m_merge;
    ActivityId m_activity; ///< The one that was open.
    bool m_applied = false;
};

} // namespace fairteams
