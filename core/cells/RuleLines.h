#pragma once

#include "core/cells/NameIndex.h"
#include "core/model/ActivityView.h"

namespace fairteams {

// A rule as a line of the editor: "Ava, Ben if possible", "Ava: Ben, Cy" or "Ava: Red, Blue".

/// The teams that a rule can name: the topics where choices make them, or else so many of the cards.
std::vector<TeamMention> teamsToName(const ActivityView& view, int cards);

/// Reads a line of the box for a kind, and never fails: a name that fits nobody has no id, and a text that fits no team
/// no number. `settled` is as for readMentions().
Rule readRuleLine(RuleKind box, const QString& line, const NameIndex& index, const ActivityView& view,
                  const std::vector<Mention>& settled = {});
QString ruleLine(const Rule& rule, const RosterIndex& index);

/// The texts in the rules that are meant as teams, and fit none.
QStringList unknownTeamsIn(const Rules& rules, const ActivityView& view);

/// What a rule lacks that is not typed to its end; empty if nothing.
QString lackOf(const Rule& rule);

} // namespace fairteams
