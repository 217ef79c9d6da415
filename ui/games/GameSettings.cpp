#include "ui/games/GameSettings.h"

#include "core/base/Limits.h"
#include "core/objective/Sizes.h"
#include "core/plan/games/Fixtures.h"
#include "core/plan/games/Standings.h"
#include "core/view/HandoutGames.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"
#include "ui/widgets/ShortenedLabel.h"

#include "core/edit/GameEdits.h"
#include "ui/document/Actions.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace fairteams {

namespace {

QSpinBox* gameNumberBox(const char* objectName, const QString& name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(objectName));
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    return box;
}

/// As many as if there were pitches enough.
int mostGamesAtOnce(const ActivityView& data)
{
    SplitOptions options = data.options;
    options.games.pitches = 0;
    const Result<Sizes> sizes = sizesFor(data.roster, options);
    const int drawn = count(data.plan.rounds.back().teams);
    return std::max(drawn, options.games.format == GameFormat::Matches && sizes ? count(sizes->teams) : 2) / 2;
}

} // namespace

GameSettings::GameSettings(Document* document, DrawControl* draws, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_draws(draws)
    , m_format(new QComboBox)
    , m_pitches(gameNumberBox("pitches", tr("Games at a time"), 1, 1))
    , m_pitchesLabel(plainLabel())
    , m_twice(new QCheckBox(tr("Play twice")))
    , m_minutesLeft(gameNumberBox("minutesLeft", tr("Minutes left"), 0, limits::maxMinutesLeft))
    , m_length(new ShortenedLabel)
    , m_ranksOpenly(new QCheckBox(tr("Show the table to everyone")))
{
    m_format->setObjectName(QStringLiteral("gameFormat"));
    m_format->setAccessibleName(tr("Kind of games"));
    m_format->addItems({tr("No games"), tr("League"), tr("Matches")});
    m_twice->setObjectName(QStringLiteral("playTwice"));
    m_minutesLeft->setSpecialValueText(QStringLiteral("–"));
    m_minutesLeft->setSingleStep(5);
    m_minutesLeft->setToolTip(tr("They are shared among the games without a score, with a minute to change over."));
    m_length->setObjectName(QStringLiteral("gameLength"));
    m_ranksOpenly->setObjectName(QStringLiteral("showPeopleTable"));
    m_ranksOpenly->setToolTip(
        tr("The table ranks people, so it stays off the projector and paper unless you tick this."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_format, m_pitchesLabel, m_pitches, m_twice,
                                                           plainLabel(tr("Minutes left")), m_minutesLeft}) {
        row->addSpacing(row->count() == 0 || qobject_cast<QSpinBox*>(widget) != nullptr ? 0 : 8);
        row->addWidget(widget);
    }
    row->addWidget(m_length, 1);
    row->addWidget(m_ranksOpenly);
    row->addWidget(makePointsButton());

    connect(m_format, &QComboBox::activated, this, [this](int at) { chooseFormat(static_cast<GameFormat>(at)); });
    connect(m_pitches, &QSpinBox::valueChanged, this, &GameSettings::choosePitches);
    connect(m_twice, &QCheckBox::clicked, this, [this](bool twice) {
        GameOptions wanted = options();
        wanted.twice = twice;
        reschedule(wanted);
    });
    connect(m_minutesLeft, &QSpinBox::valueChanged, this, &GameSettings::useMinutesLeft);
    connect(m_ranksOpenly, &QCheckBox::clicked, this,
            [this](bool shown) { change([=](GameOptions& games) { games.ranksPeopleOpenly = shown; }); });
}

QWidget* GameSettings::makePointsButton()
{
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    const auto add = [&](const char* objectName, const QString& name, int LeaguePoints::*field) {
        QSpinBox* box = gameNumberBox(objectName, name, 0, limits::maxPoints);
        form->addRow(name, box);
        m_points.emplace_back(box, field);
        connect(box, &QSpinBox::valueChanged, this,
                [=, this](int points) { change([=](GameOptions& games) { games.points.*field = points; }); });
    };
    add("winPoints", tr("For a win"), &LeaguePoints::win);
    add("drawPoints", tr("For a draw"), &LeaguePoints::draw);
    add("lossPoints", tr("For a loss"), &LeaguePoints::loss);
    auto* popover = new Popover(content, 11, this);
    auto* button = new QPushButton(tr("Points"));
    button->setObjectName(QStringLiteral("pointsButton"));
    connect(button, &QPushButton::clicked, this, [=] { popover->toggleAt(button); });
    return button;
}

void GameSettings::refresh()
{
    const ActivityView& state = m_document->unfiltered();
    const auto setQuietly = [](QSpinBox* box, int value, int most) {
        const QSignalBlocker quiet(box);
        box->setMaximum(most);
        box->setValue(value);
    };
    const int most = mostGamesAtOnce(state);
    m_format->setCurrentIndex(static_cast<int>(options().format));
    m_pitchesLabel->setText(options().format == GameFormat::Matches ? tr("Courts") : tr("Pitches"));
    setQuietly(m_pitches, options().gamesAtOnce(2 * most), most);
    m_twice->setVisible(options().format == GameFormat::League);
    m_twice->setChecked(options().twice);
    // The minutes that were left go out of date as games are played.
    if (gameMinutes(m_minutesLeft->value(), openSlots(state.plan)) != options().minutes)
        setQuietly(m_minutesLeft, 0, limits::maxMinutesLeft);
    const bool tooFew = m_minutesLeft->value() > 0 && options().minutes == 0 && openSlots(state.plan) > 0;
    m_length->setText(tooFew ? tooLittleTime(state.plan) : HandoutGames{options()}.lengthText());
    m_ranksOpenly->setVisible(countsByPerson(state.plan));
    m_ranksOpenly->setChecked(options().ranksPeopleOpenly);
    for (const auto& [box, field] : m_points)
        setQuietly(box, options().points.*field, limits::maxPoints);
}

void GameSettings::chooseFormat(GameFormat format)
{
    GameOptions wanted = options();
    wanted.format = format;
    if (wanted != options() || !hasGames(m_document->shown().plan))
        reschedule(wanted);
}

void GameSettings::choosePitches(int pitches)
{
    GameOptions wanted = options();
    wanted.pitches = pitches == m_pitches->maximum() ? 0 : pitches;
    reschedule(wanted);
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

void GameSettings::useMinutesLeft()
{
    const int minutes = gameMinutes(m_minutesLeft->value(), openSlots(m_document->shown().plan));
    change([=](GameOptions& games) { games.minutes = minutes; });
    refresh();
}

void GameSettings::change(const std::function<void(GameOptions&)>& edit)
{
    changeOptions(*m_document, tr("Change the games"), [&](SplitOptions& options) { edit(options.games); });
}

} // namespace fairteams
