#include "ui/teams/cards/PersonMenu.h"

#include "core/objective/Sizes.h"
#include "core/view/CardContent.h"
#include "core/view/Handout.h"
#include "ui/document/Actions.h"
#include "ui/widgets/Look.h"

#include "ui/classes/MoveToClass.h"
#include <algorithm>

namespace fairteams {

namespace {

std::optional<int> lockedTeamOf(const Rules& rules, PersonId person)
{
    const auto lock = std::ranges::find_if(
        rules, [&](const Rule& rule) { return rule.kind == RuleKind::Pin && rule.members.front().id == person; });
    return lock == rules.end() ? std::nullopt : std::optional(lock->team);
}

void tick(QAction* action, bool on)
{
    action->setCheckable(true);
    action->setChecked(on);
}

} // namespace

PersonMenu::PersonMenu(Document* document, People people, const Surroundings& surroundings, std::optional<int> round,
                       QWidget* parent)
    : QMenu(parent)
    , m_document(document)
    , m_people(std::move(people))
{
    setObjectName(QStringLiteral("personMenu"));
    setAttribute(Qt::WA_DeleteOnClose);
    if (round)
        addMoves(*round);
    if (round && m_people.size() == 1)
        addSwaps(*round);
    addSeparator();
    const bool leads = document->shown().roster.find(m_people.front())->leader;
    addAction(leads ? tr("No longer &leader") : tr("Make &leader"), this,
              [this, leads] { setLeader(*m_document, m_people, !leads); });
    addRoles(surroundings);
    if (document->audience() == Audience::Teacher)
        addLocks(round);
    addSeparator();
    addAttendance(surroundings.today());
    addSeparator();
    addMoveToClass(*this, document, m_people, surroundings);
}

void PersonMenu::addMoves(int round)
{
    const ActivityView& state = m_document->shown();
    const Split& split = state.plan.rounds[round];
    const int own = m_people.size() == 1 ? split.placeOf(m_people.front()) : noPlace;
    QMenu* targets = addMenu(tr("&Move to"));
    const auto addPlace = [&](int place) {
        QAction* action = targets->addAction(withoutShortcut(placeName(state.teams, place)), this, [=, this] {
            movePeople(*m_document, round, m_people, place);
            emit moved();
        });
        action->setEnabled(place != own || m_people.size() > 1 || state.roster.find(m_people.front())->isOut());
    };
    for (int team = 0; team < count(split.teams); ++team)
        addPlace(team);
    targets->addSeparator();
    addPlace(benchPlace);
    if (!split.played)
        addPlace(noPlace);
}

void PersonMenu::addSwaps(int round)
{
    const ActivityView& state = m_document->shown();
    const RosterIndex index(state.roster);
    const Split split = attending(state.plan.rounds[round], index);
    const int own = split.placeOf(m_people.front());
    if (own == noPlace)
        return;
    QMenu* swaps = addMenu(tr("&Swap with"));
    for (int place = benchPlace; place < count(split.teams); ++place) {
        const People& others = place == benchPlace ? split.bench : split.teams[place];
        if (place == own || others.empty())
            continue;
        QMenu* team = swaps->addMenu(withoutShortcut(placeName(state.teams, place)));
        for (const HandoutEntry& other : handoutEntries(others, index, Audience::Pupils)) {
            team->addAction(withoutShortcut(other.name), this, [this, round, id = other.id] {
                swapPeople(*m_document, round, m_people.front(), id);
                emit moved();
            });
        }
    }
}

void PersonMenu::addLocks(std::optional<int> round)
{
    const ActivityView& state = m_document->shown();
    const std::optional<int> locked = lockedTeamOf(state.rules, m_people.front());
    if (round) {
        QAction* always =
            addAction(tr("Loc&k in this team"), this, [=, this] { setLocked(*m_document, *round, m_people, !locked); });
        tick(always, locked.has_value());
        always->setEnabled(state.plan.rounds[*round].placeOf(m_people.front()) >= 0);
        return;
    }
    const Result<Sizes> sizes = sizesFor(state.roster, state.options, state.plan.topics);
    QMenu* teams = addMenu(tr("Loc&k in a team"));
    tick(teams->addAction(tr("Any team"), this, [this] { lockInTeam(*m_document, m_people, std::nullopt); }), !locked);
    for (int team = 0; team < (sizes ? count(sizes->teams) : 0); ++team) {
        tick(teams->addAction(withoutShortcut(state.teams.name(team)), this,
                              [=, this] { lockInTeam(*m_document, m_people, team); }),
             locked == team);
    }
}

void PersonMenu::addRoles(const Surroundings& surroundings)
{
    const QMap<PersonId, QString>& roles = m_document->shown().activity.roles;
    const QString now = roles.value(m_people.front());
    QStringList words = QStringList{tr("coach"), tr("referee"), tr("note-taker")} + roles.values();
    words.removeDuplicates();
    QMenu* menu = addMenu(tr("&Role"));
    tick(menu->addAction(tr("No role"), this, [this] { setRole(*m_document, m_people, {}); }), now.isEmpty());
    for (const QString& word : words)
        tick(menu->addAction(withoutShortcut(word), this, [this, word] { setRole(*m_document, m_people, word); }),
             word == now);
    // The menu is gone before the question is answered.
    connect(menu->addAction(tr("Other…")), &QAction::triggered, m_document,
            [ask = surroundings.askText, document = m_document, people = m_people, window = parentWidget(), now] {
                if (const std::optional<QString> word =
                        ask(window, tr("Role"), tr("A word to show beside the name:"), now))
                    setRole(*document, people, *word);
            });
}

void PersonMenu::addAttendance(QDate today)
{
    const Attendance now = m_document->shown().roster.find(m_people.front())->attendance;
    const auto add = [&](Attendance attendance, const QString& label) {
        tick(addAction(label, this, [=, this] { setAttendance(*m_document, m_people, attendance, today); }),
             attendance == now);
    };
    add(Attendance::Here, tr("&Here"));
    add(Attendance::NotPlaying, tr("Here, but &not playing"));
    add(Attendance::Absent, tr("A&bsent"));
    if (m_document->whole().activities.size() < 2)
        return;
    add(Attendance::Elsewhere, tr("Absent from this activity &only"));
    addAction(tr("L&eaves after this activity"), this, [this] { leaveAfterThisActivity(*m_document, m_people); });
}

} // namespace fairteams
