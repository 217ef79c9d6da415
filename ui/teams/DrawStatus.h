#pragma once

#include "ui/document/DrawControl.h"
#include "ui/widgets/Banner.h"

namespace fairteams {

/// Shows the progress of a long search with a Stop button, or why there was no draw.
class DrawStatus : public Banner
{
    Q_OBJECT

public:
    DrawStatus(Document* document, DrawControl* draws, QWidget* parent = nullptr);

private:
    void showProgress(int percent);
    void showProblem();

    Document* m_document;
    DrawControl* m_draws;
    bool m_showsProgress = false;
};

} // namespace fairteams
