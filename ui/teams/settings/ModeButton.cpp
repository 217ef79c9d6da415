#include "ui/teams/settings/ModeButton.h"

#include "core/edit/ColumnEdits.h"
#include "ui/widgets/Look.h"
#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace fairteams {

namespace {

struct ModeEntry {
    Mode mode;
    QString label;
    QString toolTip;
};

std::vector<ModeEntry> modeEntries()
{
    return {
        {Mode::Equal, ModeButton::tr("At random"),
         ModeButton::tr("Teams of even size, by chance. Ratings play no part.")},
        {Mode::Skill, ModeButton::tr("Even strength"),
         ModeButton::tr("Teams of even size, as close in strength as possible.")},
        {Mode::Similar, ModeButton::tr("Similar level"),
         ModeButton::tr("Teams of even size, each of people who are about equally strong.")},
        {Mode::Random, ModeButton::tr("Random sizes"),
         ModeButton::tr("Each person goes to any team, so sizes can differ a lot.")},
    };
}

bool goesByRatings(Mode mode)
{
    return mode == Mode::Skill || mode == Mode::Similar;
}

/// "Similar level" would tell each pupil theirs, so they read only what the teams go by.
QString sportText(const ActivityView& data, const QFontMetrics& metrics)
{
    if (data.roster.ratingName.isEmpty())
        return ModeButton::tr("%1: no ratings yet").arg(modeEntries().front().label);
    const QString sport = metrics.elidedText(data.roster.ratingName, Qt::ElideRight, 8 * metrics.height());
    return data.roster.hasRatings() ? ModeButton::tr("By %1").arg(sport)
                                    : ModeButton::tr("%1: no ratings yet").arg(sport);
}

QString modeText(const ActivityView& data, Audience audience, const QFontMetrics& metrics)
{
    const Mode mode = data.options.modeFor(data.roster);
    const std::vector<ModeEntry> entries = modeEntries();
    QString label = std::ranges::find(entries, mode, &ModeEntry::mode)->label;
    if (!goesByRatings(mode))
        return label;
    if (audience == Audience::Pupils)
        return sportText(data, metrics);
    if (!data.roster.hasRatings())
        return ModeButton::tr("%1: no ratings yet").arg(label);
    return ModeButton::tr("%1 by %2")
        .arg(label, metrics.elidedText(data.roster.ratingName, Qt::ElideRight, 6 * metrics.height()));
}

} // namespace

ModeButton::ModeButton(Document* document, QWidget* parent)
    : OptionForm(document, parent)
    , m_button(new QPushButton)
    , m_menu(new QMenu(m_button))
{
    m_button->setObjectName(QStringLiteral("mode"));
    m_button->setMenu(m_menu);
    m_menu->setToolTipsVisible(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_button);
    connect(m_menu, &QMenu::aboutToShow, this, [this] {
        m_menu->clear();
        listModes();
        listRatings();
    });
    follow([this, document] {
        const ActivityView& shown = document->shown();
        const bool isTurned = shown.roster.lowerIsBetter && goesByRatings(options().modeFor(shown.roster));
        m_button->setText(withoutShortcut(modeText(document->unfiltered(), document->audience(), fontMetrics())));
        m_button->setAccessibleName(tr("How to draw: %1").arg(m_button->text()));
        m_button->setToolTip(isTurned ? tr("Lower is better") : QString());
    });
}

void ModeButton::listModes()
{
    auto* choice = new QActionGroup(m_menu->addSeparator());
    const ActivityView& state = document().unfiltered();
    for (const ModeEntry& entry : modeEntries()) {
        if (goesByRatings(entry.mode) && document().ratingsHidden())
            continue;
        QAction* action = m_menu->addAction(entry.label, this, [this, mode = entry.mode] { chooseMode(mode); });
        choice->addAction(action)->setCheckable(true);
        action->setChecked(entry.mode == state.options.modeFor(state.roster));
        action->setToolTip(entry.toolTip);
    }
}

void ModeButton::listRatings()
{
    const Class& whole = document().whole();
    const Column* rating = whole.column(whole.activity(document().activity()).rating);
    const bool isUsed = goesByRatings(document().unfiltered().options.modeFor(document().unfiltered().roster));
    auto* choice = new QActionGroup(m_menu->addSeparator());
    for (const Column& column : whole.columns) {
        if (column.kind != ColumnKind::Number)
            continue;
        QAction* action = m_menu->addAction(tr("by %1").arg(withoutShortcut(column.name)), this,
                                            [this, id = column.id] { chooseRating(id); });
        choice->addAction(action)->setCheckable(true);
        action->setChecked(&column == rating && (isUsed || !document().ratingsHidden()));
    }
    if (document().ratingsHidden())
        return;
    m_menu->addSeparator();
    if (rating != nullptr) {
        QAction* lower = m_menu->addAction(tr("Lower is better"), this, [this, id = rating->id](bool on) {
            document().edit(tr("Change a column"),
                            [&](Class& all, ActivityId) { setLowerBetter(*all.column(id), on); });
        });
        lower->setCheckable(true);
        lower->setChecked(document().shown().roster.lowerIsBetter);
    }
    m_menu->addAction(tr("Rate people quickly…"), this, &ModeButton::quickRatingWanted);
}

void ModeButton::chooseMode(Mode mode)
{
    change([=](SplitOptions& all) { all.mode = mode; });
    const Roster& roster = document().shown().roster;
    if (!goesByRatings(mode) || roster.hasRatings())
        return;
    if (std::ranges::count(roster.columns, ColumnKind::Number, &Column::kind) == 0)
        emit quickRatingWanted();
    else if (m_button->isVisible())
        QTimer::singleShot(0, m_button, &QPushButton::showMenu);
}

void ModeButton::chooseRating(ColumnId column)
{
    document().edit(tr("Change the options"), [=](Class& whole, ActivityId open) {
        Activity& activity = whole.activity(open);
        activity.rating = column;
        if (!goesByRatings(activity.options.mode.value_or(Mode::Skill)))
            activity.options.mode = Mode::Skill;
    });
}

} // namespace fairteams
