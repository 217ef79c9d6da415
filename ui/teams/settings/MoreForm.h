#pragma once

#include "ui/teams/settings/OptionForm.h"

class QFormLayout;

namespace fairteams {

/// The choices that most draws do without: team names, bibs, the fine points of balance, and history.
class MoreForm : public OptionForm
{
    Q_OBJECT

public:
    /// The actions stand at its foot.
    MoreForm(Document* document, const QList<QAction*>& actions, QWidget* parent = nullptr);

private:
    void addNames(QFormLayout& form);
    void addBibs(QFormLayout& form);
    void addRooms(QFormLayout& form);
    void addLeaders(QFormLayout& form);
    void addBalance(QFormLayout& form);
    void addTicks(QFormLayout& form, const QList<QAction*>& actions);
    void changeStyle(const Edit& edit);
};

} // namespace fairteams
