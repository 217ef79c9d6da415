#pragma once

#include "core/model/ActivityView.h"
#include "tests/support/Views.h"

namespace fairteams::testing {

/// "Pupil001x": no such name is part of another.
inline QStringList numberedPupils(int people)
{
    QStringList names;
    for (int person = 1; person <= people; ++person)
        names += QStringLiteral("Pupil%1x").arg(person, 3, 10, QChar(u'0'));
    return names;
}

/// A rated class with teams dealt like cards, one team further on in each round. The last `benched` people sit out.
inline ActivityView dealtClass(const QStringList& names, int teams, int rounds = 1, int benched = 0)
{
    ActivityView data;
    data.name = QStringLiteral("Class 7B");
    data.plan.rounds.assign(rounds, Split{std::vector<People>(teams), {}});
    for (int person = 0; person < names.size(); ++person) {
        const PersonId id = enrol(data.roster, {.name = names[person], .rating = Rating{1125 + person % 9 * 1000}});
        for (int round = 0; round < rounds; ++round) {
            Split& split = data.plan.rounds[round];
            (person < names.size() - benched ? split.teams[(person + round) % teams] : split.bench).push_back(id);
        }
    }
    return data;
}

/// The same people and teams with other ratings, and rules of which some are broken.
inline ActivityView withOtherSecrets(ActivityView data)
{
    for (Participant& person : data.roster.people)
        person.rating = Rating::whole(90'000 - person.rating.value_or(Rating()).milli);
    data.roster.people.front().rating.reset();
    const auto id = [&](int person) { return data.roster.people[person].id; };
    data.rules = {makeRule(RuleKind::Together, {id(0), id(1)}, data.roster),
                  makeRule(RuleKind::Apart, {id(2), id(3)}, data.roster),
                  makeRule(RuleKind::Pin, {id(4)}, data.roster, 1)};
    return data;
}

} // namespace fairteams::testing
