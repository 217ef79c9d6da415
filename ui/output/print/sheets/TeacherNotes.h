#pragma once

#include "core/view/Handout.h"
#include "ui/output/paint/Pagination.h"

#include <QPointF>

class QPainter;

namespace fairteams {

/// The rules and absentees of a teacher's copy, as lines under two headings.
class TeacherNotes
{
public:
    TeacherNotes(const Handout& handout, double width);

    double height() const;
    ItemRange lines() const { return {0, count(m_lines)}; }
    /// The lines of each page. A heading stays with its first line.
    std::vector<ItemRange> pages(double pageHeight) const { return paginate(m_heights, pageHeight); }
    void paint(QPainter& painter, const ItemRange& lines, QPointF topLeft) const;

private:
    struct Line {
        QString heading; ///< Above the line, if it is the first of its kind.
        QString text;
    };

    void add(const QString& heading, const QStringList& texts);

    double m_width;
    std::vector<Line> m_lines;
    std::vector<double> m_heights;
};

} // namespace fairteams
