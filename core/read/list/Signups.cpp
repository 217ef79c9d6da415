#include "core/read/list/Signups.h"

#include "core/base/Tr.h"
#include "core/read/list/ListHeadings.h"
#include "core/read/list/NameRuns.h"
#include "core/read/table/ColumnProfile.h"

#include <algorithm>

namespace fairteams {

namespace {

class SignupCollector
{
public:
    SignupCollector(const std::vector<MarkedLine>& lines, std::vector<LeftOutLine>& leftOut)
        : m_lines(lines)
        , m_leftOut(leftOut)
        , m_marked(isMarkedList(lines))
        , m_headings(findHeadings(lines, m_marked))
    {
        QStringList plain;
        for (int at = 0; at < count(lines); ++at) {
            if (!m_headings[at])
                plain += lines[at].text;
        }
        m_wrapped = !m_marked && isWrappedRun(plain);
        m_alone = plain.size() == 1;
        std::vector<QStringList> rows;
        int surnames = 0;
        for (const QString& text : std::as_const(plain)) {
            rows.push_back(namesInLine(text));
            surnames += int{text.contains(u',') && rows.back().isEmpty()};
            if (!m_mail)
                m_mail = !recipientsIn(text).empty();
        }
        std::erase(rows, QStringList());
        m_onePerLine = surnames * 2 >= plain.size() || hasColumns(rows);
    }

    std::vector<Signup> collect()
    {
        for (int at = 0; at < count(m_lines); ++at) {
            const MarkedLine& line = m_lines[at];
            if (const std::vector<Recipient> recipients = recipientsIn(line.text); !recipients.empty() && isPerson(at))
                addRecipients(line, recipients);
            else if (const std::optional<ListHeading>& heading = m_headings[at])
                startSection(line, *heading);
            else if (m_mail && !m_marked && line.text.contains(u": ") && !holdsName(line))
                leaveOut(line, Tr::tr("It is a part of the mail."));
            else if (isErrorCell(line.text))
                leaveOut(line, Tr::tr("It is a spreadsheet’s error."));
            else if (!isPerson(at))
                leaveOut(line, Tr::tr("It is not one of the numbered or bulleted names."));
            else if (!line.text.isEmpty())
                addPeople(line);
            if (at + 1 < count(m_lines) && m_lines[at + 1].opensBlock && m_sectionSize > 0)
                m_unbroken = false;
        }
        return std::move(m_signups);
    }

private:
    bool isPerson(int at) const
    {
        const MarkedLine& line = m_lines[at];
        if (!m_marked || line.marker != Marker::None)
            return true;
        // Someone may have forgotten their number.
        const bool between = at > 0 && at + 1 < count(m_lines) && m_lines[at - 1].marker != Marker::None &&
                             !line.opensBlock && m_lines[at + 1].marker != Marker::None &&
                             !m_lines[at + 1].opensBlock && m_lines[at + 1].number != 1;
        const bool underHeading = m_section.known && m_unbroken && !m_sectionMarked;
        return (between && holdsName(line)) || (underHeading && (holdsName(line) || holdsNames(line.text)));
    }

    static bool holdsNames(const QString& text)
    {
        const QStringList names = namesInRun(text);
        return names.size() > 1 && std::ranges::all_of(names, looksLikeName);
    }

    void leaveOut(const MarkedLine& line, const QString& reason)
    {
        m_leftOut.push_back({line.line, line.whole, reason});
    }

    void startSection(const MarkedLine& line, const ListHeading& heading)
    {
        for (const QString& name : heading.names)
            m_signups.push_back({line.line, name, heading.tag, heading.absent, {}, heading.words});
        if (!heading.names.isEmpty())
            return;
        leaveOut(line, Tr::tr("It is a heading."));
        m_section = heading;
        m_sectionSize = 0;
        m_sectionMarked = false;
        m_unbroken = true;
    }

    void addRecipients(const MarkedLine& line, const std::vector<Recipient>& recipients)
    {
        for (const Recipient& each : recipients)
            m_signups.push_back({line.line, writeTypedEntry({each.name}, false), m_section.tag, m_section.absent,
                                 each.email, m_section.words});
    }

    void addPeople(const MarkedLine& line)
    {
        // A new count under no heading is a list of its own.
        if (line.number == 1 && m_sectionSize > 0 && m_lastNumber > 1)
            m_section = {};
        m_lastNumber = line.number;
        if (line.marker != Marker::None)
            m_sectionMarked = true;
        QStringList names = line.marker == Marker::None ? severalIn(line.text) : QStringList();
        if (m_wrapped && !m_signups.empty() && !names.isEmpty())
            names[0].prepend(takeBrokenName(line, names));
        if (names.isEmpty())
            names += line.marker == Marker::None || m_marked ? line.text : line.whole;
        for (const QString& text : std::as_const(names))
            m_signups.push_back({line.line, text, m_section.tag, m_section.absent, {}, m_section.words});
        ++m_sectionSize;
    }

    /// Among whole names, one word at the end of a line and one at the start of the next are one name.
    QString takeBrokenName(const MarkedLine& line, const QStringList& names)
    {
        const auto isWhole = [](const QString& name) { return name.contains(u' '); };
        const bool broken =
            (&line - 1)->text.endsWith(m_signups.back().text) && !isWhole(m_signups.back().text) && !isWhole(names[0]);
        if (!broken)
            return {};
        const auto others =
            std::ranges::count_if(m_signups, isWhole, &Signup::text) + std::ranges::count_if(names, isWhole);
        if (others < 2 || others + 2 < count(m_signups) + count(names))
            return {};
        const QString start = m_signups.back().text + u' ';
        m_signups.pop_back();
        return start;
    }

    QStringList severalIn(const QString& text) const
    {
        if (m_wrapped || (m_marked && holdsNames(text)) ||
            (m_alone && !text.contains(u',') && !text.contains(u'\t') && holdsNames(text)))
            return namesInRun(text);
        const QStringList names = m_onePerLine ? QStringList() : namesInLine(text);
        const auto isName = [](const QString& name) { return name.trimmed().size() > 1 && holdsName({0, name, name}); };
        return m_alone || (!text.contains(u'\t') && std::ranges::all_of(names, isName)) ? names : QStringList();
    }

    const std::vector<MarkedLine>& m_lines;
    std::vector<LeftOutLine>& m_leftOut;
    bool m_marked;
    std::vector<std::optional<ListHeading>> m_headings;
    bool m_wrapped = false;
    bool m_alone = false;
    bool m_onePerLine = false; ///< Commas are part of the names.
    bool m_mail = false;
    std::vector<Signup> m_signups;
    ListHeading m_section;
    int m_sectionSize = 0;
    int m_lastNumber = 0;
    bool m_sectionMarked = false;
    bool m_unbroken = false; ///< No blank line has come since the first name under the heading.
};

} // namespace

std::vector<Signup> collectSignups(const std::vector<MarkedLine>& lines, std::vector<LeftOutLine>& leftOut)
{
    return SignupCollector(lines, leftOut).collect();
}

} // namespace fairteams
