#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Banner.h"

namespace fairteams {

class ListEditor;

/// Says what is wrong with the people as typed, or else what is worth knowing about them.
class RosterNotes : public Banner
{
    Q_OBJECT

public:
    RosterNotes(Document* document, ListEditor* list, QWidget* parent);

    /// Lines are spoken of only while they can be seen.
    void setListInView(bool inView);

signals:
    void personWanted(fairteams::PersonId person);

private:
    void refresh();
    void showProblem(int position, int problems);
    void showNotes();

    Document* m_document;
    ListEditor* m_list;
    bool m_listInView = true;
    QString m_lastNotes;
};

} // namespace fairteams
