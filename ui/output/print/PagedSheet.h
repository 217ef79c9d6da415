#pragma once

#include "ui/output/print/sheets/SheetTypes.h"

namespace fairteams {

/// A sheet laid out on at least one page, in points. Preview, printer and PDF all paint from it.
class PagedSheet
{
public:
    explicit PagedSheet(const SheetContent& content = {}, const SheetOptions& options = {});

    /// Changes the head and foot of every page, which needs no new layout.
    void relabel(const QString& title, QDate date, bool pageNumbers);

    SheetKind kind() const { return m_options.kind; }
    QString title() const { return m_options.title.isEmpty() ? m_defaultTitle : m_options.title; }
    QSizeF pageSize() const;
    int pageCount() const { return count(m_pages); }
    void paint(QPainter& painter, int page) const;
    /// The edges of labels, or a tent's fold, which only the preview shows.
    void paintGuides(QPainter& painter) const;

private:
    QRectF frame() const;
    double headHeight() const;
    void paintHead(QPainter& painter, const QString& caption) const;
    void paintFoot(QPainter& painter, int page) const;

    SheetOptions m_options;
    QString m_defaultTitle;
    QImage m_logo;
    QString m_starLegend;
    SheetHead m_head;
    SheetPages m_pages;
};

} // namespace fairteams
