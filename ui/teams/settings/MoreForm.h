#pragma once

#include "ui/teams/settings/OptionForm.h"

class QFormLayout;

namespace fairteams {

/// The choices that most draws do without: team names, bibs and the fine points of balance.
class MoreForm : public OptionForm
{
    Q_OBJECT

public:
    explicit MoreForm(Document* document, QWidget* parent = nullptr);

private:
    void addNames(QFormLayout& form);
    void addBibs(QFormLayout& form);
    void addRooms(QFormLayout& form);
    void addLeaders(QFormLayout& form);
    void addBalance(QFormLayout& form);
    void changeStyle(const Edit& edit);
};

} // namespace fairteams
