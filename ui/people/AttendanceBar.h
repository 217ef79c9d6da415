#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace fairteams {

/// The heading of the people: how many are here, and a button that ends all absences.
class AttendanceBar : public QWidget
{
    Q_OBJECT

public:
    explicit AttendanceBar(Document* document, QWidget* parent = nullptr);

    /// During a search, its number of finds stands in place of the attendance.
    void setFound(std::optional<int> found);

signals:
    void returned(const fairteams::People& people);

private:
    People absentees() const;
    void refresh();

    Document* m_document;
    QLabel* m_count;
    QToolButton* m_everyone;
    std::optional<int> m_found;
};

} // namespace fairteams
