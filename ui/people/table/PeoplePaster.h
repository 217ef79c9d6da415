#pragma once

#include "ui/document/Document.h"
#include "ui/people/PasteFilter.h"
#include "ui/people/PasteReport.h"

namespace fairteams {

/// Takes names that are pasted into the table. Each finds its person, whatever row it falls on, and nobody is removed.
class PeoplePaster : public QObject
{
    Q_OBJECT

public:
    PeoplePaster(Document* document, std::function<QDate()> today, QObject* parent = nullptr);

    void setPasteFilter(const PasteFilter& filter) { m_pasteFilter = filter; }
    /// `columns` are those in view, from the name on. Those in `departed` were cut or removed, and come back as
    /// themselves.
    void paste(const QString& text, const People& selected, const std::vector<int>& columns,
               const std::vector<Person>& departed);

signals:
    void pasted(const fairteams::PasteReport& report);
    /// The text was not pasted, as the user should first see what it would change.
    void previewRequested(const QString& text);
    void refused(const QString& reason);

private:
    void apply(const Imported& imported, const std::vector<Person>& departed, bool refresh);

    Document* m_document;
    std::function<QDate()> m_today;
    PasteFilter m_pasteFilter;
};

} // namespace fairteams
