#pragma once

#include "ui/document/Document.h"
#include "ui/people/list/LineEditor.h"

namespace fairteams {

class NameCompleter;

/// The typed wishes as text, "Ava: Ben, Cy" on each line. It is empty while ratings are hidden.
class WishBox : public LineEditor
{
    Q_OBJECT

public:
    explicit WishBox(Document* source, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    /// The wishes of the lines, which it marks where they are in doubt.
    std::vector<Wish> readLines();
    void commit();

    Document* m_source;
    NameCompleter* m_completer;
    bool m_committing = false;
};

} // namespace fairteams
