#pragma once

#include "core/model/Roster.h"
#include <QListWidget>

namespace fairteams {

/// Everyone's name from A to Z, to click.
class NamePicker : public QListWidget
{
    Q_OBJECT

public:
    explicit NamePicker(QWidget* parent = nullptr);

    void setRoster(const Roster& roster);

signals:
    void picked(fairteams::PersonId person);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(const QListWidgetItem* item);
};

} // namespace fairteams
