#include "ui/games/GameSettings.h"

#include "core/base/Limits.h"
#include "core/edit/GameEdits.h"
#include "core/objective/Sizes.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/Standings.h"
#include "core/view/HandoutGames.h"
#include "ui/document/Actions.h"
#include "ui/widgets/Look.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace fairteams {

namespace {

/// As many as if there were pitches enough.
int mostGamesAtOnce(const ActivityView& data)
{
    SplitOptions options = data.options;
    options.games.pitches = 0;
    const Result<Sizes> sizes = sizesFor(data.roster, options);
    const int drawn = count(data.plan.rounds.back().teams);
    return std::max(drawn, options.hasMatches() && sizes ? count(sizes->teams) : 2) / 2;
}

void setQuietly(QSpinBox* box, int value)
{
    const QSignalBlocker quiet(box);
    box->setValue(value);
}

} // namespace

GameSettings::GameSettings(Document* document, DrawControl* draws, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_form(new QFormLayout(this))
    , m_format(new QComboBox)
{
    m_form->setContentsMargins({});
    m_form->setSpacing(spacing::close);
    m_format->setObjectName(QStringLiteral("gameFormat"));
    m_format->setAccessibleName(tr("Kind of games"));
    m_format->addItems({tr("No games"), tr("League: each plays each"), tr("Matches: one opponent a round"),
                        tr("Circuit: stations in turn")});
    m_form->addRow(m_format);
    connect(m_format, &QComboBox::activated, this, [this](int at) { chooseFormat(static_cast<GameFormat>(at)); });
    addSchedule();
    addPoints();
    addCircuit();
}

QSpinBox* GameSettings::addNumber(const char* objectName, const QString& label, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(objectName));
    box->setAccessibleName(label);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QAbstractSpinBox::PlusMinus);
    box->setAlignment(Qt::AlignCenter);
    m_form->addRow(label, box);
    return box;
}

void GameSettings::addSchedule()
{
    const auto rescheduleWith = [this](auto GameOptions::*option, auto value) {
        GameOptions wanted = options();
        wanted.*option = value;
        reschedule(wanted);
    };
    m_groups = addNumber("groups", tr("Groups"), 1, 1);
    connect(m_groups, &QSpinBox::valueChanged, this, [=](int groups) { rescheduleWith(&GameOptions::groups, groups); });
    m_partners = addNumber("partnerRounds", tr("Rounds with new partners"), 1, limits::maxRounds);
    connect(m_partners, &QSpinBox::valueChanged, this,
            [this](int rounds) { m_draws->createWith([=](SplitOptions& all) { all.rounds = rounds; }); });
    m_pitches = addNumber("pitches", tr("Games at a time"), 1, 1);
    connect(m_pitches, &QSpinBox::valueChanged, this, [=, this](int pitches) {
        rescheduleWith(&GameOptions::pitches, pitches == m_pitches->maximum() ? 0 : pitches);
    });
    m_twice = new QCheckBox(tr("Play twice"));
    m_twice->setObjectName(QStringLiteral("playTwice"));
    m_form->addRow(m_twice);
    connect(m_twice, &QCheckBox::clicked, this, [=](bool twice) { rescheduleWith(&GameOptions::twice, twice); });

    m_minutesLeft = addNumber("minutesLeft", tr("Minutes left"), 0, limits::maxMinutesLeft);
    m_minutesLeft->setSpecialValueText(QStringLiteral("–"));
    m_minutesLeft->setSingleStep(5);
    m_minutesLeft->setToolTip(tr("They are shared among the games without a score, with a minute to change over."));
    m_length = hintLabel();
    m_length->setObjectName(QStringLiteral("gameLength"));
    m_form->addRow(m_length);
    connect(m_minutesLeft, &QSpinBox::valueChanged, this, [this](int left) {
        change(
            [=, this](GameOptions& games) { games.minutes = gameMinutes(left, openSlots(m_document->shown().plan)); });
        refreshMinutes();
    });
}

void GameSettings::addPoints()
{
    const auto add = [this](const char* objectName, const QString& label, int LeaguePoints::*field) {
        QSpinBox* box = addNumber(objectName, label, 0, limits::maxPoints);
        m_points.emplace_back(box, field);
        connect(box, &QSpinBox::valueChanged, this,
                [=, this](int points) { change([=](GameOptions& games) { games.points.*field = points; }); });
    };
    add("winPoints", tr("For a win"), &LeaguePoints::win);
    add("drawPoints", tr("For a draw"), &LeaguePoints::draw);
    add("lossPoints", tr("For a loss"), &LeaguePoints::loss);
    m_ranksOpenly = new QCheckBox(tr("Show the table to everyone"));
    m_ranksOpenly->setObjectName(QStringLiteral("showPeopleTable"));
    m_ranksOpenly->setToolTip(
        tr("The table ranks people, so it stays off the projector and paper unless you tick this."));
    m_form->addRow(m_ranksOpenly);
    connect(m_ranksOpenly, &QCheckBox::clicked, this,
            [this](bool shown) { change([=](GameOptions& games) { games.ranksPeopleOpenly = shown; }); });
}

void GameSettings::addCircuit()
{
    m_stations = new QLineEdit;
    m_stations->setObjectName(QStringLiteral("circuitStations"));
    m_stations->setAccessibleName(tr("Stations"));
    m_stations->setToolTip(tr("Name the stations, with commas between them."));
    m_form->addRow(m_stations->accessibleName(), m_stations);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_stations->setMinimumWidth(18 * fontMetrics().height());
    connect(m_stations, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const QStringList stations = stationsInList(text).mid(0, limits::maxStations); !stations.isEmpty())
            change([&](GameOptions& games) { games.stations = stations; });
    });
    m_work = addNumber("workSeconds", tr("Seconds of work"), 1, limits::maxStationSeconds);
    m_rest = addNumber("restSeconds", tr("Seconds of rest"), 0, limits::maxStationSeconds);
    for (const auto& [box, option] :
         {std::pair(m_work, &GameOptions::workSeconds), {m_rest, &GameOptions::restSeconds}}) {
        box->setSingleStep(5);
        connect(box, &QSpinBox::valueChanged, this,
                [this, field = option](int seconds) { change([=](GameOptions& games) { games.*field = seconds; }); });
    }
}

void GameSettings::refresh()
{
    const ActivityView& state = m_document->unfiltered();
    const GameOptions& now = options();
    const bool isCircuit = now.format == GameFormat::Circuit;
    const Games& games = state.plan.rounds.back().games;
    const bool isScheduling =
        now.format == GameFormat::League && (games.empty() || games.back().stage == Stage::Scheduled);
    const int teams = count(state.plan.rounds.back().teams);
    m_format->setCurrentIndex(static_cast<int>(now.format));
    for (const auto& [box, most] :
         {std::pair(m_groups, std::max(now.groups, teams / 2)), {m_pitches, mostGamesAtOnce(state)}}) {
        const QSignalBlocker quiet(box);
        box->setMaximum(most);
    }
    setQuietly(m_groups, now.groups);
    if (!m_draws->job().isRunning())
        setQuietly(m_partners, state.options.rounds);
    setQuietly(m_pitches, now.gamesAtOnce(2 * m_pitches->maximum()));
    m_twice->setChecked(now.twice);
    m_ranksOpenly->setChecked(now.ranksPeopleOpenly);
    setQuietly(m_work, now.workSeconds);
    setQuietly(m_rest, now.restSeconds);
    if (!m_stations->hasFocus())
        m_stations->setText(asTypedList(now.stations));
    refreshMinutes();

    m_form->setRowVisible(m_groups, isScheduling && !countsByPerson(state.plan));
    m_form->setRowVisible(m_partners, now.format == GameFormat::Matches);
    m_form->setRowVisible(m_twice, isScheduling);
    m_form->setRowVisible(m_ranksOpenly, !isCircuit && countsByPerson(state.plan));
    for (const auto& [box, field] : m_points) {
        setQuietly(box, now.points.*field);
        m_form->setRowVisible(box, !isCircuit);
    }
    for (QWidget* ofGames : std::initializer_list<QWidget*>{m_pitches, m_minutesLeft, m_length})
        m_form->setRowVisible(ofGames, !isCircuit);
    for (QWidget* ofCircuit : std::initializer_list<QWidget*>{m_stations, m_work, m_rest})
        m_form->setRowVisible(ofCircuit, isCircuit);
}

/// As games are played, the box counts down to what the rest of them take.
void GameSettings::refreshMinutes()
{
    const Plan& plan = m_document->shown().plan;
    const int open = openSlots(plan);
    const int minutes = options().minutes;
    if (gameMinutes(m_minutesLeft->value(), open) != minutes)
        setQuietly(m_minutesLeft, minutes == 0 ? 0 : std::max(1, open) * (minutes + 1) - 1);
    const bool tooFew = m_minutesLeft->value() > 0 && minutes == 0 && open > 0;
    m_length->setText(tooFew ? tooLittleTime(plan) : HandoutGames{options()}.lengthText());
}

QString GameSettings::summary() const
{
    const GameOptions& now = options();
    if (now.format == GameFormat::Circuit)
        return tr("Circuit, %1 s and %2 s").arg(now.workSeconds).arg(now.restSeconds);
    QStringList parts{now.format == GameFormat::Matches ? tr("Matches") : tr("League")};
    if (now.format == GameFormat::League && now.groups > 1)
        parts += tr("%1 groups").arg(now.groups);
    parts += now.format == GameFormat::Matches ? tr("%n court(s)", nullptr, m_pitches->value())
                                               : tr("%n pitch(es)", nullptr, m_pitches->value());
    if (now.minutes > 0)
        parts += tr("%1 min").arg(now.minutes);
    return parts.join(u", ");
}

void GameSettings::chooseFormat(GameFormat format)
{
    GameOptions wanted = options();
    wanted.format = format;
    const int teams = std::min(count(m_document->shown().plan.rounds.back().teams), limits::maxStations);
    if (format == GameFormat::Circuit && wanted.stations.isEmpty()) {
        for (int station = 1; station <= teams; ++station)
            wanted.stations += tr("Station %1").arg(station);
    }
    if (wanted != options())
        reschedule(wanted);
    if (options().format == GameFormat::Circuit) {
        m_stations->setFocus();
        m_stations->selectAll();
    }
}

void GameSettings::reschedule(const GameOptions& wanted)
{
    SplitOptions next = m_document->shown().options;
    next.games = wanted;
    if (const std::optional<Problem> problem =
            gamesProblem(next, count(m_document->shown().plan.rounds.back().teams))) {
        refresh();
        emit refused(problem->text);
        return;
    }
    bool fits = false;
    const bool done = m_document->edit(tr("Change the games"), [&](Class& whole, ActivityId open) {
        fits = scheduleGames(whole, open, wanted);
        Activity& activity = whole.activity(open);
        if (fits && m_minutesLeft->value() > 0)
            activity.options.games.minutes = gameMinutes(m_minutesLeft->value(), openSlots(planOf(activity)));
    });
    if (done && !fits)
        m_draws->create();
}

void GameSettings::change(const std::function<void(GameOptions&)>& edit)
{
    changeOptions(
        *m_document, tr("Change the games"), [&](SplitOptions& options) { edit(options.games); }, Merge::Option);
}

} // namespace fairteams
