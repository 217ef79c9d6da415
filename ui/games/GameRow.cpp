#include "ui/games/GameRow.h"

#include "core/plan/games/Fixtures.h"
#include "ui/games/SideBadge.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include <QFocusEvent>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>
#include <algorithm>
#include <array>

namespace fairteams {

namespace {

/// A menu or a shortcut may take the games away while the box keeps the focus.
bool mayStartCommand(const QEvent& event)
{
    if (event.type() == QEvent::FocusOut)
        return static_cast<const QFocusEvent&>(event).reason() == Qt::PopupFocusReason;
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    const auto matches = [&](QKeySequence::StandardKey editing) { return key.matches(editing); };
    return key.modifiers().testFlag(Qt::ControlModifier) && key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z &&
           std::ranges::none_of(std::array{QKeySequence::Undo, QKeySequence::Redo, QKeySequence::SelectAll,
                                           QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste},
                                matches);
}

} // namespace

GameRow::GameRow(int position, QWidget* parent)
    : QWidget(parent)
    , m_where(plainLabel())
    , m_first(new SideBadge)
    , m_second(new SideBadge)
    , m_score(new QLineEdit)
    , m_remark(hintLabel())
{
    const int line = fontMetrics().height();
    setFixedHeight(3 * line);
    m_where->setFixedWidth(6 * line);
    m_where->setWordWrap(true);
    m_remark->setFixedWidth(6 * line);
    m_score->setObjectName(QStringLiteral("score%1").arg(position));
    m_score->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    m_score->setAlignment(Qt::AlignCenter);
    m_score->setPlaceholderText(QStringLiteral("– : –"));
    m_score->setToolTip(tr("Type the score, such as 21-15, and press Enter."));
    m_score->setFixedSize(m_score->fontMetrics().horizontalAdvance(QStringLiteral("000 : 00")) + spacing::wide,
                          5 * line / 2);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::close);
    row->addWidget(m_where);
    row->addWidget(m_first, 1);
    row->addWidget(makeStep(position, Side::First, -1));
    row->addWidget(makeStep(position, Side::First, 1));
    row->addWidget(m_score);
    row->addWidget(makeStep(position, Side::Second, -1));
    row->addWidget(makeStep(position, Side::Second, 1));
    row->addWidget(m_second, 1);
    row->addWidget(m_remark);

    connect(m_score, &QLineEdit::returnPressed, this, [this] {
        if (readTyped())
            emit done();
    });
    m_score->installEventFilter(this);
}

bool GameRow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        // After the click has placed the cursor.
        if (event->type() == QEvent::FocusIn && reason == Qt::MouseFocusReason)
            QTimer::singleShot(0, m_score, &QLineEdit::selectAll);
        // What does not count must not stand there like a score.
        if (event->type() == QEvent::FocusOut && reason != Qt::PopupFocusReason && !readTyped())
            showScore();
    }
    if (mayStartCommand(*event) && parseScore(m_score->text()))
        readTyped();
    return false;
}

void GameRow::dropTyping()
{
    if (m_score->isModified())
        showScore();
}

void GameRow::showScore()
{
    m_score->setText(m_fixture.game.score ? scoreText(*m_fixture.game.score) : QString());
}

QToolButton* GameRow::makeStep(int position, Side side, int points)
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("%1%2%3")
                              .arg(side == Side::First ? u"first" : u"second", points > 0 ? u"Plus" : u"Minus")
                              .arg(position));
    button->setIcon(icon(points > 0 ? Glyph::Plus : Glyph::Minus));
    button->setIconSize({22, 22});
    button->setFixedSize(m_score->height(), m_score->height());
    // Keys type the score.
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [=, this] {
        if (readTyped())
            emit added(side, points);
    });
    m_steps.emplace_back(button, side, points);
    return button;
}

void GameRow::showFixture(const Fixture& fixture, const QString& pitchWord)
{
    const bool isSameGame = fixture.round == m_fixture.round && fixture.position == m_fixture.position;
    m_fixture = fixture;
    const Game& game = fixture.game;
    const QString pitch = QStringLiteral("%1 %2").arg(pitchWord).arg(game.pitch + 1);
    m_where->setText(fixture.stakes().isEmpty() ? pitch : pitch + u'\n' + fixture.stakes());
    m_first->setSides({fixture.first});
    m_second->setSides({fixture.second});
    if (!isSameGame || !m_score->isModified())
        showScore();
    m_score->setAccessibleName(tr("%1: score of %2 against %3").arg(pitch, fixture.first.name, fixture.second.name));
    m_remark->setText(fixture.remark());
    for (const auto& [button, side, points] : m_steps) {
        const QString& team = side == Side::First ? fixture.first.name : fixture.second.name;
        button->setAccessibleName((points > 0 ? tr("One more for %1") : tr("One less for %1")).arg(team));
    }
}

void GameRow::startTyping()
{
    m_score->setFocus();
    m_score->selectAll();
}

bool GameRow::readTyped()
{
    if (!m_score->isModified())
        return true;
    const bool isCleared = m_score->text().trimmed().isEmpty();
    const Result<GameScore> score = parseScore(m_score->text());
    if (!score && !isCleared) {
        m_score->selectAll();
        emit refused(score.problem().text);
        return false;
    }
    m_score->setModified(false);
    emit entered(isCleared ? std::nullopt : std::optional(*score));
    return true;
}

} // namespace fairteams
