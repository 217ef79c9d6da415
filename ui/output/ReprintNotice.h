#pragma once

#include "core/view/paper/Reprints.h"
#include "ui/document/Document.h"
#include "ui/widgets/Banner.h"
#include <QTimer>

namespace fairteams {

/// Names those whose printed slip or badge is wrong now, for as long as it is.
class ReprintNotice : public Banner
{
    Q_OBJECT

public:
    ReprintNotice(Document* document, QWidget* parent);

signals:
    void printingWanted(const fairteams::SheetRequest& request);

private:
    void refresh();

    Document* m_document;
    QTimer m_pause; ///< Comparing a crowd's slips must not hold up each key.
    People m_listed;
};

} // namespace fairteams
