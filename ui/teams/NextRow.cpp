#include "ui/teams/NextRow.h"

#include "ui/document/Actions.h"
#include "ui/widgets/Look.h"
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace fairteams {

NextRow::NextRow(Document* document, QWidget* parent)
    : QWidget(parent)
{
    setObjectName(QStringLiteral("nextRow"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::tight, 0, 0, 0);
    row->setSpacing(spacing::close);
    QLabel* label = plainLabel(tr("Next:"));
    label->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(label);
    QAbstractButton* games = addLink("playGames", tr("Play games"), tr("Who plays whom, with scores and a table"));
    connect(games, &QAbstractButton::clicked, this, &NextRow::gamesWanted);
    connect(document, &Document::changed, games, [=] {
        const bool haveBegun = scoreCount(document->whole().activity(document->activity())) > 0;
        games->setText(haveBegun ? tr("Back to the games") : tr("Play games"));
        games->setAccessibleName(games->text());
    });
    connect(addLink("moreRounds", tr("More rounds"),
                    tr("With several rounds, everyone meets as many new people as possible.")),
            &QAbstractButton::clicked, this, [document] {
                changeOptions(
                    *document, tr("Change the options"),
                    [](SplitOptions& all) { all.rounds = qMin(all.rounds + 1, limits::maxRounds); }, Merge::Option);
            });
    connect(addLink("anotherActivity", tr("Another activity"),
                    tr("Another way to split the same people, with its own settings and teams")),
            &QAbstractButton::clicked, this, &NextRow::activityWanted);
    connect(addLink("planADay", tr("Plan a day"),
                    tr("All activities with their times and rooms, and one button for all their teams")),
            &QAbstractButton::clicked, this, &NextRow::dayWanted);
    connect(addLink("pastTeams", tr("Past teams"), tr("Who has played with whom")), &QAbstractButton::clicked, this,
            &NextRow::pastTeamsWanted);
    row->addStretch();
}

QAbstractButton* NextRow::addLink(const char* name, const QString& text, const QString& purpose)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(name));
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(purpose);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    return button;
}

} // namespace fairteams
