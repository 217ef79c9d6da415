#pragma once

#include "core/model/Class.h"

namespace fairteams {

/// What an action says outright that it changes, so that nobody is asked about it.
enum class Meant {
    Nothing,
    Score,   ///< One score is cleared.
    Unlock,  ///< People are unlocked.
    Seating, ///< People are moved by hand, which kept teams allow.
    Forget,  ///< Past draws are deleted in the history.
};

enum class LossKind {
    Scores,
    LaterScores, ///< Their games came from the table, and get other teams after a correction.
    KeptTeams,
    Locks,
    FinishedRounds, ///< They go, or somebody's place in them changes.
    PrintedSlips,   ///< The teams on them give way to a new draw.
    Rating,         ///< Its column goes.
    GoalsOfColumns, ///< Likewise.
    Basis,          ///< The activity that it is built on goes.
    PastDraws,      ///< They belong to no one activity.
};

/// Something of worth that an edit would take from one activity.
struct Loss {
    LossKind kind;
    QString activity;
    int number = 1;
    QStringList names = {}; ///< Of the people who were locked, or of the columns.

    bool operator==(const Loss&) const = default;
};

/// All that is worth a question. A rating and goals count only in activities other than the `open` one, where the user
/// cannot see them go.
std::vector<Loss> lossOf(const Class& before, const Class& after, ActivityId open, Meant meant = Meant::Nothing);

} // namespace fairteams
