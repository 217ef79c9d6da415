#pragma once

#include "ui/options/OptionForm.h"

class QFormLayout;

namespace fairteams {

/// The choices that most draws do without: team names, bibs, the fine points of balance, and history.
class MoreForm : public OptionForm
{
    Q_OBJECT

public:
    /// `redraw` is the checkable action that redraws on every change.
    MoreForm(Document* document, QAction* redraw, QWidget* parent = nullptr);

private:
    void addNames(QFormLayout& form);
    void addBibs(QFormLayout& form);
    void addBalance(QFormLayout& form);
    void addTicks(QFormLayout& form, QAction* redraw);
    void changeStyle(const std::function<void(TeamStyle&)>& edit);
};

} // namespace fairteams
