#include "app/cli/Commands.h"

#include "app/cli/Destination.h"
#include "app/cli/GameFlags.h"
#include "app/cli/GoalFlags.h"
#include "app/cli/Request.h"
#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/SafeWrite.h"
#include "core/edit/History.h"
#include "core/edit/StoreView.h"
#include "core/objective/Judge.h"
#include "core/plan/Draw.h"
#include "core/plan/day/PlanAgenda.h"
#include "core/plan/meetings/Repeats.h"
#include "core/read/Import.h"
#include "core/view/GoalWords.h"
#include "core/view/Headline.h"

#include <limits>

namespace fairteams::cli {

namespace {

constexpr int mostDraws = 1'000'000;
constexpr int mostWarnings = 200;

Note disagreementNote(const Verdict& verdict, Balance balance)
{
    return {NoteKind::AboutRatings,
            "The teams differ in size. " + balanceSentences(verdict, balance, false) +
                (balance == Balance::Total ? " Unless everyone plays at once, use --balance average."
                                           : " If everyone plays at once, use --balance total.")};
}

void addVerdicts(Notes& notes, const ActivityView& data, bool searched)
{
    const RosterIndex index(data.roster);
    for (const Split& round : data.plan.rounds) {
        const Verdict verdict = judge(problemOfAnyRound(data), round);
        notes.insert(notes.end(), verdict.notes.begin(), verdict.notes.end());
        if (data.options.modeFor(data.roster) == Mode::Skill && measuresDisagree(verdict, data.options.balance))
            notes.push_back(disagreementNote(verdict, data.options.balance));
        for (const GoalStanding& goal : verdict.goals) {
            const GoalWords words = standingInWords(goal, index, searched);
            if (!words.met || goal.goal.kind == GoalKind::Choices || goal.goal.kind == GoalKind::Even)
                notes.push_back({NoteKind::AboutGoals, words.sentences});
        }
        for (const int rule : verdict.brokenRules)
            notes.push_back({NoteKind::AboutRules, "Broken rule: " + describe(data.rules[rule], index) + u'.'});
    }
}

QStringList notesAbout(const Programme& programme, Notes notes, Audience audience, bool searched)
{
    for (const ActivityView& part : programme.parts())
        addVerdicts(notes, part, searched);
    QStringList texts;
    for (const Note& note : notes) {
        if (audience != Audience::Pupils || note.kind == NoteKind::AboutSizes)
            texts += note.text;
    }
    const History& history = programme.parts().front().history;
    if (programme.roundCount() > 1)
        texts += describe(programme.repeats(audience, true));
    else if (history.on && !history.draws.empty())
        texts += describeAsMetBefore(programme.repeats(audience, true));
    texts.removeDuplicates();
    return texts;
}

/// Draws and renders teams, and gathers what there is to say about them.
class Drawer
{
public:
    /// `whole` holds what the flags changed in `data`.
    Drawer(const Flags& flags, Class whole, ActivityView data, ExportOptions options, int minutesLeft)
        : m_flags(flags)
        , m_whole(std::move(whole))
        , m_data(std::move(data))
        , m_options(std::move(options))
        , m_minutesLeft(minutesLeft)
    {
        // The command line draws every round of one activity.
        if (!flags.has("saved"))
            m_data.plan = {};
        m_options.byPerson = flags.has("by-person") ? &m_whole : nullptr;
    }

    Result<Output> next(Random& random)
    {
        const Result<Notes> notes = m_flags.has("agenda") ? drawAgenda(random) : drawActivity(random);
        if (!notes)
            return notes.problems();
        m_options.notes = notesAbout(m_drawn, *notes, m_options.audience, !m_flags.has("saved"));
        Result<Output> output = renderTeams(m_drawn, m_options);
        // Notes that name people can differ in every draw.
        if (output && m_warnings.size() < mostWarnings) {
            m_warnings += m_options.notes + output->warnings;
            m_warnings.removeDuplicates();
        }
        return output;
    }

    /// The last draw.
    const Programme& drawn() const { return m_drawn; }
    const QStringList& warnings() const { return m_warnings; }
    void addWarnings(const QStringList& warnings) { m_warnings += warnings; }

private:
    Result<Notes> drawActivity(Random& random)
    {
        Progress progress;
        const Result<Draw> drawn = m_flags.has("saved")
                                       ? Draw{m_data.plan, {}}
                                       : draw(requestFor(m_data, false, m_flags.has("break-rules")), random, progress);
        if (!drawn)
            return drawn.problems();
        ActivityView view = m_data;
        adopt(view, *drawn);
        if (const std::optional<Problem> problem = applyMinutes(view, m_minutesLeft))
            return *problem;
        m_drawn = std::move(view);
        return drawn->notes;
    }

    Result<Notes> drawAgenda(Random& random)
    {
        Progress progress;
        const Result<PlannedAgenda> planned = m_flags.has("saved")
                                                  ? PlannedAgenda{m_whole, {}}
                                                  : planAgenda(m_whole, m_flags.has("break-rules"), random, progress);
        if (!planned)
            return planned.problems();
        m_drawn = {planned->whole, planned->whole.agendaOrder().front()->info.id};
        return planned->notes;
    }

    const Flags& m_flags;
    Class m_whole;
    ActivityView m_data;
    ExportOptions m_options;
    int m_minutesLeft;
    Programme m_drawn = ActivityView();
    QStringList m_warnings;
};

/// Each draw is written before the next is made. A first draw that fails leaves no output.
Result<Done> writeDraws(Drawer& drawer, const Destination& destination, int draws, Random& random)
{
    const Result<Output> first = drawer.next(random);
    if (!first)
        return first.problems();
    const ExportFormat format = destination.options.format;
    if (draws == 1 && !destination.path.isEmpty()) {
        const Result<QStringList> notes = writeToFiles(destination, drawer.drawn(), *first);
        if (!notes)
            return notes.problems();
        drawer.addWarnings(*notes);
        return Done{};
    }
    const ByteProducer produce = [&](const ByteSink& write) {
        Result<Done> written = write(first->files.front());
        for (int done = 1; done < draws && written; ++done) {
            const Result<Output> output = drawer.next(random);
            written = output ? write((format == ExportFormat::Text ? "\n---\n\n" : "") + output->files.front())
                             : output.problems();
        }
        return written;
    };
    return destination.path.isEmpty() ? produce(writeStandardOutput) : streamToFile(destination.path, produce);
}

/// Only the history changes: this call's options, rules and absences stay out of the file.
Result<Revision> rememberIn(const QString& path, const Input& input, const Programme& drawn)
{
    Class saved = input.whole;
    saved.history.on = true;
    for (ActivityView part : drawn.parts()) {
        part.history = std::move(saved.history);
        remember(part, QDate::currentDate());
        saved.history = std::move(part.history);
    }
    return saveClass(path, saved, input.revision);
}

void checkAgenda(Flags& flags, const Input& input)
{
    if (!input.isClass && (flags.has("agenda") || flags.has("activity")))
        flags.refuse("Activities belong to a class file. Make one with: read FILE --save NAME.fairteams");
    else if (flags.has("agenda") && flags.has("activity"))
        flags.refuse("Choose one of --activity and --agenda.");
    else if (flags.has("agenda") && flags.has("minutes"))
        flags.refuse("--minutes belongs to one activity, so it does not go with --agenda.");
    else if (const QString setting = flags.firstSetting(); flags.has("agenda") && !setting.isEmpty())
        flags.refuse(
            QStringLiteral(
                "--%1 belongs to one activity, so it does not go with --agenda. Set it with: activity CLASS NAME --%1")
                .arg(setting));
}

int roundsToWrite(const Flags& flags, const Class& whole, const ActivityView& data)
{
    int rounds = 0;
    for (const Activity* activity : whole.agendaOrder())
        rounds += activity->options.rounds;
    return flags.has("agenda") ? rounds : data.options.rounds;
}

QStringList savedAbsenceWarnings(const Roster& roster)
{
    const QStringList names = absentNames(roster);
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

} // namespace

Result<Reply> runSplit(Flags& flags, const Input& input)
{
    checkAgenda(flags, input);
    const ActivityView data = requestedClass(flags, input);
    const int draws = flags.number("draws", 1, mostDraws).value_or(1);
    const std::optional<quint64> seed = flags.number("seed", 0, std::numeric_limits<quint64>::max());
    const Destination destination = requestedDestination(flags, roundsToWrite(flags, input.whole, data), draws);
    if (flags.has("remember") && (input.revision.isEmpty() || draws > 1))
        flags.refuse("--remember needs one draw from a class file. Make one with: read FILE --save NAME.fairteams");
    const int minutesLeft = flags.number("minutes", 1, limits::maxMinutesLeft).value_or(0);
    if (flags.has("saved") && flags.has("agenda") && !input.whole.hasAgenda)
        flags.refuse("--saved: This class has no planned day. Choose Plan the day in the window, and save the class.");
    else if (flags.has("saved") && !flags.has("agenda"))
        checkSaved(flags, input.data, data);
    if (!flags.problems().empty())
        return flags.problems();

    Random random = seed ? Random::seeded(*seed) : Random::system();
    Class whole = input.whole;
    storeView(whole, data.activity.id, input.data, data);
    Drawer drawer(flags, std::move(whole), data, destination.options, minutesLeft);
    if (const Result<Done> written = writeDraws(drawer, destination, draws, random); !written)
        return written.problems();
    if (flags.has("remember")) {
        if (const Result<Revision> saved = rememberIn(flags.file(), input, drawer.drawn()); !saved)
            return saved.problems();
    }
    const QStringList absences = input.isClass ? savedAbsenceWarnings(input.data.roster) : QStringList();
    return Reply{
        {}, input.warnings + idleFlagWarnings(flags, data) + goalWarnings(flags, data) + absences + drawer.warnings()};
}

} // namespace fairteams::cli
