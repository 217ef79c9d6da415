#pragma once

#include "core/model/Rating.h"

#include <optional>

namespace fairteams {

/// What a note is about. It decides what the window offers beside it, and whether pupils may see it.
enum class NoteKind {
    AboutSizes,   ///< Sizes differ; it names no rule.
    AboutRules,   ///< It names or counts rules.
    AboutRatings, ///< It gives figures made from ratings.
    Unrated,      ///< Some people have no rating; the other reading can be offered.
    OnlyBest,     ///< There is no other split as good as the one on screen.
    Hostless,     ///< Some tables have no host.
    EarlyReturn,  ///< Someone is back at a station too soon.
    LeftOut,      ///< A figure leaves someone out.
    AboutGoals,   ///< It tells of a wish, a choice or another cell that a goal reads.
    Stopped,      ///< The user stopped the search.
};

/// Something worth knowing about a result.
struct Note {
    NoteKind kind;
    QString text;

    bool operator==(const Note&) const = default;
};

using Notes = std::vector<Note>;

} // namespace fairteams
