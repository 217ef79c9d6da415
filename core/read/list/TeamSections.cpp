#include "core/read/list/TeamSections.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"
#include "core/model/Plan.h"
#include "core/read/list/NameRuns.h"
#include "core/read/list/TeamHeadings.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace fairteams {
namespace {

/// "Ava (leader · Sales): 7" as a typed line, with the rest beside it.
Signup ownEntry(const MarkedLine& line)
{
    static const QRegularExpression brackets = typedPattern(R"(^(.+) \(([^()]++)\)(: [^:()]++)?$)");
    const QString text = QString(line.text).remove(u'\u200B');
    const QRegularExpressionMatch match = brackets.match(text);
    if (!match.hasMatch())
        return {line.line, text};

    QStringList details = match.captured(2).split(QStringLiteral(" · "));
    const bool leads = details.removeAll(Tr::tr("leader")) > 0;
    // A number tells namesakes apart.
    details.removeIf([](const QString& detail) { return detail.toInt() > 0; });
    Signup signup{line.line, (leads ? QStringLiteral("*") : QString()) + match.captured(1) + match.captured(3)};
    signup.details = details.join(QStringLiteral(" · "));
    return signup;
}

class SectionReader
{
public:
    explicit SectionReader(bool own)
        : m_own(own)
    {
        m_read.teams.rounds.emplace_back();
    }

    void startSection(const MarkedLine& line, const TeamHeading& heading, bool isLast)
    {
        m_section = heading;
        m_sectionSize = 0;
        m_inLastSection = isLast && !m_hasGaps;
        m_place = noPlace;
        if (heading.kind == TeamHeading::Kind::Team)
            startTeam(heading);
        for (const QString& person : heading.people)
            add({line.line, person}, person);
    }

    /// `isAlone`: every team has just one line, so "Ava, Ben" is two people and no surname with a first name.
    void readLine(const MarkedLine& line, bool isAlone)
    {
        if (line.text.isEmpty())
            return;
        // What a blank line parts from the people of the last team is the end of the letter.
        m_signedOff |= !m_own && m_inLastSection && line.opensBlock && m_sectionSize > 0;
        const bool isRemark = m_own ? line.marker == Marker::None : !holdsName(line) && isSentence(line.text);
        m_hasGaps |= line.opensBlock && m_sectionSize > 0;
        if (!m_section)
            leaveOut(line, Tr::tr("It stands above the first team."));
        else if (isRemark || m_signedOff || m_section->kind == TeamHeading::Kind::NoPeople)
            leaveOut(line, Tr::tr("It is no name."));
        else if (m_own)
            add(ownEntry(line), line.text);
        else
            addPeople(line, isAlone);
    }

    TeamSections finish()
    {
        m_read.teams.names = m_names.all();
        for (std::vector<int>& places : m_read.teams.rounds)
            places.resize(m_read.signups.size(), noPlace);
        return std::move(m_read);
    }

private:
    static bool isSentence(const QString& text) { return text.count(u' ') > 4 && namesInLine(text).isEmpty(); }

    void leaveOut(const MarkedLine& line, const QString& reason)
    {
        m_read.leftOut.push_back({line.line, line.whole, reason});
    }

    /// In our own text, a team that comes again begins the next round.
    void startTeam(const TeamHeading& heading)
    {
        m_place = m_names.placeOf(heading.name);
        if (m_own && m_teamsOfRound.contains(m_place) && count(m_read.teams.rounds) < limits::maxRounds) {
            m_read.teams.rounds.emplace_back();
            m_teamsOfRound.clear();
            m_seenInRound.clear();
        }
        m_teamsOfRound += m_place;
        if (m_place == count(m_read.teams.rooms)) {
            m_read.teams.rooms += heading.room;
            m_read.teams.colours += heading.colour;
        }
    }

    /// Among whole names, one word at the end of a line and one at the start of the next are one name.
    bool endsBrokenName(const QString& word) const
    {
        const auto isWhole = [](const QString& name) { return name.contains(u' '); };
        const auto whole = std::ranges::count_if(m_section->people, isWhole);
        return whole * 2 > m_section->people.size() && !isWhole(word) && !isWhole(m_read.signups.back().text);
    }

    void addPeople(const MarkedLine& line, bool isAlone)
    {
        const bool runsOn = !m_section->people.isEmpty();
        QStringList names = isAlone || runsOn ? namesInRun(line.text) : namesInLine(line.text);
        if (!std::ranges::all_of(names, [](const QString& name) { return holdsName({0, name, name}); }))
            names.clear();
        if (names.isEmpty())
            names += line.text;
        if (runsOn && endsBrokenName(names.first()))
            m_read.signups.back().text += u' ' + names.takeFirst();
        for (const QString& name : std::as_const(names))
            add({line.line, name}, name);
    }

    /// In each round, the first with a text is the same person as in the others, and so is the second.
    void add(Signup signup, const QString& text)
    {
        ++m_sectionSize;
        std::vector<int>& alike = m_positions[text];
        const int occurrence = m_seenInRound[text]++;
        if (occurrence == count(alike)) {
            alike.push_back(count(m_read.signups));
            signup.absent = m_section->kind == TeamHeading::Kind::Absent;
            m_read.signups.push_back(std::move(signup));
        }
        std::vector<int>& places = m_read.teams.rounds.back();
        places.resize(m_read.signups.size(), noPlace);
        places[alike[occurrence]] = m_place;
    }

    bool m_own;
    TeamSections m_read;
    TeamNames m_names;
    std::optional<TeamHeading> m_section;
    int m_place = noPlace;
    int m_sectionSize = 0;
    bool m_hasGaps = false; ///< Blank lines stand between the people of a team.
    bool m_inLastSection = false;
    bool m_signedOff = false;
    QSet<int> m_teamsOfRound;
    QHash<QString, std::vector<int>> m_positions;
    QHash<QString, int> m_seenInRound;
};

} // namespace

std::optional<TeamSections> readTeamSections(const std::vector<MarkedLine>& lines)
{
    const std::vector<std::optional<TeamHeading>> headings = findTeamHeadings(lines);
    if (headings.empty())
        return std::nullopt;

    // More than a title above the first team are people, among whom some have odd names.
    constexpr int mostTitles = 4;
    const auto isHeading = [](const auto& heading) { return heading.has_value(); };
    const auto first = std::ranges::find_if(headings, isHeading);
    const auto last = std::find_if(headings.rbegin(), headings.rend(), isHeading);
    if (first - headings.begin() > mostTitles)
        return std::nullopt;

    const auto arePeople = [](const auto& above, const auto& below) { return !above && !below; };
    const bool haveALineEach = std::adjacent_find(first, headings.end(), arePeople) == headings.end();
    SectionReader reader(isOwnText(lines));
    for (int at = 0; at < count(lines); ++at) {
        if (const std::optional<TeamHeading>& heading = headings[at])
            reader.startSection(lines[at], *heading, &heading == &*last);
        else
            reader.readLine(lines[at], haveALineEach);
    }
    TeamSections read = reader.finish();
    if (count(read.teams.names) > limits::maxTeams)
        return std::nullopt;
    return read;
}

} // namespace fairteams
