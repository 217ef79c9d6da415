#include "app/cli/DrawNotes.h"

#include "core/base/Names.h"
#include "core/cells/NamedPeople.h"
#include "core/objective/Judge.h"
#include "core/view/GoalWords.h"
#include "core/view/Headline.h"

namespace fairteams::cli {
namespace {

Note disagreementNote(const Verdict& verdict)
{
    return {NoteKind::AboutRatings,
            "The teams differ in size. " + balanceSentences(verdict, false) +
                (verdict.balance == Balance::Total ? " Unless everyone plays at once, use --balance average."
                                                   : " If everyone plays at once, use --balance total.")};
}

void addVerdicts(Notes& notes, const ActivityView& data, bool searched)
{
    const RosterIndex index(data.roster);
    for (const Split& round : data.plan.rounds) {
        const bool isFirst = &round == &data.plan.rounds.front();
        const Verdict verdict =
            isFirst && meetingsSpanRounds(data) ? judge(data, 0) : judge(problemOfAnyRound(data), round);
        for (const RuleStanding& rule : verdict.bendingRules) {
            if (!rule.missed.empty())
                notes.push_back({NoteKind::AboutRules, standingInWords(rule, index, searched).sentences});
        }
        notes.insert(notes.end(), verdict.notes.begin(), verdict.notes.end());
        if (data.options.modeFor(data.roster) == Mode::Skill && measuresDisagree(verdict))
            notes.push_back(disagreementNote(verdict));
        if (verdict.possibleSpread || (verdict.similar && verdict.concession != Concession::None))
            notes.push_back({NoteKind::AboutRatings, balanceSentences(verdict, false)});
        for (const GoalStanding& goal : verdict.goals) {
            const GoalWords words = standingInWords(goal, index, searched);
            if (!words.met || goal.goal.kind == GoalKind::Choices || goal.goal.kind == GoalKind::Even)
                notes.push_back({NoteKind::AboutGoals, words.sentences});
        }
        for (const int rule : verdict.brokenRules)
            notes.push_back({NoteKind::AboutRules, "Broken rule: " + describe(data.rules[rule], index) + u'.'});
    }
}

/// For pupils' eyes, in the place of notes that would name somebody.
QStringList namelessWarnings(const ActivityView& data)
{
    QStringList warnings;
    const bool notWithMisses =
        !readNames(data.roster, columnsFor(GoalKind::NotWith, data.roster, data.options)).unmatched.isEmpty();
    if (notWithMisses || !friendsNamed(data.roster, data.options).unmatched.isEmpty())
        warnings +=
            "A rule could not be applied, since a name in it fits nobody. Run without --hide-ratings to see which.";
    const RoundProblem problem = problemOfAnyRound(data);
    const auto breaksRules = [&](const Split& round) {
        const Verdict verdict = judge(problem, round);
        const auto isBrokenLimit = [](const GoalStanding& goal) {
            return goal.cost > 0 && (goal.goal.kind == GoalKind::NotWith || goal.goal.kind == GoalKind::Same);
        };
        return !verdict.brokenRules.empty() || std::ranges::any_of(verdict.goals, isBrokenLimit);
    };
    if (std::ranges::any_of(data.plan.rounds, breaksRules))
        warnings += "A rule is not kept. Run without --hide-ratings to see which.";
    return warnings;
}

} // namespace

QStringList notesAbout(const Programme& programme, Notes notes, Audience audience, bool searched)
{
    for (const ActivityView& part : programme.parts())
        addVerdicts(notes, part, searched);
    QStringList texts;
    for (const Note& note : notes) {
        if (audience != Audience::Pupils || note.kind == NoteKind::AboutSizes)
            texts += note.text;
    }
    for (const ActivityView& part : programme.parts()) {
        if (audience == Audience::Pupils)
            texts += namelessWarnings(part);
    }
    const History& history = programme.parts().front().history;
    if (programme.roundCount() > 1)
        texts += describe(programme.repeats(audience, true));
    else if (history.on && !history.draws.empty())
        texts += describeAsMetBefore(programme.repeats(audience, true));
    texts.removeDuplicates();
    return texts;
}

QStringList savedAbsenceWarnings(const Roster& roster)
{
    QStringList names;
    for (const Participant& person : roster.people) {
        if (person.isOut())
            names += person.name;
    }
    return names.isEmpty() ? names : QStringList{"Left out as absent in the class file: " + joinNames(names) + u'.'};
}

QStringList idleFlagWarnings(const Flags& flags, const ActivityView& data)
{
    QStringList warnings;
    if (flags.has("sizes") && data.options.mode == Mode::Random)
        warnings += "In random mode, --sizes sets only the number of teams.";
    if (flags.has("split-strongest") && !data.roster.hasRatings())
        warnings += "Nobody has a rating, so --split-strongest has no effect.";
    if (flags.has("mode") && data.options.mode == Mode::Skill && !data.roster.hasRatings())
        warnings += "Nobody has a rating, so the teams are not balanced by skill.";
    return warnings;
}

} // namespace fairteams::cli
