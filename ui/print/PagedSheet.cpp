#include "ui/print/PagedSheet.h"

#include "core/model/Names.h"
#include "core/model/Tr.h"
#include "ui/paint/NameRow.h"

#include <QPainter>

#include <algorithm>

namespace fairteams {

namespace {

// In points. The margin is wider than the edge that printers cannot reach.
constexpr double sheetMargin = 38;
constexpr double sheetHeadHeight = 56;
constexpr double signHeadHeight = 26;
constexpr double sheetFootHeight = 22;

bool showsLeaders(const Handout& handout)
{
    return std::ranges::any_of(handout.rounds, [](const HandoutRound& round) {
        return std::ranges::any_of(round.teams, [](const HandoutTeam& team) {
            return std::ranges::any_of(team.members, &HandoutMember::leader);
        });
    });
}

SheetPages pagesOfKind(SheetKind kind, const Handout& handout, const QRectF& body)
{
    switch (kind) {
    case SheetKind::Teams:
        return teamPages(handout, body);
    case SheetKind::Teacher:
        return teacherPages(handout, body);
    case SheetKind::Signs:
        return signPages(handout, body);
    case SheetKind::Names:
        return namePages(handout, body);
    case SheetKind::Slips:
        return slipPages(handout, body);
    case SheetKind::Games:
        return gamePages(handout, body);
    }
    return {};
}

} // namespace

PagedSheet::PagedSheet(const Handout& handout, const SheetOptions& options)
    : m_options(options)
    , m_defaultTitle(titleOf(handout))
    , m_hasLeaders(options.kind != SheetKind::Games && showsLeaders(handout))
{
    const double head = options.kind == SheetKind::Signs ? signHeadHeight : sheetHeadHeight;
    if (!handout.rounds.empty())
        m_pages = pagesOfKind(options.kind, handout, frame().adjusted(0, head, 0, -sheetFootHeight));
    if (m_pages.empty())
        m_pages.push_back({Tr::tr("There are no teams yet."), [](QPainter&) {}});
}

void PagedSheet::relabel(const QString& title, QDate date, bool pageNumbers)
{
    m_options.title = title;
    m_options.date = date;
    m_options.pageNumbers = pageNumbers;
}

QSizeF PagedSheet::pageSize() const
{
    const QSizeF upright = m_options.paper.sizePoints();
    return m_options.orientation == QPageLayout::Portrait ? upright : upright.transposed();
}

void PagedSheet::paint(QPainter& painter, int page) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintHead(painter, m_pages[page].caption);
    m_pages[page].paint(painter);
    paintFoot(painter, page);
    painter.restore();
}

QRectF PagedSheet::frame() const
{
    return QRectF({}, pageSize()).adjusted(sheetMargin, sheetMargin - 4, -sheetMargin, -sheetMargin + 8);
}

void PagedSheet::paintHead(QPainter& painter, const QString& caption) const
{
    const Ink ink = paperInk();
    const QString date = QLocale().toString(m_options.date, QLocale::LongFormat);
    // On a sign the team's name is the headline.
    const bool sign = m_options.kind == SheetKind::Signs;
    const QRectF first(frame().topLeft(), QSizeF(frame().width(), sign ? 18 : 29));
    const QRectF last = sign ? first : QRectF(first.bottomLeft(), QSizeF(first.width(), 16));
    const QRectF besideDate = last.adjusted(0, 0, -(textWidth(date) + 1.5) * 10, 0);
    if (sign) {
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
    if (m_hasLeaders) {
        paintLeaderStar(painter, {foot.left(), foot.center().y()}, 10, ink);
        paintText(painter, foot.adjusted(11, 0, 0, 0), Tr::tr("Leader"), {8.5, ink.muted});
    }
    if (m_options.pageNumbers) {
        const QString number =
            Tr::tr("Page %1 of %2").arg(QLocale().toString(page + 1), QLocale().toString(pageCount()));
        paintText(painter, foot, number, {8.5, ink.muted, false, Qt::AlignRight});
    }
}

} // namespace fairteams
