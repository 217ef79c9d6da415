#pragma once

#include "ui/output/print/PagedSheet.h"

#include <QAbstractScrollArea>

namespace fairteams {

/// Shows the pages of a sheet one below the other, and paints only those in view.
class SheetPreview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit SheetPreview(QWidget* parent = nullptr);

    /// Another kind of sheet shows from its first page.
    void setSheet(PagedSheet sheet);
    void relabel(const QString& title, QDate date, bool pageNumbers);
    const PagedSheet& sheet() const { return m_sheet; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize shownPageSize() const;
    int pageStep() const;
    void updateScrollBar();
    void paintPage(QPainter& painter, int page) const;

    PagedSheet m_sheet;
};

} // namespace fairteams
