#pragma once

#include <QAbstractButton>

namespace fairteams {

/// The dashed tile beside the cards that adds an empty one. People can be dropped on it too.
class AddTeamButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit AddTeamButton(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fairteams
