#pragma once

#include "ui/print/SheetOptions.h"
#include "ui/print/sheets/SheetPages.h"

namespace fairteams {

/// A handout laid out on at least one page, in points. Preview, printer and PDF all paint from it.
class PagedSheet
{
public:
    PagedSheet(const Handout& handout, const SheetOptions& options);

    /// Changes the head and foot of every page, which needs no new layout.
    void relabel(const QString& title, QDate date, bool pageNumbers);

    QString title() const { return m_options.title.isEmpty() ? m_defaultTitle : m_options.title; }
    QSizeF pageSize() const;
    int pageCount() const { return count(m_pages); }
    void paint(QPainter& painter, int page) const;

private:
    QRectF frame() const;
    void paintHead(QPainter& painter, const QString& caption) const;
    void paintFoot(QPainter& painter, int page) const;

    SheetOptions m_options;
    QString m_defaultTitle;
    bool m_hasLeaders;
    SheetPages m_pages;
};

} // namespace fairteams
