#pragma once

#include "core/model/Rules.h"

#include <QTime>

namespace fairteams {

/// What an activity says of itself. All of it may be shown to everyone.
struct ActivityInfo {
    ActivityId id = ActivityId{1};
    QString name = {};       ///< A class's only activity needs none.
    QTime time = {};         ///< It makes the activity part of the day; null for none.
    bool kept = false;       ///< All its teams are locked: nothing redraws them without a question.
    bool byHand = false;     ///< Its teams were arranged by hand since the last draw, so nothing redraws them unasked.
    bool handedOut = false;  ///< They were presented, printed, copied, exported or scored since the last draw.
    QString leaderWord = {}; ///< Such as "captain"; empty for no word.
    QMap<PersonId, QString> roles = {};
    QString question = {}; ///< What the teams are to talk about or do.
    int gamesNow = 0;      ///< The position in its timetable of the games that are on. Past the end, they are over.
    int minutes = 0;       ///< Of each round; 0 if nobody said.
    QString room = {};     ///< Of every team that has none of its own.
    bool isBreak = false;  ///< It is part of the day, but has no teams.

    /// These two are null where the time or the length that they need is missing.
    QTime startOf(int round) const { return round == 0 || minutes > 0 ? time.addSecs(60 * minutes * round) : QTime(); }
    QTime endOf(int round) const { return minutes > 0 ? startOf(round + 1) : QTime(); }

    QString roomOf(const Team& team) const { return team.room.isEmpty() ? room : team.room; }
    QString questionOf(const Team& team) const { return team.question.isEmpty() ? question : team.question; }

    /// The words beside a person's name: that for a leader, and their role.
    QString wordsFor(PersonId person, bool leader) const;

    bool operator==(const ActivityInfo&) const = default;
};

/// Reads "9:30", "09.30", "9h30", "0930", "14" and "2:15 pm". A blank text is no time.
/// "1:30" is after lunch, and "01:30" at night.
Result<QTime> parseTime(const QString& text);

/// Reads "20", "20 min", "1 h" and "1:30". A blank text is 0.
Result<int> parseMinutes(const QString& text);

/// "09:30 Café", or whichever of the two there is.
QString withTime(QTime time, const QString& text);

} // namespace fairteams
