#pragma once

#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

#include <QMenu>

namespace fairteams {

/// What can be done with one person or several, the same on a card, in the list and in the table. It deletes itself
/// when it closes.
class PersonMenu : public QMenu
{
    Q_OBJECT

public:
    /// With a `round`, it also offers moves in that round.
    PersonMenu(Document* document, People people, const Surroundings& surroundings, std::optional<int> round,
               QWidget* parent);

signals:
    void moved();

private:
    void addMoves(int round);
    void addSwaps(int round);
    void addLocks(std::optional<int> round);
    void addRoles(const Surroundings& surroundings);
    void addAttendance(QDate today);

    Document* m_document;
    People m_people;
};

} // namespace fairteams
