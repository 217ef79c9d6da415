#include "core/export/Text.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/export/Csv.h"
#include "core/export/GameExports.h"

#include <QRegularExpression>
#include <span>

namespace fairteams {

namespace {

/// A line that stands out, with the list below it.
struct Paragraph {
    QString heading;
    QString figures = {};
    QStringList items = {};
    bool isCard = false; ///< A team or the bench, which in a table is a column.
};

QStringList memberLines(const std::vector<HandoutEntry>& members)
{
    QStringList lines;
    for (const HandoutEntry& member : members) {
        const QString words =
            dotted({member.leader && !member.hasLeaderWord ? Tr::tr("leader") : QString(), member.details});
        const QString name = words.isEmpty() ? member.name : QStringLiteral("%1 (%2)").arg(member.name, words);
        lines += member.rating ? QStringLiteral("%1: %2").arg(name, member.mark) : name;
    }
    return lines;
}

QString figuresText(const HandoutTeam& team)
{
    if (!team.total || !team.average)
        return {};
    return u' ' + Tr::tr("(total %1, average %2)").arg(toDisplayText(*team.total), toDisplayText(*team.average, 2));
}

/// "Sharks (Red, Hall)".
QString chatHeading(const HandoutTeam& team)
{
    QStringList words{bibLabel(team.bib, team.name), team.room};
    words.removeAll(QString());
    return words.isEmpty() ? team.name : QStringLiteral("%1 (%2)").arg(team.name, words.join(u", "));
}

void addRoundParagraphs(std::vector<Paragraph>& paragraphs, const HandoutRound& round)
{
    for (const HandoutTeam& team : round.teams)
        paragraphs.push_back({chatHeading(team), figuresText(team), memberLines(team.members), true});
    if (!round.bench.empty())
        paragraphs.push_back({Tr::tr("Bench"), {}, memberLines(round.bench), true});
    if (!round.unplaced.empty())
        paragraphs.push_back({Tr::tr("Not in a team yet"), {}, memberLines(round.unplaced), true});
    if (!round.notPlaying.empty())
        paragraphs.push_back({Tr::tr("Not playing"), {}, memberLines(round.notPlaying), true});
    if (!round.balance.isEmpty())
        paragraphs.push_back({round.balance});
}

void addGameParagraphs(std::vector<Paragraph>& paragraphs, const HandoutGames& games)
{
    if (!games.timetable.empty())
        paragraphs.push_back({Tr::tr("Games"), {}, fixtureLines(games)});
    if (!games.lengthText().isEmpty())
        paragraphs.push_back({games.lengthText()});
    if (const QStringList lines = standingLines(games); !lines.isEmpty()) {
        paragraphs.push_back({Tr::tr("Table", "of results"), {}, lines});
        paragraphs.push_back({rankingRule(games.options.points)});
    }
}

std::vector<Paragraph> paragraphsOf(const Handout& handout)
{
    std::vector<Paragraph> paragraphs;
    if (!handout.title.isEmpty())
        paragraphs.push_back({handout.title});
    const auto addBreaks = [&](int roundsBefore) {
        for (const HandoutBreak& pause : handout.breaks) {
            if (pause.roundsBefore == roundsBefore)
                paragraphs.push_back({dotted({withTime(pause.time, pause.name), pause.room})});
        }
    };
    for (int round = 0; round < count(handout.rounds); ++round) {
        addBreaks(round);
        if (handout.rounds.size() > 1 || handout.isAgenda())
            paragraphs.push_back({handout.roundName(round)});
        addRoundParagraphs(paragraphs, handout.rounds[round]);
    }
    addBreaks(count(handout.rounds));
    for (const HandoutGames& games : handout.games) {
        if (!games.activity.isEmpty())
            paragraphs.push_back({games.activity});
        addGameParagraphs(paragraphs, games);
    }
    if (!handout.rules.isEmpty())
        paragraphs.push_back({Tr::tr("Rules"), {}, handout.rules});
    if (!handout.absentees.isEmpty())
        paragraphs.push_back({Tr::tr("Absent"), {}, handout.absentees});
    return paragraphs;
}

/// A spreadsheet takes what is pasted as typed, so what could be a formula gets a word joiner in front.
QString htmlText(const QString& text)
{
    return (needsFormulaGuard(text) ? QChar(0x2060) + text : text).toHtmlEscaped();
}

/// Marked as text for Excel and LibreOffice, so that "1/2" becomes no date.
QString htmlCell(const char* tag, const QString& text)
{
    return QStringLiteral("<%1 align=\"left\" style=\"mso-number-format:'\\@'\" sdnum=\"1033;0;@\">%2</%1>")
        .arg(QLatin1String(tag), htmlText(text));
}

QString htmlTable(std::span<const Paragraph> cards)
{
    QString head;
    QString foot;
    qsizetype longest = 0;
    for (const Paragraph& card : cards) {
        head += htmlCell("th", card.heading);
        foot += htmlCell("td", card.figures.trimmed());
        longest = std::max(longest, card.items.size());
    }
    QStringList rows{head};
    for (int row = 0; row < longest; ++row) {
        QString cells;
        for (const Paragraph& card : cards)
            cells += htmlCell("td", card.items.value(row));
        rows += cells;
    }
    if (!std::ranges::all_of(cards, &QString::isEmpty, &Paragraph::figures))
        rows += foot;
    return QStringLiteral("<table border=\"1\" cellspacing=\"0\" cellpadding=\"4\">\n<tr>%1</tr>\n</table>\n")
        .arg(rows.join(QStringLiteral("</tr>\n<tr>")));
}

/// More columns than this would not fit a page, so further teams go into another table.
QString htmlTables(std::span<const Paragraph> cards)
{
    constexpr int mostColumns = 7;
    const int tables = (count(cards) + mostColumns - 1) / mostColumns;
    const int columns = (count(cards) + tables - 1) / tables;
    QStringList parts;
    for (int first = 0; first < count(cards); first += columns)
        parts += htmlTable(cards.subspan(first, std::min(columns, count(cards) - first)));
    return parts.join(QStringLiteral("<br>\n"));
}

QString htmlParagraph(const Paragraph& paragraph)
{
    QString items;
    for (const QString& item : paragraph.items)
        items += QStringLiteral("<li>%1</li>").arg(htmlText(item));
    const QString heading = QStringLiteral("<p><b>%1</b></p>\n").arg(htmlText(paragraph.heading));
    return items.isEmpty() ? heading : heading + QStringLiteral("<ul>%1</ul>\n").arg(items);
}

/// A zero-width space after the @ keeps the look and calls nobody.
QString withoutMentions(QString text)
{
    static const QRegularExpression mention(QStringLiteral("@(?=everyone|here|channel)"),
                                            QRegularExpression::CaseInsensitiveOption);
    return text.replace(mention, QStringLiteral("@\u200B"));
}

} // namespace

QString chatText(const Handout& handout)
{
    QStringList parts;
    for (const Paragraph& paragraph : paragraphsOf(handout)) {
        QString part = paragraph.heading + paragraph.figures + u'\n';
        for (const QString& item : paragraph.items)
            part += QStringLiteral("- ") + item + u'\n';
        parts += part;
    }
    return withoutMentions(parts.join(u'\n'));
}

QString commandLineText(Handout handout)
{
    const bool hasMatches = handout.firstGames().options.format == GameFormat::Matches;
    for (HandoutRound& round : handout.rounds) {
        // Scripts read these headings.
        for (HandoutTeam& team : round.teams)
            team.bib.reset();
        if (round.spread && !hasMatches) {
            round.balance = QStringLiteral("Spread %1%2.")
                                .arg(toDisplayText(*round.spread), round.provenBest ? ", the best possible" : "");
        }
    }
    return chatText(handout);
}

QString chatHtml(const Handout& handout)
{
    QString html = QStringLiteral("<meta charset=\"utf-8\">\n");
    const std::vector<Paragraph> paragraphs = paragraphsOf(handout);
    for (auto next = paragraphs.begin(); next != paragraphs.end();) {
        const auto afterCards = std::ranges::find(next, paragraphs.end(), false, &Paragraph::isCard);
        if (afterCards == next) {
            html += htmlParagraph(*next);
            ++next;
        } else {
            html += htmlTables({next, afterCards});
            next = afterCards;
        }
    }
    return withoutMentions(html);
}

} // namespace fairteams
