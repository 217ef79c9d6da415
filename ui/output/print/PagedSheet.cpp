#include "ui/output/print/PagedSheet.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/output/paint/Logo.h"
#include "ui/output/paint/NameRow.h"

#include <QPainter>

#include <algorithm>

namespace fairteams {

namespace {

// In points. The margin is wider than the edge that printers cannot reach.
constexpr double sheetMargin = 38;
constexpr double sheetHeadHeight = 56;
constexpr double slimHeadHeight = 26;
constexpr double logoRoom = 130;
constexpr double sheetFootHeight = 22;

/// What the star on this kind of sheet stands for. Empty if it shows none.
QString starLegend(const Handout& handout, SheetKind kind)
{
    if (kind == SheetKind::Fixtures || kind == SheetKind::Slips || kind == SheetKind::RunSheet ||
        (kind == SheetKind::Names && handout.isAgenda()))
        return {};
    const auto hasLeader = [](const HandoutTeam& team) {
        return std::ranges::any_of(team.members, &HandoutEntry::leader);
    };
    QStringList words;
    for (const HandoutRound& round : handout.rounds) {
        if (std::ranges::any_of(round.teams, hasLeader))
            words += round.leaderWord;
    }
    words.removeDuplicates();
    return words.join(u", ");
}

} // namespace

PagedSheet::PagedSheet(const SheetContent& content, const SheetOptions& options)
    : m_options(options)
    , m_defaultTitle(titleOf(content.handout))
    , m_logo(QImage::fromData(content.handout.logo, "PNG"))
    , m_starLegend(starLegend(content.handout, options.kind))
    , m_head(typeOf(options.kind).head)
{
    const QRectF body = frame().adjusted(0, headHeight(), 0, -sheetFootHeight);
    if (!content.handout.rounds.empty())
        m_pages = typeOf(kind()).layOut({content.handout, content.forSubstitute, m_options, body, pageSize()});
    if (m_pages.empty()) {
        m_head = SheetHead::Full;
        m_pages.push_back({Tr::tr("There are no teams yet."), [](QPainter&, const Letterhead&) {}});
    }
}

void PagedSheet::relabel(const QString& title, QDate date, bool pageNumbers)
{
    m_options.title = title;
    m_options.date = date;
    m_options.pageNumbers = pageNumbers;
}

QSizeF PagedSheet::pageSize() const
{
    return m_options.layout().fullRectPoints().size();
}

void PagedSheet::paint(QPainter& painter, int page) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_head != SheetHead::None)
        paintHead(painter, m_pages[page].caption);
    painter.save();
    m_pages[page].paint(painter, {title(), m_logo});
    painter.restore();
    if (m_head != SheetHead::None)
        paintFoot(painter, page);
    painter.restore();
}

void PagedSheet::paintGuides(QPainter& painter) const
{
    const QColor colour = paperInk().line;
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind() == SheetKind::Badges) {
        for (int label = 0; label < m_options.labels.labelCount(); ++label)
            paintRoundBox(painter, m_options.labels.label(label), 7, {}, colour, 0.8);
    } else if (kind() == SheetKind::Tents) {
        const double fold = pageSize().height() / 2;
        paintHairline(painter, {0, fold}, {pageSize().width(), fold}, colour, 0.8);
    }
}

QRectF PagedSheet::frame() const
{
    return QRectF({}, pageSize()).adjusted(sheetMargin, sheetMargin - 4, -sheetMargin, -sheetMargin + 8);
}

double PagedSheet::headHeight() const
{
    if (m_head == SheetHead::Full)
        return sheetHeadHeight;
    return kind() == SheetKind::Signs && !m_logo.isNull() ? 2 * slimHeadHeight : slimHeadHeight;
}

void PagedSheet::paintHead(QPainter& painter, const QString& caption) const
{
    const Ink ink = paperInk();
    const QString date = QLocale().toString(m_options.date, QLocale::LongFormat);
    const bool slim = m_head == SheetHead::Slim;
    QRectF first(frame().topLeft(), QSizeF(frame().width(), slim ? 18 : 29));
    if (!m_logo.isNull() && headHeight() > slimHeadHeight) {
        const QRectF room(first.right() - logoRoom, first.top(), logoRoom, headHeight() - 12);
        first.setRight(first.right() - paintLogo(painter, room, m_logo, ink) - 16);
    }
    const QRectF last = slim ? first : QRectF(first.bottomLeft(), QSizeF(first.width(), 16));
    const QRectF besideDate = last.adjusted(0, 0, -(textWidth(date) + 1.5) * 10, 0);
    if (slim) {
        paintText(painter, besideDate, dotted({title(), caption}), {12, ink.muted, true});
    } else {
        paintText(painter, first, title(), {22, ink.text, true});
        paintText(painter, besideDate, caption, {10, ink.muted});
    }
    paintText(painter, last, date, {10, ink.muted, false, Qt::AlignRight});
}

void PagedSheet::paintFoot(QPainter& painter, int page) const
{
    const Ink ink = paperInk();
    const QRectF foot = frame().adjusted(0, frame().height() - 12, 0, 0);
    if (!m_starLegend.isEmpty()) {
        paintLeaderStar(painter, {foot.left(), foot.center().y()}, 10, ink);
        paintText(painter, foot.adjusted(11, 0, 0, 0), m_starLegend, {8.5, ink.muted});
    }
    if (m_options.pageNumbers && typeOf(kind()).hasPageNumbers) {
        const QString number =
            Tr::tr("Page %1 of %2").arg(QLocale().toString(page + 1), QLocale().toString(pageCount()));
        paintText(painter, foot, number, {8.5, ink.muted, false, Qt::AlignRight});
    }
}

} // namespace fairteams
