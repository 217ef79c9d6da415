#include "core/read/table/SkippedRows.h"

#include "core/base/Names.h"
#include "core/model/Words.h"
#include "core/read/ImportedTable.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/Resubmissions.h"
#include "core/read/table/TableHeader.h"

#include <QHash>
#include <QRegularExpression>

#include "core/read/table/RatingCells.h"
#include <algorithm>

namespace fairteams {

namespace {

bool readsLikeTitle(const QString& text)
{
    return text.endsWith(u':') || text.count(u' ') > 3 ||
           std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
}

bool hasStatusWord(const QString& header)
{
    return hasWord(Word::Status, wordKey(header)) || wordKey(header) == u"rsvp";
}

/// Few people have a preferred name, so a blank there stands for the legal one.
QString nameCell(const TableLayout& layout, const SheetRow& row, int column)
{
    const auto legal = layout.legalNames.find(column);
    return row.cell(column).isEmpty() && legal != layout.legalNames.end() ? row.cell(legal->second) : row.cell(column);
}

class RowJudge
{
public:
    RowJudge(const Worksheet& sheet, const TableLayout& layout)
        : m_sheet(sheet)
        , m_layout(layout)
        , m_header(layout.header < 0 ? SheetRow() : sheet.rows[layout.header])
        , m_textNames(profileColumns(sheet, layout.header + 1)[layout.name].texts > 0)
    {
        for (int column = 0; column < count(m_header.cells); ++column) {
            if (sheet.hides(column))
                continue;
            const Heading heading = headingOf(m_header.cells[column]);
            if (heading.topic == Topic::Status ||
                (heading.topic == Topic::Attendance && hasStatusWord(m_header.cells[column])))
                m_statusColumns.push_back(column);
        }
    }

    /// Rows are judged in order.
    RowVerdict judge(int at)
    {
        if (at <= m_layout.header)
            return {at == m_layout.header ? Skip::Header : Skip::AboveHeader};
        const SheetRow& row = m_sheet.rows[at];
        const QString name = nameInRow(m_sheet, m_layout, row);
        Skip skip = structureOf(at);
        if (skip == Skip::None)
            skip = contentOf(row, name);
        const int earlier = skip == Skip::None ? earlierRow(row, name, at) : at;
        if (const QString key = personKey(row, name); !key.isEmpty() && (skip == Skip::None || skip == Skip::Cancelled))
            m_answers[key].push_back(at);
        return earlier == at ? RowVerdict{skip} : RowVerdict{Skip::Repeat, earlier};
    }

    /// Where someone's last answer is a cancellation, their earlier rows go with it.
    void applyCancellations(std::vector<RowVerdict>& verdicts) const
    {
        for (const std::vector<int>& rows : m_answers) {
            if (verdicts[inOrderOfSending(m_sheet, rows).back()].skip != Skip::Cancelled)
                continue;
            for (const int at : rows)
                verdicts[at] = {Skip::Cancelled};
        }
    }

private:
    bool hasGapBefore(int at) const { return at > 0 && m_sheet.rows[at].number > m_sheet.rows[at - 1].number + 1; }

    bool repeatsHeader(int at) const { return at < count(m_sheet.rows) && m_sheet.rows[at].cells == m_header.cells; }

    bool startsOtherTable(int at) const
    {
        if (at >= count(m_sheet.rows) || m_layout.header < 0 || repeatsHeader(at))
            return false;
        const SheetRow& row = m_sheet.rows[at];
        const bool setOff = hasGapBefore(at) || m_sheet.rows[at - 1].filled() == 1 ||
                            row.cell(m_layout.name) == m_header.cell(m_layout.name);
        return setOff && row.filled() > 1 && isClearHeader(row);
    }

    /// A lone cell above a table without a header.
    bool isLeadingTitle(int at) const
    {
        if (m_layout.header >= 0 || m_started || at + 1 >= count(m_sheet.rows))
            return false;
        const SheetRow& next = m_sheet.rows[at + 1];
        const bool wide = m_sheet.rows.back().filled() > 1;
        const bool unlikeNext =
            readsLikeTitle(m_sheet.rows[at].firstCell()) && !readsLikeTitle(next.cell(m_layout.name));
        return hasGapBefore(at + 1) ? wide || unlikeNext : wide && unlikeNext;
    }

    bool isSectionTitle(int at) const
    {
        const bool setOff = hasGapBefore(at) || readsLikeTitle(m_sheet.rows[at].firstCell());
        return setOff && (repeatsHeader(at + 1) || startsOtherTable(at + 1));
    }

    Skip structureOf(int at)
    {
        if (!m_ended)
            m_ended = startsOtherTable(at);
        if (m_ended)
            return Skip::OtherTable;
        if (repeatsHeader(at))
            return Skip::RepeatedHeader;
        if (m_sheet.rows[at].filled() == 1 && (isLeadingTitle(at) || isSectionTitle(at)))
            return Skip::Title;
        m_started = true;
        return Skip::None;
    }

    Skip contentOf(const SheetRow& row, const QString& name) const
    {
        if (row.hidden && !m_layout.allRows)
            return Skip::Hidden;
        if (name.isEmpty())
            return isTotalLabel(row.firstCell()) ? Skip::Total : Skip::NoName;
        if (isTotalLabel(name))
            return Skip::Total;
        if (isErrorCell(name))
            return name.startsWith(uncalculatedCell) ? Skip::Uncalculated : Skip::ErrorCell;
        if (m_textNames && (name == u"0" || name == u"0 0"))
            return Skip::LinkedBlank;
        if (row.mergedUp.contains(m_layout.name) && (m_layout.lastName < 0 || row.mergedUp.contains(m_layout.lastName)))
            return Skip::MergedName;
        if (isPlaceholder(name))
            return Skip::Placeholder;
        const auto cancelled = [&](int column) { return hasWord(Word::Cancelled, wordKey(row.cell(column))); };
        if (std::ranges::any_of(m_statusColumns, cancelled))
            return Skip::Cancelled;
        if (faultOf(name))
            return Skip::LongName;
        return hasExtraCells(row) ? Skip::ExtraCells : Skip::None;
    }

    static bool isPlaceholder(const QString& name)
    {
        // Rules and fences come along when a table is copied from a chat.
        static const QRegularExpression drawn(QStringLiteral("^(```|[-–—_=:.]+$)"));
        return isWord(Word::Placeholder, wordKey(name)) || (!name.front().isLetter() && name.contains(drawn)) ||
               (name.contains(u'_') && isWord(Word::PlaceholderEnding, wordKey(name.section(u'_', -1))));
    }

    /// A comma that was not put in quotes shifts the rest of its row.
    bool hasExtraCells(const SheetRow& row) const
    {
        if (m_sheet.separator != u',' || m_header.filled() < 2 || row.fields <= m_header.fields)
            return false;
        return count(row.cells) > m_header.fields ||
               (isWholeNumberCell(row.cell(m_layout.rating)) && isWholeNumberCell(row.cell(m_layout.rating + 1)));
    }

    /// Empty without an email, as a name alone may be a namesake's.
    QString personKey(const SheetRow& row, const QString& name) const
    {
        const QString email = row.cell(m_layout.email);
        return isEmailCell(email) ? email.toCaseFolded() + u'\n' + looseKey(name) : QString();
    }

    int earlierRow(const SheetRow& row, const QString& name, int at)
    {
        const QString key = personKey(row, name);
        if (key.isEmpty())
            return at;
        int& first = m_seen[key];
        if (first == 0)
            first = at + 1;
        return first - 1;
    }

    const Worksheet& m_sheet;
    const TableLayout& m_layout;
    SheetRow m_header;
    bool m_textNames;
    std::vector<int> m_statusColumns;
    QHash<QString, int> m_seen; ///< Positions, from 1.
    QHash<QString, std::vector<int>> m_answers;
    bool m_started = false;
    bool m_ended = false;
};

} // namespace

NameParts namePartsInRow(const Worksheet& sheet, const TableLayout& layout, const SheetRow& row)
{
    if (layout.lastName < 0 || layout.lastName == layout.name)
        return {};
    QString last = nameCell(layout, row, layout.lastName);
    const QString nextHeader = layout.header < 0 ? QString() : sheet.rows[layout.header].cell(layout.lastName + 1);
    if (!layout.uses(layout.lastName + 1) && isWord(Word::SecondSurname, wordKey(nextHeader)))
        last += u' ' + row.cell(layout.lastName + 1);
    return {nameCell(layout, row, layout.name).simplified(), last.simplified()};
}

QString nameInRow(const Worksheet& sheet, const TableLayout& layout, const SheetRow& row)
{
    if (layout.lastName < 0 || layout.lastName == layout.name)
        return nameCell(layout, row, layout.name);
    const NameParts parts = namePartsInRow(sheet, layout, row);
    QString name = parts.first;
    for (const int column : {layout.lastName - 1, layout.lastName + 1, layout.name + 1}) {
        if (layout.header >= 0 && !row.cell(column).isEmpty() &&
            isWord(Word::Infix, wordKey(sheet.rows[layout.header].cell(column)))) {
            name += u' ' + row.cell(column);
            break;
        }
    }
    return (name + u' ' + parts.last).simplified();
}

std::vector<RowVerdict> judgeRows(const Worksheet& sheet, const TableLayout& layout)
{
    RowJudge judge(sheet, layout);
    std::vector<RowVerdict> verdicts(sheet.rows.size());
    for (int at = 0; at < count(verdicts); ++at)
        verdicts[at] = judge.judge(at);
    judge.applyCancellations(verdicts);
    for (const int at : layout.overruled) {
        if (at > layout.header && !nameInRow(sheet, layout, sheet.rows[at]).isEmpty())
            verdicts[at] = {verdicts[at].skip == Skip::None ? Skip::Unticked : Skip::None};
    }
    return verdicts;
}

} // namespace fairteams
