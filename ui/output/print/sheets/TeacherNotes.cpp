#include "ui/output/print/sheets/TeacherNotes.h"

#include "core/base/Tr.h"
#include "ui/output/paint/Ink.h"
#include "ui/output/paint/TextFit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fairteams {

namespace {

// In points.
constexpr double noteSize = 10;
constexpr double noteHeadingHeight = 34;

/// The names in lines of at most this many ems, so that any number of them can run over pages.
QStringList namesInLines(const QStringList& names, double room)
{
    const bool commas = std::ranges::any_of(names, [](const QString& name) { return name.contains(u','); });
    const QString separator = commas ? QStringLiteral("; ") : QStringLiteral(", ");
    std::vector<double> widths;
    widths.reserve(names.size());
    for (const QString& name : names)
        widths.push_back(textWidth(name + separator));
    QStringList lines;
    for (const ItemRange& line : paginate(widths, room))
        lines += names.mid(line.first, line.size()).join(separator) + separator.first(line.end < names.size() ? 1 : 0);
    return lines;
}

} // namespace

TeacherNotes::TeacherNotes(const Handout& handout, double width)
    : m_width(width)
{
    add(Tr::tr("Rules"), handout.rules);
    add(Tr::tr("Absent"), namesInLines(handout.absentees, width / noteSize));
}

double TeacherNotes::height() const
{
    return std::accumulate(m_heights.begin(), m_heights.end(), 0.0);
}

void TeacherNotes::paint(QPainter& painter, const ItemRange& lines, QPointF topLeft) const
{
    const Ink ink = paperInk();
    for (int index = lines.first; index < lines.end; ++index) {
        QRectF box(topLeft, QSizeF(m_width, m_heights[index]));
        if (!m_lines[index].heading.isEmpty()) {
            const QRectF heading(box.left(), box.top() + 13, m_width, 17);
            paintText(painter, heading, m_lines[index].heading, {11, ink.text, true});
            paintHairline(painter, heading.bottomLeft(), heading.bottomRight(), ink.line, 0.5);
            box.setTop(box.top() + noteHeadingHeight);
        }
        paintText(painter, box, m_lines[index].text, {noteSize, ink.text});
        topLeft = box.bottomLeft();
    }
}

void TeacherNotes::add(const QString& heading, const QStringList& texts)
{
    for (int index = 0; index < texts.size(); ++index) {
        const double lines = std::clamp(std::ceil(textWidth(texts[index]) * noteSize / m_width), 1.0, 25.0);
        m_lines.push_back({index == 0 ? heading : QString(), texts[index]});
        m_heights.push_back((lines * 1.2 + 0.3) * noteSize + (index == 0 ? noteHeadingHeight : 0));
    }
}

} // namespace fairteams
