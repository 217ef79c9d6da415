#include "ui/teams/Welcome.h"

#include "ui/widgets/BibColours.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace fairteams {

namespace {

/// Three small cards with lines for names.
class SketchedCards : public QWidget
{
public:
    SketchedCards() { setFixedSize(276, 112); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int at = 0; at < 3; ++at) {
            const QRectF card(0.5 + at * 95, 0.5, 84, 110);
            painter.setPen(lineColour(palette()));
            painter.setBrush(palette().base());
            painter.drawRoundedRect(card, 7, 7);
            painter.setPen(Qt::NoPen);
            painter.setBrush(coloursOf(allBibs()[at]).fill);
            painter.setClipRect(QRectF(card.left() - 1, 0, 86, 22));
            painter.drawRoundedRect(card.adjusted(-0.5, -0.5, 0.5, 0), 7, 7);
            painter.setClipping(false);
            painter.setBrush(lineColour(palette()));
            for (int line = 0; line < 4; ++line)
                painter.drawRoundedRect(QRectF(card.left() + 11, 35 + line * 18, 36 + (at * 2 + line * 3) % 4 * 8, 7),
                                        3.5, 3.5);
        }
    }
};

} // namespace

Welcome::Welcome(QWidget* parent)
    : QWidget(parent)
    , m_title(plainLabel())
    , m_hint(hintLabel())
    , m_buttons(new QWidget)
    , m_emptyTeams(new QPushButton(tr("Start with empty teams")))
{
    m_title->setFont(scaledFont(font(), typeSize::title, QFont::DemiBold));
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* paste = new QPushButton(tr("Paste names"));
    paste->setObjectName(QStringLiteral("pasteNames"));
    setButtonRole(paste, ButtonRole::Main);
    connect(paste, &QPushButton::clicked, this, &Welcome::pasteRequested);
    auto* example = new QPushButton(tr("Try an example"));
    example->setObjectName(QStringLiteral("tryExample"));
    auto* open = new QPushButton(tr("Open a file…"));
    open->setObjectName(QStringLiteral("openFile"));
    connect(example, &QPushButton::clicked, this, &Welcome::exampleRequested);
    connect(open, &QPushButton::clicked, this, &Welcome::openRequested);
    m_emptyTeams->setObjectName(QStringLiteral("emptyTeamsButton"));
    m_emptyTeams->setToolTip(tr("Everyone waits, for you to drag them into the teams."));
    connect(m_emptyTeams, &QPushButton::clicked, this, &Welcome::emptyTeamsRequested);

    auto* row = new QHBoxLayout(m_buttons);
    for (QPushButton* button : {paste, open, example})
        row->addWidget(button);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::wide);
    column->addStretch(2);
    column->addWidget(new SketchedCards, 0, Qt::AlignHCenter);
    column->addSpacing(spacing::wide);
    column->addWidget(m_title);
    column->addWidget(m_hint);
    column->addWidget(m_buttons, 0, Qt::AlignHCenter);
    column->addWidget(m_emptyTeams, 0, Qt::AlignHCenter);
    column->addStretch(3);
}

void Welcome::setPeople(int people)
{
    m_title->setText(people == 0 ? tr("Paste your names to begin") : tr("Your teams will appear here"));
    m_hint->setText(
        people == 0
            ? tr("Copy them from any list or spreadsheet, or type one on each line on the left.\nNothing leaves this computer.")
            : tr("Choose the number of teams above, then press “Create teams”."));
    m_buttons->setVisible(people == 0);
    m_emptyTeams->setVisible(people > 1);
}

} // namespace fairteams
