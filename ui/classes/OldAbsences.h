#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

class Banner;

/// Names the absences that were marked on an earlier day, and offers to clear them. It leaves the banner to any other
/// message that is on it.
class OldAbsences : public QObject
{
    Q_OBJECT

public:
    OldAbsences(Document* document, std::function<QDate()> today, Banner* banner, QObject* parent);

    /// Looks again if the window has stayed open into another day.
    void checkDay();
    /// Shows the reminder, if there is one and the banner is free.
    void refresh();

private:
    void collect();
    void remind();

    Document* m_document;
    std::function<QDate()> m_today;
    Banner* m_banner;
    People m_people;
    QDate m_markedOn;
    QDate m_checkedOn;
    QString m_shown;
};

} // namespace fairteams
