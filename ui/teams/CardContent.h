#pragma once

#include "core/model/ClassData.h"
#include "core/objective/Judge.h"

namespace fairteams {

struct MemberRow {
    PersonId id = PersonId::None;
    QString name = {};
    QString rating = {};
    bool leader = false;
    bool locked = false;
    QString warning = {}; ///< The broken rules that name this person.

    bool operator==(const MemberRow&) const = default;
};

/// All that a card shows.
struct CardContent {
    int place = noPlace; ///< A team, the bench, or noPlace for those not in a team yet.
    QString title = {};
    std::optional<Bib> bib = {};
    std::vector<MemberRow> rows = {};
    QString figures = {};
    QString counts = {};
    QString warning = {};
    bool lockable = false;

    bool isTeam() const { return place >= 0; }
    bool isLocked() const;
    bool operator==(const CardContent&) const = default;
};

/// The cards of a round: teams, then the bench and those waiting, if there are any. With `hidden`, nothing in them
/// depends on a rating or a rule.
std::vector<CardContent> cardsFor(const ClassData& data, int round, const Verdict& verdict, bool hidden);

/// "Spread 0, the best possible. All 3 rules kept." `searched`: the teams are as a search for the best left them.
QString summaryOf(const Verdict& verdict, const ClassData& data, bool searched, bool hidden);

} // namespace fairteams
