#include "core/read/table/SkippedRows.h"

#include "core/model/Roster.h"
#include "core/model/Tr.h"
#include "core/read/Words.h"
#include "core/read/table/ColumnProfile.h"
#include "core/read/table/TableHeader.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

namespace {

bool readsLikeTitle(const QString& text)
{
    return text.endsWith(u':') || text.count(u' ') > 3 ||
           std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
}

class RowJudge
{
public:
    RowJudge(const Worksheet& sheet, const TableLayout& layout)
        : m_sheet(sheet)
        , m_layout(layout)
        , m_header(layout.header < 0 ? SheetRow() : sheet.rows[layout.header])
    {
        for (int column = 0; column < count(m_header.cells); ++column) {
            if (headingOf(m_header.cells[column]).topic == Topic::Status)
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
        skip = skip == Skip::None ? contentOf(row, name) : skip;
        if (m_layout.overruled.contains(at) && !name.isEmpty())
            return {skip == Skip::None && earlierRow(row, name, at) == at ? Skip::Unticked : Skip::None};
        const int earlier = skip == Skip::None ? earlierRow(row, name, at) : at;
        return earlier == at ? RowVerdict{skip} : RowVerdict{Skip::Repeat, earlier};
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
        m_ended = m_ended || startsOtherTable(at);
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
        if (name.isEmpty())
            return isTotalLabel(row.firstCell()) ? Skip::Total : Skip::NoName;
        if (isTotalLabel(name))
            return Skip::Total;
        if (isPlaceholder(name))
            return Skip::Placeholder;
        const auto cancelled = [&](int column) { return hasWord(Word::Cancelled, wordKey(row.cell(column))); };
        if (std::ranges::any_of(m_statusColumns, cancelled))
            return Skip::Cancelled;
        if (faultOf({.name = name}))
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
        const auto isWhole = [&](int column) { return row.cell(column).toUInt() > 0 || row.cell(column) == u"0"; };
        return count(row.cells) > m_header.fields || (isWhole(m_layout.rating) && isWhole(m_layout.rating + 1));
    }

    int earlierRow(const SheetRow& row, const QString& name, int at)
    {
        const QString email = row.cell(m_layout.email);
        if (!isEmailCell(email))
            return at;
        int& first = m_seen[(email + u'\n' + name).toCaseFolded()];
        first = first == 0 ? at + 1 : first;
        return first - 1;
    }

    const Worksheet& m_sheet;
    const TableLayout& m_layout;
    SheetRow m_header;
    std::vector<int> m_statusColumns;
    QHash<QString, int> m_seen; ///< Positions, from 1.
    bool m_started = false;
    bool m_ended = false;
};

QString runNote(Skip skip, int first, int last)
{
    return (skip == Skip::AboveHeader ? Tr::tr("Rows %1 to %2 are skipped. They stand above the header.")
                                      : Tr::tr("Rows %1 to %2 are skipped. They belong to another table."))
        .arg(first)
        .arg(last);
}

} // namespace

QString nameInRow(const Worksheet& sheet, const TableLayout& layout, const SheetRow& row)
{
    if (layout.lastName < 0 || layout.lastName == layout.name)
        return row.cell(layout.name);
    QString name = row.cell(layout.name) + u' ' + row.cell(layout.lastName);
    const QString nextHeader = layout.header < 0 ? QString() : sheet.rows[layout.header].cell(layout.lastName + 1);
    if (!layout.uses(layout.lastName + 1) && isWord(Word::SecondSurname, wordKey(nextHeader)))
        name += u' ' + row.cell(layout.lastName + 1);
    return name.simplified();
}

std::vector<RowVerdict> judgeRows(const Worksheet& sheet, const TableLayout& layout)
{
    RowJudge judge(sheet, layout);
    std::vector<RowVerdict> verdicts(sheet.rows.size());
    for (int at = 0; at < count(verdicts); ++at)
        verdicts[at] = judge.judge(at);
    return verdicts;
}

QString skipReason(const Worksheet& sheet, RowVerdict verdict)
{
    switch (verdict.skip) {
    case Skip::None:
        return {};
    case Skip::AboveHeader:
        return Tr::tr("It stands above the header.");
    case Skip::Header:
        return Tr::tr("It is the header.");
    case Skip::Title:
        return Tr::tr("It looks like a title.");
    case Skip::RepeatedHeader:
        return Tr::tr("It repeats the header.");
    case Skip::OtherTable:
        return Tr::tr("It belongs to another table.");
    case Skip::NoName:
        return Tr::tr("It has no name.");
    case Skip::Total:
        return Tr::tr("It looks like a total.");
    case Skip::Placeholder:
        return Tr::tr("It is a placeholder.");
    case Skip::Cancelled:
        return Tr::tr("The sign-up was cancelled.");
    case Skip::Repeat:
        return Tr::tr("Row %1 has the same name and email.").arg(sheet.rows[verdict.sameAs].number);
    case Skip::Unticked:
        return Tr::tr("You left it out.");
    case Skip::LongName:
        return Tr::tr("This name is longer than the limit of 200 characters. Shorten it.");
    case Skip::ExtraCells:
        return Tr::tr("This row has more cells than the header. Put a name or number that holds a comma in quotes.");
    }
    return {};
}

QStringList skipNotes(const Worksheet& sheet, const TableLayout& layout, const std::vector<RowVerdict>& verdicts)
{
    constexpr int shownName = 60;
    QStringList notes;
    for (int at = 0; at < count(verdicts); ++at) {
        const Skip skip = verdicts[at].skip;
        if (skip == Skip::None || skip == Skip::Header || skip == Skip::Unticked)
            continue;
        const SheetRow& row = sheet.rows[at];
        const bool around = skip == Skip::AboveHeader || skip == Skip::OtherTable;
        while (around && at + 1 < count(verdicts) && verdicts[at + 1].skip == skip)
            ++at;
        const QString number = QString::number(row.number);
        const QString name = nameInRow(sheet, layout, row).left(shownName);
        const QString reason = skipReason(sheet, verdicts[at]);
        notes += &row != &sheet.rows[at] ? runNote(skip, row.number, sheet.rows[at].number)
                 : name.isEmpty()        ? Tr::tr("Row %1 is skipped. %2").arg(number, reason)
                                         : Tr::tr("Row %1, “%2”, is skipped. %3").arg(number, name, reason);
    }
    return notes;
}

} // namespace fairteams
