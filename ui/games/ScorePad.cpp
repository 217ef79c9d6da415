#include "ui/games/ScorePad.h"

#include "core/plan/games/Fixtures.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace fairteams {

namespace {

/// A set of badminton.
constexpr int highestOnPad = 21;

} // namespace

ScorePad::ScorePad(QWidget* parent)
    : QWidget(parent)
    , m_hint(new ShortenedLabel)
    , m_typed(new QLineEdit)
    , m_clear(new QPushButton(tr("Clear")))
{
    const int line = fontMetrics().height();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(spacing::tight);
    for (const int side : {0, 1}) {
        m_names[side] = new ShortenedLabel;
        m_names[side]->setFont(scaledFont(font(), 1, QFont::DemiBold));
        m_names[side]->setFixedWidth(7 * line);
        grid->addWidget(m_names[side], side, 0);
        grid->addLayout(makeNumbers(side), side, 1);
    }
    m_hint->setObjectName(QStringLiteral("scoreHint"));
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_typed->setObjectName(QStringLiteral("typedScore"));
    m_typed->setAccessibleName(tr("Score"));
    m_typed->setPlaceholderText(QStringLiteral("25:23"));
    m_typed->setFixedWidth(5 * line);
    m_clear->setObjectName(QStringLiteral("clearScore"));
    m_clear->setFixedWidth(5 * line);
    grid->addWidget(m_typed, 0, 2);
    grid->addWidget(m_clear, 1, 2);
    grid->addWidget(m_hint, 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    connect(m_typed, &QLineEdit::returnPressed, this, &ScorePad::readTyped);
    connect(m_clear, &QPushButton::clicked, this, [this] { emit entered(std::nullopt); });
}

QLayout* ScorePad::makeNumbers(int side)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::tight);
    m_numbers[side] = new QButtonGroup(this);
    m_numbers[side]->setExclusive(false);
    for (int number = 0; number <= highestOnPad; ++number) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("score%1_%2").arg(side + 1).arg(number));
        button->setText(QString::number(number));
        button->setCheckable(true);
        // The keys belong to the list of games.
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        button->setMinimumHeight(fontMetrics().height() + 10);
        m_numbers[side]->addButton(button, number);
        row->addWidget(button, 1);
    }
    connect(m_numbers[side], &QButtonGroup::idClicked, this, [=, this](int number) { choose(side, number); });
    return row;
}

void ScorePad::showFixture(const Fixture& fixture)
{
    const std::optional<GameScore> score = fixture.game.score;
    m_chosen = {};
    m_names[0]->setText(fixture.first.name);
    m_names[1]->setText(fixture.second.name);
    showNumber(0, score ? std::optional(score->first) : std::nullopt);
    showNumber(1, score ? std::optional(score->second) : std::nullopt);
    m_typed->clear();
    m_clear->setEnabled(score.has_value());
    m_hint->setText(
        tr("Click a number for each side, or type two digits. For a higher score, press Enter and type it."));
}

void ScorePad::typeDigit(int digit)
{
    choose(m_chosen[0] ? 1 : 0, digit);
}

void ScorePad::focusTyping()
{
    m_typed->setFocus();
}

void ScorePad::choose(int side, int number)
{
    m_chosen[side] = number;
    showNumber(0, m_chosen[0]);
    showNumber(1, m_chosen[1]);
    if (m_chosen[0] && m_chosen[1])
        emit entered(GameScore{*m_chosen[0], *m_chosen[1]});
    else
        m_hint->setText(tr("Now the score of %1.").arg(m_names[1 - side]->text()));
}

void ScorePad::readTyped()
{
    if (const Result<GameScore> score = parseScore(m_typed->text()))
        emit entered(*score);
    else
        m_hint->setText(score.problem().text);
}

void ScorePad::showNumber(int side, std::optional<int> number)
{
    for (QAbstractButton* button : m_numbers[side]->buttons())
        button->setChecked(m_numbers[side]->id(button) == number);
}

} // namespace fairteams
