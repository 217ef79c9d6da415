#pragma once

#include "ui/document/Document.h"
#include "ui/people/PasteReport.h"
#include "ui/widgets/Banner.h"

class QListWidget;

namespace fairteams {

/// The line that says what a paste did: "10 playing, 2 waiting, 4 lines left out". One click shows those lines, and
/// another takes one back. It is hidden while there is nothing to say.
class PasteSummary : public Banner
{
    Q_OBJECT

public:
    explicit PasteSummary(Document* document, QWidget* parent = nullptr);

    void showReport(const PasteReport& report);

private:
    void follow(Changes changes);
    void refresh();
    void showLines();
    void dismiss();
    QString sentence() const;
    /// A line that was left out may hold a rating.
    bool mayShowLines() const;
    void takeBack(int position);
    bool mayMakeTeams() const;
    void makeTeams();
    void addGuests();
    void add(const std::vector<ImportedRow>& people);

    Document* m_document;
    PasteReport m_report;
    QListWidget* m_lines;
    bool m_open = false;
    bool m_adding = false;
};

} // namespace fairteams
