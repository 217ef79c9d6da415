#pragma once

#include "ui/common/Banner.h"
#include "ui/document/DrawControl.h"

namespace fairteams {

/// Shows the progress of a long draw with a Stop button, or why there was no draw. Hidden otherwise.
class DrawStatus : public QWidget
{
    Q_OBJECT

public:
    DrawStatus(Document* document, DrawControl* draws, QWidget* parent = nullptr);

private:
    void refresh();

    Document* m_document;
    DrawControl* m_draws;
    Banner* m_banner;
    QWidget* m_progress;
};

} // namespace fairteams
