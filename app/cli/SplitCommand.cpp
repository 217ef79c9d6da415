#include "app/cli/Commands.h"

#include "app/cli/Destination.h"
#include "app/cli/GameFlags.h"
#include "app/cli/GoalFlags.h"
#include "app/cli/Request.h"
#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/SafeWrite.h"
#include "core/edit/HistoryEdits.h"
#include "core/plan/Draw.h"
#include "core/plan/day/PlanAgenda.h"
#include "core/plan/meetings/Repeats.h"

#include "app/cli/DrawNotes.h"
#include "app/cli/KeepTeams.h"
#include "core/edit/PlanEdits.h"
#include <limits>
#include <span>

namespace fairteams::cli {

namespace {

constexpr int mostDraws = 1'000'000;
constexpr int mostWarnings = 200;

/// Draws and renders teams, and gathers what there is to say about them.
class Drawer
{
public:
    /// `whole` holds what the flags changed.
    Drawer(const Flags& flags, Class whole, ActivityId activity, ExportOptions options, int minutesLeft)
        : m_flags(flags)
        , m_whole(std::move(whole))
        , m_data(viewOf(m_whole, activity))
        , m_options(std::move(options))
        , m_minutesLeft(minutesLeft)
    {
        // The command line draws every round of one activity.
        if (!flags.usesOwnTeams())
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
    Result<Draw> teamsAsked(Random& random) const
    {
        if (m_flags.has("saved"))
            return Draw{m_data.plan, {}};
        if (m_flags.has("keep-teams"))
            return placeAroundKeptTeams(m_data, random);
        Progress progress;
        return draw(requestFor(m_data, false, m_flags.has("break-rules")), random, progress);
    }

    Result<Notes> drawActivity(Random& random)
    {
        const ActivityId activity = m_data.activity.id;
        const Result<Draw> drawn = teamsAsked(random);
        if (!drawn)
            return drawn.problems();
        Class whole = m_whole;
        // Even teams that come out as the stored ones are another draw.
        if (!m_flags.has("saved"))
            whole.activity(activity).rounds.clear();
        adoptDraw(whole, activity, *drawn);
        if (const std::optional<Problem> problem = applyMinutes(whole.activity(activity), m_minutesLeft))
            return *problem;
        m_drawn = drawn->leaders ? viewOf(whole, activity) : viewOf(whole, activity, m_data.roster);
        return drawn->notes;
    }

    Result<Notes> drawAgenda(Random& random)
    {
        Progress progress;
        const Result<PlannedAgenda> planned =
            m_flags.has("saved") ? PlannedAgenda{} : planAgenda(m_whole, m_flags.has("break-rules"), random, progress);
        if (!planned)
            return planned.problems();
        Class whole = m_whole;
        if (!m_flags.has("saved"))
            adoptAgenda(whole, *planned);
        m_drawn = {whole, whole.dayOrder().front()->info.id};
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
            if (!output)
                return Result<Done>(output.problems());
            written = write((format == ExportFormat::Text ? "\n---\n\n" : "") + output->files.front());
        }
        return written;
    };
    return destination.path.isEmpty() ? produce(writeStandardOutput) : streamToFile(destination.path, produce);
}

/// Only the history changes: this call's options, rules and absences stay out of the file.
Result<Revision> rememberIn(const QString& path, const Input& input, const Programme& drawn)
{
    Class saved = input.whole;
    for (const ActivityView& part : drawn.parts())
        remember(saved, pastDrawOf(part, QDate::currentDate()));
    return saveClass(path, saved, input.revision);
}

/// On an agenda, this call's rules hold in every activity.
void applyForOneCall(Class& whole, Flags& flags, const Input& input)
{
    for (Rule& rule : std::span(whole.rules).subspan(input.whole.rules.size()))
        rule.activity = ActivityId::None;
    const People named = requestedAbsences(flags, input);
    const std::set<PersonId> absent(named.begin(), named.end());
    for (Person& person : whole.people) {
        if (absent.contains(person.id))
            person.attendance = Attendance::Absent;
    }
    whole.history.on |= flags.has("remember");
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
        rounds += activity->info.isBreak ? 0 : activity->options.rounds;
    return flags.has("agenda") ? rounds : data.options.rounds;
}

} // namespace

Result<Reply> runSplit(Flags& flags, const Input& input)
{
    checkAgenda(flags, input);
    Class whole = input.rated(input.activity);
    applyRequest(whole, input.activity, flags, input);
    applyForOneCall(whole, flags, input);
    if (flags.has("keep-teams") && flags.problems().empty())
        prepareKeptTeams(whole, input.activity, flags);
    const ActivityView data = viewOf(whole, input.activity);
    const int draws = flags.number("draws", 1, mostDraws).value_or(1);
    const std::optional<quint64> seed = flags.number("seed", 0, std::numeric_limits<quint64>::max());
    const Destination destination = requestedDestination(flags, roundsToWrite(flags, input.whole, data), draws);
    if (flags.has("remember") && (input.revision.isEmpty() || draws > 1))
        flags.refuse("--remember needs one draw from a class file. Make one with: read FILE --save NAME.fairteams");
    const int minutesLeft = flags.number("minutes", 1, limits::maxMinutesLeft).value_or(0);
    if (flags.has("saved") && flags.has("agenda") &&
        std::ranges::all_of(input.whole.dayOrder(), [](const Activity* each) { return each->rounds.empty(); }))
        flags.refuse(
            "--saved: This class has no planned day. Choose Create all teams in the window, and save the class.");
    else if (flags.has("saved") && !flags.has("agenda"))
        checkSaved(flags, viewOf(input.whole, input.activity), data);
    if (!flags.problems().empty())
        return flags.problems();

    Random random = seed ? Random::seeded(*seed) : Random::system();
    Drawer drawer(flags, std::move(whole), input.activity, destination.options, minutesLeft);
    if (const Result<Done> written = writeDraws(drawer, destination, draws, random); !written)
        return written.problems();
    if (flags.has("remember")) {
        if (const Result<Revision> saved = rememberIn(flags.file(), input, drawer.drawn()); !saved)
            return saved.problems();
    }
    const QStringList absences = input.isClass
                                     ? savedAbsenceWarnings(rosterOf(input.whole, input.whole.activity(input.activity)))
                                     : QStringList();
    return Reply{
        {}, input.warnings + idleFlagWarnings(flags, data) + goalWarnings(flags, data) + absences + drawer.warnings()};
}

} // namespace fairteams::cli
