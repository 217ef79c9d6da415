#pragma once

#include "core/cells/NameIndex.h"
#include "core/model/Goal.h"
#include "core/model/Rules.h"

namespace fairteams {

/// The names in a line. Commas separate them, or semicolons where there are any. A full name is never cut.
QStringList splitRuleNames(const QString& line, const NameIndex& index);

/// The people named, each once. Every unknown or ambiguous name is a problem that offers the likely candidates.
Result<People> findPeople(const QString& names, const NameIndex& index);

/// Reads a rule in the form of its kind. A pin such as "Ava=1,2" gives a rule of OnlyIn, whose teams have only
/// positions.
Result<Rule> readRule(RuleKind kind, const QString& line, const NameIndex& index);

/// Reads "Ava: Ben, Cy". A name that is unknown or ambiguous has no id. Fails only if the line has another form.
/// Those in `settled` keep their place, as in a rule.
Result<Wish> readWish(const QString& line, const NameIndex& index, const Wish& settled = {});
QString toWishLine(const Wish& wish, const RosterIndex& index);

/// The members of a line, with no id where a name is unknown or ambiguous. Those in `settled`, which the line held
/// before an edit, keep their place: a namesake who was picked, or someone who has left the roster.
std::vector<Mention> readMentions(const QString& line, const NameIndex& index, std::vector<Mention> settled = {});

/// The names of a rule as a line to edit, with namesakes told apart.
QString toRuleLine(const Rule& rule, const RosterIndex& index);

/// Why a name stands for no one person, and whom it may mean.
struct NameDoubt {
    QString text;
    People candidates;
};

NameDoubt doubtAbout(const QString& name, const NameIndex& index);

} // namespace fairteams
