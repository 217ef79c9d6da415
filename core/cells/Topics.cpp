#include "core/cells/Topics.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairteams {

QStringList allTopics(const Roster& roster, const SplitOptions& options)
{
    const ChoiceAnswers answers(roster, columnsFor(GoalKind::Choices, roster, options));
    QHash<QString, QString> spellings;
    for (const Participant& person : roster.people) {
        if (person.isOut())
            continue;
        for (const RankedTopic& chosen : answers.of(person))
            spellings.insert(chosen.key, answers.spellingOf(chosen.key));
    }
    for (const Places& places : options.places) {
        if (places.topic != everyOtherTopic && !places.topic.isEmpty() && !spellings.contains(valueKey(places.topic)))
            spellings.insert(valueKey(places.topic), places.topic);
    }

    QMap<QString, QString> ordered;
    for (const QString& topic : std::as_const(spellings))
        ordered.insert(sortKey(topic), topic);
    return ordered.values();
}

std::vector<SizeRange> placesOf(const QStringList& topics, const SplitOptions& options)
{
    QHash<QString, SizeRange> own;
    for (const Places& places : options.places)
        own.insert(valueKey(places.topic), places.range);
    std::vector<SizeRange> ranges;
    for (const QString& topic : topics) {
        const SizeRange range = own.value(valueKey(topic), own.value(everyOtherTopic));
        ranges.push_back({qMax(range.least, 1), range.most});
    }
    return ranges;
}

BallotReader::BallotReader(const Roster& roster, const SplitOptions& options, const QStringList& topics)
    : m_answers(roster, columnsFor(GoalKind::Choices, roster, options))
{
    for (int topic = 0; topic < count(topics); ++topic)
        m_positions.insert(valueKey(topics[topic]), topic);
}

Ballot BallotReader::of(const Participant& person) const
{
    Ballot ballot{std::vector(ranks(), -1)};
    for (const RankedTopic& chosen : m_answers.of(person)) {
        ballot.blank = false;
        const int topic = m_positions.value(chosen.key, -1);
        if (ballot.topics[chosen.rank] < 0) {
            ballot.topics[chosen.rank] = topic;
        } else if (topic >= 0) {
            ballot.topics.push_back(topic);
            ballot.sharedRanks.push_back(chosen.rank);
        }
    }
    return ballot;
}

std::optional<std::vector<bool>> topicsToHold(int people, const std::vector<SizeRange>& ranges,
                                              const std::vector<bool>& wanted)
{
    // holds[topic][n]: some of the topics from that one on can hold exactly n people.
    std::vector holds(ranges.size() + 1, std::vector<bool>(people + 1));
    holds.back()[0] = true;
    for (int topic = count(ranges) - 1; topic >= 0; --topic) {
        const auto [least, most] = ranges[topic];
        for (int seats = 0, last = -1; seats <= people; ++seats) {
            if (seats >= least && holds[topic + 1][seats - least])
                last = seats - least;
            holds[topic][seats] = holds[topic + 1][seats] || (last >= 0 && seats - last <= most);
        }
    }
    if (!holds.front()[people])
        return std::nullopt;
    std::vector<bool> runs;
    SizeRange taken{0, 0};
    for (int topic = 0; topic < count(ranges); ++topic) {
        const SizeRange with{taken.least + ranges[topic].least, qMin(people, taken.most + ranges[topic].most)};
        const auto leavesRoom = [&](SizeRange held) {
            const auto rest = holds[topic + 1].rbegin();
            return held.least <= held.most &&
                   std::find(rest + held.least, rest + held.most + 1, true) <= rest + held.most;
        };
        const bool mayRun = ranges[topic].least <= ranges[topic].most && leavesRoom(with);
        runs.push_back(mayRun && (wanted[topic] || !leavesRoom(taken)));
        if (runs.back())
            taken = with;
    }
    return runs;
}

Result<Places> parsePlaces(const QString& text)
{
    static const QRegularExpression pattern(QStringLiteral("^(.+)= ?(?:([0-9]{0,5}) ?[-–] ?)?([0-9]{0,5})$"));
    const QRegularExpressionMatch match = pattern.match(tidied(text));
    const bool hasMost = !match.captured(3).isEmpty();
    if (!match.hasMatch() || (!hasMost && match.captured(2).isEmpty()))
        return Problem{
            Tr::tr("Type a topic with its smallest and largest size, such as Art=4-12, not “%1”.").arg(text)};
    const SizeRange range{match.captured(2).toInt(), hasMost ? match.captured(3).toInt() : limits::maxPeople};
    if (range.least > range.most)
        return Problem{Tr::tr("In “%1” the smallest size is above the largest. Turn them round.").arg(text)};
    return Places{match.captured(1).trimmed(),
                  {qMin(range.least, limits::maxPeople), qMin(range.most, limits::maxPeople)}};
}

QString doubtAboutTopics(const Roster& roster, int topics)
{
    constexpr int fewestInDoubt = 8;
    if (topics < fewestInDoubt || 4 * topics <= 3 * roster.presentCount())
        return {};
    return Tr::tr("The choices name nearly as many topics as there are people. Is this the right column?");
}

QString doubtAboutSpelling(const QStringList& topics)
{
    constexpr int mostCompared = 100;
    // "Room A" and "Lab 2" have their like, and short words too.
    static const QRegularExpression plainWords(QStringLiteral(R"(^\p{L}{5,}$)"));
    if (count(topics) > mostCompared)
        return {};
    QMap<QString, QString> byKey;
    for (const QString& topic : topics) {
        if (const QString key = valueKey(topic); key.contains(plainWords))
            byKey.insert(key, topic);
    }
    for (auto first = byKey.cbegin(); first != byKey.cend(); ++first) {
        for (auto second = std::next(first); second != byKey.cend() && second.key()[0] == first.key()[0]; ++second) {
            if (typingDistance(first.key(), second.key(), 1) == 1)
                return Tr::tr("If “%1” and “%2” are one topic, spell them alike in the table.").arg(*first, *second);
        }
    }
    return {};
}

} // namespace fairteams
