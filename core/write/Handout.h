#pragma once

#include "core/display/Audience.h"

#include <set>

namespace fairteams {

struct HandoutMember {
    PersonId id;
    QString name; ///< Told apart from namesakes.
    bool leader = false;
    std::optional<Rating> rating = {};
    QString plainName = {}; ///< As on the roster, for files that programs read.
    QString details = {};   ///< Their cells in the columns that are shown to everyone.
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
    QString balance = {}; ///< The spread in plain words.
    std::vector<HandoutMember> notPlaying = {};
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
    std::vector<int> places; ///< For each round a team, benchPlace, sidelinePlace or noPlace.
};

/// People on the roster, leaders first and then A-Z.
std::vector<HandoutMember> handoutMembers(const People& people, const RosterIndex& index, Audience audience);

Handout makeHandout(const ClassData& data, Audience audience);

/// The handout without everyone else. Totals stay those of the whole teams.
Handout withOnly(Handout handout, const std::set<PersonId>& people);

enum class Listed { Players, EveryoneHere };

/// The routes, A-Z.
std::vector<Route> routesOf(const Handout& handout, Listed listed = Listed::Players);

} // namespace fairteams
