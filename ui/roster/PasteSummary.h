#pragma once

#include "ui/document/Document.h"
#include "ui/roster/PasteReport.h"

#include <QWidget>

class QListWidget;

namespace fairteams {

class Banner;

/// The line that says what a paste did: "10 playing, 2 waiting, 4 lines left out". One click shows those lines, and
/// another takes one back. It is hidden while there is nothing to say.
class PasteSummary : public QWidget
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
    void takeBack(int position);
    void addGuests();
    void add(const std::vector<Person>& people);

    Document* m_document;
    PasteReport m_report;
    Banner* m_banner;
    QListWidget* m_lines;
    bool m_open = false;
    bool m_adding = false;
};

} // namespace fairteams
