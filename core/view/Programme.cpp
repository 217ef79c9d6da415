#include "core/view/Programme.h"

#include "core/view/NameForms.h"

#include <algorithm>

namespace fairteams {

namespace {

QString roundTitle(const ActivityView& part, int round)
{
    return part.plan.rounds.size() > 1 ? part.activity.name + u' ' + QString::number(round + 1) : part.activity.name;
}

HandoutGames onAgenda(HandoutGames games, const QString& activity, int roundsBefore)
{
    games.activity = activity;
    for (FixtureSlot& slot : games.timetable) {
        slot.round += roundsBefore;
        for (Fixture& fixture : slot.fixtures)
            fixture.round += roundsBefore;
    }
    return games;
}

} // namespace

Programme::Programme(ActivityView only)
{
    m_parts.push_back(std::move(only));
}

Programme::Programme(const Class& whole, ActivityId activity)
    : m_open(activity)
{
    if (whole.isOnAgenda(activity))
        m_parts = viewsOf(whole, whole.dayOrder());
    std::erase_if(m_parts, [](const ActivityView& part) { return part.plan.rounds.empty(); });
    m_isAgenda = !m_parts.empty();
    int rounds = 0;
    for (const Activity* each : m_isAgenda ? whole.dayOrder() : std::vector<const Activity*>()) {
        const ActivityInfo& info = each->info;
        if (info.isBreak)
            m_breaks.push_back({rounds, info.name, info.time, info.endOf(0), info.room});
        rounds += count(each->rounds);
    }
    if (m_parts.empty())
        m_parts.push_back(viewOf(whole, activity));
}

int Programme::roundCount() const
{
    int rounds = 0;
    for (const ActivityView& part : m_parts)
        rounds += count(part.plan.rounds);
    return rounds;
}

Plan Programme::plan() const
{
    Plan all;
    for (const ActivityView& part : m_parts) {
        // Marked as played, so that no one roster's attendance is applied to them again.
        for (Split& round : planAsUsed(part).rounds)
            all.rounds.push_back({std::move(round.teams), std::move(round.bench), Fingerprint::None, true});
    }
    return all;
}

int Programme::positionOf(ActivityId activity, int round) const
{
    int before = 0;
    for (const ActivityView& part : m_parts) {
        if (part.activity.id == activity)
            return before + round;
        before += count(part.plan.rounds);
    }
    return 0;
}

const ActivityView& Programme::partAt(int position) const
{
    for (const ActivityView& part : m_parts) {
        position -= count(part.plan.rounds);
        if (position < 0)
            return part;
    }
    return m_parts.back();
}

Handout Programme::handout(Audience audience) const
{
    if (!m_isAgenda)
        return makeHandout(ShownView(m_parts.front(), audience));
    Handout all{m_parts.front().name, audience, {}, {}, {}, {}, m_parts.front().logo};
    for (const ActivityView& part : m_parts) {
        Handout own = makeHandout(ShownView(part, audience));
        for (const HandoutGames& games : own.games) {
            all.games.insert(part.activity.id == m_open ? all.games.begin() : all.games.end(),
                             onAgenda(games, part.activity.name, count(all.rounds)));
        }
        for (int round = 0; round < count(own.rounds); ++round) {
            own.rounds[round].title = roundTitle(part, round);
            all.rounds.push_back(std::move(own.rounds[round]));
        }
        all.rules += own.rules;
        all.absentees = own.absentees;
    }
    all.rules.removeDuplicates();
    all.breaks = m_breaks;
    return all;
}

Programme Programme::byFirstNames() const
{
    const QStringList names = firstNames(roster());
    Programme shortened = *this;
    for (ActivityView& part : shortened.m_parts) {
        for (int at = 0; at < count(names); ++at)
            part.roster.people[at].name = names[at];
    }
    return shortened;
}

Repeats Programme::repeats(Audience audience, bool withHistory) const
{
    ActivityView all = m_parts.front();
    all.agendaRounds.clear();
    if (!withHistory)
        all.history.on = false;
    if (m_isAgenda) {
        all.plan = plan();
        std::erase_if(all.rules, [](const Rule& rule) { return rule.activity != ActivityId::None; });
        for (const ActivityView& part : m_parts)
            std::ranges::copy_if(part.rules, std::back_inserter(all.rules), &Rule::isInherited);
        std::erase_if(all.history.draws, [&](const PastDraw& past) {
            return std::ranges::any_of(m_parts, [&](const ActivityView& part) { return past.records(part.plan.id); });
        });
    }
    return findRepeats(all, audience == Audience::Pupils);
}

} // namespace fairteams
