#pragma once

#include "core/model/Class.h"
#include "core/model/Paperwork.h"
#include "core/model/RuleKinds.h"

namespace fairteams {

/// The words that stand for an enum's values in class files and on the command line, in the order of the values.
/// They are never translated, and never change.
template <typename Enum>
QStringList choiceWords() = delete;

template <>
inline QStringList choiceWords<RuleKind>()
{
    QStringList words;
    for (const RuleDefinition& definition : ruleDefinitions())
        words += QLatin1String(definition.word);
    return words;
}

template <>
inline QStringList choiceWords<Relation>()
{
    return {"join", "across", "again"};
}

template <>
inline QStringList choiceWords<ColumnKind>()
{
    return {"text", "tag", "number", "names", "category", "yes-or-no", "several", "ranking"};
}

template <>
inline QStringList choiceWords<Concession>()
{
    return {"none", "new-team-mates", "other-teams"};
}

template <>
inline QStringList choiceWords<Attendance>()
{
    return {"here", "notPlaying", "absent"};
}

template <>
inline QStringList choiceWords<GoalKind>()
{
    return {"mix", "even", "same", "not-with", "never-alone", "friends", "choices"};
}

template <>
inline QStringList choiceWords<SplitBy>()
{
    return {"teams", "size", "sizes", "capacities", "choices", "same"};
}

template <>
inline QStringList choiceWords<Leftover>()
{
    return {"even", "last", "join", "bench"};
}

template <>
inline QStringList choiceWords<Mode>()
{
    return {"equal", "skill", "random", "similar"};
}

template <>
inline QStringList choiceWords<Balance>()
{
    return {"total", "average"};
}

template <>
inline QStringList choiceWords<Unrated>()
{
    return {"zero", "average"};
}

template <>
inline QStringList choiceWords<Naming>()
{
    return {"numbered", "tables", "colours", "animals", "space", "nature", "own"};
}

template <>
inline QStringList choiceWords<GameFormat>()
{
    return {"none", "league", "matches", "circuit"};
}

template <>
inline QStringList choiceWords<Stage>()
{
    return {"scheduled", "winners-up", "play-off", "semi-final", "placement"};
}

template <>
inline QStringList choiceWords<PaperKind>()
{
    return {"slips", "badges", "badges-without-route"};
}

template <>
inline QStringList choiceWords<SourceRole>()
{
    return {"other", "name", "first-name", "last-name", "email"};
}

template <>
inline QStringList choiceWords<Side>()
{
    return {"first", "second"};
}

template <>
inline QStringList choiceWords<Bib>()
{
    return {"red", "blue", "yellow", "green", "orange", "purple", "pink", "white", "black", "teal", "brown", "grey"};
}

} // namespace fairteams
