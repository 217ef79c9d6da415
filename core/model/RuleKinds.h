#pragma once

#include "core/model/Rules.h"
#include <optional>
#include <span>

namespace fairteams {

/// How a rule is typed.
enum class RuleForm {
    Group,         ///< "Ava, Ben, Cy"
    OneWithOthers, ///< "Ava: Ben, Cy"
    InTeams,       ///< "Ava: Red, Blue". Teams belong to one activity, and so does such a rule.
    InOneTeam,     ///< "Ava=2"
};

/// With RuleTexts, all that the editor, the chips, the command line and the class file know of a kind of rule. What it
/// asks of a draw is in core/objective.
struct RuleDefinition {
    RuleKind kind;
    const char* word; ///< In class files, and as its flag.
    RuleForm form;
    bool isFirm;                        ///< A draw keeps it or fails. The others are lines of the objective.
    std::optional<RuleKind> bends = {}; ///< The firm kind that it asks for if possible.

    /// The kind whose box in the editor holds it.
    RuleKind box() const { return bends.value_or(kind); }
    /// With fewer of its people present, it sleeps.
    int fewestPeople() const { return form == RuleForm::InTeams || form == RuleForm::InOneTeam ? 1 : 2; }
};

/// In the order of RuleKind.
std::span<const RuleDefinition> ruleDefinitions();
const RuleDefinition& definitionOf(RuleKind kind);

/// The kind that asks the same if possible, where there is one.
std::optional<RuleKind> bentKindOf(RuleKind kind);

/// `sentence` and `chip` have a place for the people, and then one for the others or the teams where the form has them.
struct RuleTexts {
    QString sentence;
    QString missed = {}; ///< With a place for those for whom it does not hold.
    QString chip = {};
    QString chipOfMany = {};
    QString hint = {};
    QString title = {}; ///< Empty for a kind that has no box of its own in the editor.
    QString example = {};
};

/// For so many rules of the kind.
RuleTexts textsOf(RuleKind kind, int rules = 1);

/// The kinds that have a box in the editor.
std::vector<RuleKind> kindsWithBoxes();

using JoinNames = QString (*)(const QStringList&);
/// Fills the places of a rule's sentence or chip. `names` are those of its members.
QString worded(const QString& text, const Rule& rule, const QStringList& names, JoinNames join);

} // namespace fairteams
