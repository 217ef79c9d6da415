#pragma once

#include "ui/teams/settings/OptionForm.h"

class QBoxLayout;

namespace fairteams {

/// The sizes that the settings give, and beside them the few questions that those sizes or several rounds raise. It
/// keeps its height, so that what comes and goes in it moves nothing else.
class SizeLine : public OptionForm
{
    Q_OBJECT

public:
    explicit SizeLine(Document* document, QWidget* parent = nullptr);

private:
    void addLeftovers(QBoxLayout& row);
    void addBalanceQuestion(QBoxLayout& row);
    void addRoundTicks(QBoxLayout& row);
};

} // namespace fairteams
