#pragma once

#include "core/model/ClassData.h"

#include <set>

namespace fairteams {

enum class Audience {
    Pupils,      ///< No ratings, totals or rules.
    WithRatings, ///< Ratings, totals and the spread.
    Teacher,     ///< Those, with rules and absentees.
};

struct HandoutMember {
    PersonId id;
    QString name;
    bool leader = false;
    std::optional<Rating> rating = {};
};

struct HandoutTeam {
    QString name;
    std::optional<Bib> bib;
    std::vector<HandoutMember> members; ///< Leaders first, then A-Z, so that the order tells nothing.
    std::optional<Rating> total = {};
    std::optional<Rating> average = {};
};

struct HandoutRound {
    std::vector<HandoutTeam> teams;
    std::vector<HandoutMember> bench;
    std::optional<Rating> spread = {};
    bool provenBest = false;
};

/// The teams as one audience may see them. Every sheet, slide, text and export is made from one of these, so what
/// is not in it cannot leak.
struct Handout {
    QString title;
    Audience audience = Audience::Pupils;
    std::vector<HandoutRound> rounds;
    QStringList rules; ///< As sentences.
    QStringList absentees;
};

/// One person's way through the rounds.
struct Route {
    HandoutMember person;
    std::vector<int> places; ///< For each round a team, benchPlace or noPlace.
};

/// People on the roster, leaders first and then A-Z.
std::vector<HandoutMember> handoutMembers(const People& people, const RosterIndex& index, Audience audience);

Handout makeHandout(const ClassData& data, Audience audience);

/// The handout without everyone else. Totals stay those of the whole teams.
Handout withOnly(Handout handout, const std::set<PersonId>& people);

/// Everyone's route, A-Z.
std::vector<Route> routesOf(const Handout& handout);

} // namespace fairteams
