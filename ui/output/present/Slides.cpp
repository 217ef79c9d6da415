#include "ui/output/present/Slides.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "ui/output/paint/Logo.h"
#include "ui/widgets/BibColours.h"

#include <QPainter>

namespace fairteams {

namespace {

constexpr int peopleOnOneScreen = 60;
constexpr double circuitClockShare = 0.32;

// In units, which are hundredths of the screen's height.
constexpr double slideMargin = 2.4;
constexpr double slideHeadHeight = 7;
constexpr double slideNoticeHeight = 4.6;
constexpr double slideFootHeight = 6;
constexpr double slideReadableName = 2.6;
constexpr double slideLargestName = 10;

bool hasRound(const Handout& handout, int round)
{
    return round >= 0 && round < count(handout.rounds);
}

QString spokenLabel(const TeamLabel& label)
{
    return label.bibWord.isEmpty() ? label.name : QStringLiteral("%1 (%2)").arg(label.name, label.bibWord);
}

QString spokenCard(const PaintedCard& card, const std::set<PersonId>& concealed)
{
    QStringList names;
    for (const NameRow& row : card.rows) {
        if (!concealed.contains(row.id))
            names += row.leader ? Tr::tr("%1 (leader)").arg(row.name) : row.name;
    }
    return QStringLiteral("%1: %2").arg(spokenLabel(card.label), names.join(QStringLiteral(", ")));
}

} // namespace

Slides::Slides(const Handout& handout, int round, const QSizeF& screen)
    : m_screen(screen)
    , m_title(titleOf(handout))
    , m_caption(hasRound(handout, round) ? roundCaption(handout, round) : QString())
    , m_logo(QImage::fromData(handout.logo, "PNG"))
{
}

Slides::Slides(const Handout& handout, int round, SlideView view, const QSizeF& screen)
    : Slides(handout, round, screen)
{
    if (!hasRound(handout, round))
        return;
    m_notice = unplacedNotice({&handout.rounds[round], 1});
    if (view == SlideView::Timer) {
        m_content = Question{handout.rounds[round].question};
        return;
    }
    const NameSizes sizes{slideReadableName * unit(), slideLargestName * unit(), peopleOnOneScreen};
    TextWidths widths;
    if (view == SlideView::Fixtures && !handout.games.empty()) {
        showGames(handout.games.front());
        return;
    }
    if (view != SlideView::FindYourName) {
        m_content = CardGrid(cardsOf(handout.rounds[round], widths), body(slideFootHeight), sizes);
        return;
    }
    m_title = Tr::tr("Find your name");
    const Handout thisRound{handout.title, handout.audience, {handout.rounds[round]}, {}, {}};
    m_content = AToZList(thisRound, routesOf(thisRound, Listed::EveryoneHere), 1, body(slideFootHeight),
                         {sizes.readable, sizes.largest * 0.7, peopleOnOneScreen}, widths);
}

void Slides::showGames(const HandoutGames& games)
{
    m_caption = dotted({games.activity, games.nowText()});
    const QRectF all = body(slideFootHeight);
    if (!games.isCircuit()) {
        m_content = GamesBoard(games, all);
        return;
    }
    const FixtureSlot& turn = games.current();
    m_content = CircuitBoard{turn.stations, all.adjusted(0, 0, -circuitClockShare * all.width(), 0)};
}

Slides Slides::allOnOnePage(const Handout& handout, int round, const QSizeF& screen)
{
    Slides slides(handout, round, screen);
    if (hasRound(handout, round)) {
        const NameSizes sizes{slideReadableName * slides.unit(), slideLargestName * slides.unit(), limits::maxPeople};
        TextWidths widths;
        slides.m_content = CardGrid(cardsOf(handout.rounds[round], widths), slides.body(slideMargin), sizes);
    }
    return slides;
}

int Slides::pageCount() const
{
    if (const auto* grid = std::get_if<CardGrid>(&m_content))
        return grid->pageCount();
    const auto* index = std::get_if<AToZList>(&m_content);
    return index != nullptr ? index->pageCount() : 1;
}

double Slides::nameSize() const
{
    const auto* grid = std::get_if<CardGrid>(&m_content);
    return grid != nullptr ? grid->nameSize() : 0;
}

std::vector<People> Slides::teamsOn(int page) const
{
    const auto* grid = std::get_if<CardGrid>(&m_content);
    if (grid == nullptr)
        return {};
    std::vector<People> teams;
    for (const PaintedCard& card : grid->cardsOn(page)) {
        if (teams.empty() || !card.label.bench)
            teams.emplace_back();
        std::ranges::transform(card.rows, std::back_inserter(teams.back()), &NameRow::id);
    }
    return teams;
}

std::vector<ScoreButton> Slides::scoreButtons() const
{
    const auto* board = std::get_if<GamesBoard>(&m_content);
    return board != nullptr ? board->scoreButtons() : std::vector<ScoreButton>();
}

bool Slides::hasLargeClock() const
{
    return std::holds_alternative<Question>(m_content) || std::holds_alternative<CircuitBoard>(m_content);
}

QString Slides::spokenText(int page, const std::set<PersonId>& concealed) const
{
    QStringList lines;
    if (const auto* grid = std::get_if<CardGrid>(&m_content)) {
        for (const PaintedCard& card : grid->cardsOn(page))
            lines += spokenCard(card, concealed);
    } else if (const auto* index = std::get_if<AToZList>(&m_content)) {
        for (const AToZList::Entry& entry : index->entriesOn(page))
            lines += QStringLiteral("%1: %2").arg(entry.person.name, spokenLabel(index->teamOf(entry, 0)));
    } else if (const auto* board = std::get_if<GamesBoard>(&m_content)) {
        lines += board->spokenText();
    } else if (const auto* circuit = std::get_if<CircuitBoard>(&m_content)) {
        lines += circuit->spokenText();
    } else if (const auto* question = std::get_if<Question>(&m_content)) {
        lines += question->text;
    } else {
        lines += Tr::tr("There are no teams yet.");
    }
    if (!m_notice.isEmpty())
        lines += m_notice;
    return lines.join(u'\n');
}

QRectF Slides::clockBox() const
{
    if (const auto* question = std::get_if<Question>(&m_content)) {
        const QRectF all = body(slideFootHeight + 3);
        return all.adjusted(0, question->text.isEmpty() ? 0 : 0.42 * all.height(), 0, 0);
    }
    if (const auto* circuit = std::get_if<CircuitBoard>(&m_content))
        return {circuit->box.topRight() + QPointF(2 * unit(), 0),
                QPointF(head().right(), circuit->box.center().y() + 10 * unit())};
    const double logo = m_logo.isNull() ? 0 : logoWidth(m_logo, logoBox().size()) + 3 * unit();
    return head().adjusted(head().width() - 30 * unit() - logo, 0, -logo, 0);
}

void Slides::paint(QPainter& painter, int page, const Ink& ink, const std::set<PersonId>& concealed,
                   bool roomForClock) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({}, m_screen), ink.page);
    paintHead(painter, ink, roomForClock);
    if (const auto* grid = std::get_if<CardGrid>(&m_content))
        grid->paint(painter, page, ink, concealed);
    else if (const auto* index = std::get_if<AToZList>(&m_content))
        index->paint(painter, page, ink);
    else if (const auto* board = std::get_if<GamesBoard>(&m_content))
        board->paint(painter, ink);
    else if (const auto* circuit = std::get_if<CircuitBoard>(&m_content))
        circuit->paint(painter, ink);
    else if (const auto* question = std::get_if<Question>(&m_content))
        paintText(painter, {body(0).topLeft(), clockBox().topRight()}, question->text,
                  {8.5 * unit(), ink.text, true, Qt::AlignHCenter});
    else
        paintText(painter, body(slideFootHeight), spokenText(0, {}), {6 * unit(), ink.muted, false, Qt::AlignHCenter});
    if (pageCount() > 1)
        paintFoot(painter, page, ink);
}

double Slides::unit() const
{
    // An upright screen counts as the widest 4:3 one inside it.
    return std::min(m_screen.height(), m_screen.width() * 3 / 4) / 100;
}

QRectF Slides::head() const
{
    const double margin = slideMargin * unit();
    return {margin, margin / 2, m_screen.width() - 2 * margin, slideHeadHeight * unit()};
}

QRectF Slides::logoBox() const
{
    return head().adjusted(head().width() - 22 * unit(), 0.3 * unit(), 0, -0.3 * unit());
}

QRectF Slides::noticeBox() const
{
    return {head().left(), head().bottom() + unit() / 2, head().width(), slideNoticeHeight * unit()};
}

QRectF Slides::body(double footHeight) const
{
    return {QPointF(head().left(), (m_notice.isEmpty() ? head() : noticeBox()).bottom() + unit()),
            QPointF(head().right(), m_screen.height() - footHeight * unit())};
}

void Slides::paintHead(QPainter& painter, const Ink& ink, bool roomForClock) const
{
    const double size = 4.8 * unit();
    QRectF room = head().adjusted(0, 0, -paintLogo(painter, logoBox(), m_logo, ink) - 2 * unit(), 0);
    if (roomForClock && !hasLargeClock())
        room.setRight(clockBox().left() - 2 * unit());
    const double caption = m_caption.isEmpty() ? 0 : std::min((textWidth(m_caption) + 0.7) * size, room.width() / 2);
    const double title = paintText(painter, room.adjusted(0, 0, -caption, 0), m_title, {size, ink.text, true});
    paintText(painter, room.adjusted(title + 0.7 * size, 0, 0, 0), m_caption, {size, ink.muted});
    if (const BibColours warning = coloursOf(Bib::Yellow); !m_notice.isEmpty()) {
        paintRoundBox(painter, noticeBox(), unit(), warning.fill);
        paintText(painter, noticeBox().adjusted(2 * unit(), 0, -2 * unit(), 0), m_notice,
                  {3 * unit(), warning.text, true});
    }
}

void Slides::paintFoot(QPainter& painter, int page, const Ink& ink) const
{
    const QRectF foot(body(slideFootHeight).bottomLeft(), QPointF(head().right(), m_screen.height()));
    const QString number = Tr::tr("Page %1 of %2").arg(QLocale().toString(page + 1), QLocale().toString(pageCount()));
    paintText(painter, foot, number, {2.6 * unit(), ink.muted, false, Qt::AlignRight});
}

} // namespace fairteams
