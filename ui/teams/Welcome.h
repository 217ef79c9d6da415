#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace fairteams {

/// Stands where the cards will be, and says what to do next.
class Welcome : public QWidget
{
    Q_OBJECT

public:
    explicit Welcome(QWidget* parent = nullptr);

    void setPeople(int people);

signals:
    void pasteRequested();
    void exampleRequested();
    void openRequested();
    void emptyTeamsRequested();

private:
    QLabel* m_title;
    QLabel* m_hint;
    QWidget* m_buttons;
    QPushButton* m_emptyTeams;
};

} // namespace fairteams
