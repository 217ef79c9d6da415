#include "ui/teams/settings/SettingsSentence.h"

#include "core/base/Limits.h"
#include "core/edit/ColumnEdits.h"
#include "core/objective/Sizes.h"
#include "ui/document/PrivateBox.h"
#include "ui/teams/settings/MoreForm.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

#include <QListView>
#include <QStandardItemModel>
#include <algorithm>

namespace fairteams {

namespace {

QPushButton* primaryButtonFor(QAction* action)
{
    auto* button = new QPushButton;
    button->setObjectName(QStringLiteral("createButton"));
    button->setFont(scaledFont(button->font(), 1.08, QFont::DemiBold));
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QPalette palette;
    palette.setColor(QPalette::Button, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::ButtonText, palette.color(QPalette::HighlightedText));
    button->setPalette(palette);
    const auto label = [=] {
        button->setText(action->iconText());
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 32);
    };
    QObject::connect(action, &QAction::changed, button, label);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    label();
    return button;
}

void offerOnlyIf(QComboBox& box, SplitBy way, bool applies)
{
    static_cast<QListView*>(box.view())->setRowHidden(static_cast<int>(way), !applies);
    static_cast<QStandardItemModel*>(box.model())->item(static_cast<int>(way))->setEnabled(applies);
}

bool goesByRatings(Mode mode)
{
    return mode == Mode::Skill || mode == Mode::Similar;
}

} // namespace

SettingsSentence::SettingsSentence(Document* document, QAction* create, const QList<QAction*>& actions, QWidget* parent)
    : OptionForm(document, parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    addWayToSplit(*row);
    addMode(*row);
    addRatingColumn(*row);
    addRounds(*row);
    addMore(*row, actions);
    row->addStretch();
    row->addWidget(primaryButtonFor(create));
}

void SettingsSentence::addWayToSplit(QBoxLayout& row)
{
    QSpinBox* teams = spinBoxFor(&SplitOptions::teamCount, "teamCount", tr("Number of teams"), limits::maxTeams);
    QSpinBox* size = spinBoxFor(&SplitOptions::teamSize, "teamSize", tr("People per team"), limits::maxPeople);
    QWidget* own = makeSizeList(&SplitOptions::ownSizes, "ownSizes", tr("Team sizes"));
    QWidget* capacities = makeSizeList(&SplitOptions::capacities, "capacities", tr("The most that each team can take"));
    for (QSpinBox* box : {teams, size}) {
        box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("000")) + 30);
        row.addWidget(box);
    }
    row.addWidget(own);
    row.addWidget(capacities);
    QComboBox* way = comboBoxFor(
        &SplitOptions::by, "splitBy", tr("Split by"),
        {tr("teams"), tr("per team"), tr("own sizes"), tr("capacities"), tr("by choice"), tr("one for each")});
    way->setItemData(static_cast<int>(SplitBy::Capacities),
                     tr("Upper limits, as for rooms or cars. Teams are as even as they allow."), Qt::ToolTipRole);
    way->setItemData(
        static_cast<int>(SplitBy::Values),
        tr("One team for each value of the column that is kept the same. If it is shown to everyone, its values name the teams."),
        Qt::ToolTipRole);
    row.addWidget(way);
    follow([=, this] {
        offerOnlyIf(*way, SplitBy::Choices, options().has(GoalKind::Choices));
        offerOnlyIf(*way, SplitBy::Values, options().has(GoalKind::Same));
        capacities->setVisible(options().by == SplitBy::Capacities);
        teams->setVisible(options().by == SplitBy::TeamCount);
        size->setVisible(options().by == SplitBy::TeamSize);
        own->setVisible(options().by == SplitBy::OwnSizes);
    });
}

QWidget* SettingsSentence::makeSizeList(std::vector<int> SplitOptions::*option, const char* name,
                                        const QString& accessibleName)
{
    auto* edit = new QLineEdit(this);
    edit->setObjectName(name);
    edit->setAccessibleName(accessibleName);
    edit->setPlaceholderText(QStringLiteral("5, 3, 2"));
    edit->setMinimumWidth(3 * fontMetrics().height());
    edit->setMaximumWidth(7 * fontMetrics().height());
    const auto typed = [edit] {
        const Result<std::vector<int>> sizes = parseSizes(edit->text());
        return sizes ? *sizes : std::vector<int>();
    };
    connect(edit, &QLineEdit::textEdited, this,
            [=, this] { change([=](SplitOptions& all) { all.*option = typed(); }); });
    follow([=, this] {
        QStringList sizes;
        for (const int size : options().*option)
            sizes += QString::number(size);
        if (typed() != options().*option)
            edit->setText(sizes.join(QStringLiteral(", ")));
    });
    return edit;
}

void SettingsSentence::addMode(QBoxLayout& row)
{
    struct Entry {
        Mode mode;
        QString label;
        QString toolTip;
    };
    const std::vector<Entry> entries{
        {Mode::Equal, tr("At random"), tr("Teams of even size, by chance. Ratings play no part.")},
        {Mode::Skill, tr("Even strength"), tr("Teams of even size, as close in strength as possible.")},
        {Mode::Similar, tr("Similar level"), tr("Teams of even size, each of people who are about equally strong.")},
        {Mode::Random, tr("Random sizes"), tr("Each person goes to any team, so sizes can differ a lot.")},
    };
    QComboBox* box = makeComboBox("mode", tr("How to draw"), {});
    for (const Entry& entry : entries) {
        box->addItem(entry.label);
        box->setItemData(box->count() - 1, entry.toolTip, Qt::ToolTipRole);
    }
    // "Similar level" would tell each pupil theirs, and so would a box that went only then.
    row.addWidget(new PrivateBox(&document(), box));
    connect(box, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        const bool byUser = !isFollowing();
        change([&](SplitOptions& all) { all.mode = entries[index].mode; });
        if (byUser && goesByRatings(entries[index].mode) && !document().shown().roster.hasRatings())
            askForRatings();
    });
    follow([=, this] {
        const Mode mode = options().modeFor(document().shown().roster);
        box->setCurrentIndex(static_cast<int>(std::ranges::find(entries, mode, &Entry::mode) - entries.begin()));
    });
}

void SettingsSentence::askForRatings()
{
    const std::vector<Column>& columns = document().shown().roster.columns;
    if (std::ranges::count(columns, ColumnKind::Number, &Column::kind) == 0)
        emit quickRatingWanted();
    else if (m_ratingColumn->isVisible())
        QTimer::singleShot(0, m_ratingColumn, &QPushButton::showMenu); // Once the layout has given it a place.
}

void SettingsSentence::addRatingColumn(QBoxLayout& row)
{
    auto* button = new QPushButton;
    m_ratingColumn = button;
    button->setObjectName(QStringLiteral("ratingColumn"));
    button->setToolTip(tr("Choose the ratings to go by"));
    button->setMenu(new QMenu(button));
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(4 * fontMetrics().height());
    connect(button->menu(), &QMenu::aboutToShow, this, [=, this] { listRatingColumns(*button->menu()); });
    row.addWidget(new PrivateBox(&document(), button));
    follow([=, this] {
        const Roster& roster = document().shown().roster;
        const QString name = fontMetrics().elidedText(roster.ratingName, Qt::ElideRight, 6 * fontMetrics().height());
        const QString by = roster.lowerIsBetter ? tr("by %1, lower is better") : tr("by %1");
        button->setText(roster.hasRatings() ? by.arg(withoutShortcut(name)) : tr("No ratings yet"));
        button->setVisible(goesByRatings(options().modeFor(roster)) && !roster.people.empty());
    });
}

void SettingsSentence::listRatingColumns(QMenu& menu)
{
    menu.clear();
    auto* choice = new QActionGroup(menu.addSeparator());
    for (const Column& column : document().whole().columns) {
        if (column.kind != ColumnKind::Number)
            continue;
        QAction* action = menu.addAction(withoutShortcut(column.name), this, [this, id = column.id] {
            document().edit(tr("Change the options"),
                            [&](Class& whole, ActivityId open) { whole.activity(open).rating = id; });
        });
        choice->addAction(action)->setCheckable(true);
        action->setChecked(column.id == document().whole().activity(document().activity()).rating);
    }
    menu.addSeparator();
    if (const Column* rating = document().whole().column(document().whole().activity(document().activity()).rating)) {
        QAction* lower = menu.addAction(tr("Lower is better"), this, [this, id = rating->id](bool on) {
            document().edit(tr("Change a column"),
                            [&](Class& whole, ActivityId) { setLowerBetter(*whole.column(id), on); });
        });
        lower->setCheckable(true);
        lower->setChecked(document().shown().roster.lowerIsBetter);
    }
    menu.addAction(tr("Rate people quickly…"), this, &SettingsSentence::quickRatingWanted);
}

void SettingsSentence::addRounds(QBoxLayout& row)
{
    QSpinBox* rounds = spinBoxFor(&SplitOptions::rounds, "rounds", tr("Rounds"), limits::maxRounds);
    rounds->setToolTip(tr("With several rounds, everyone meets as many new people as possible."));
    rounds->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00")) + 30);
    QLabel* label = plainLabel();
    label->setMinimumWidth(fontMetrics().horizontalAdvance(tr("rounds")));
    row.addSpacing(4);
    row.addWidget(rounds);
    row.addWidget(label);
    follow([=, this] { label->setText(tr("round(s)", nullptr, options().rounds)); });
}

void SettingsSentence::addMore(QBoxLayout& row, const QList<QAction*>& actions)
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("moreSettings"));
    button->setText(tr("More"));
    button->setToolTip(tr("Team names, colours, history and the fine points of balance"));
    button->setIcon(icon(Glyph::Sliders));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    auto* popover = new Popover(new MoreForm(&document(), actions), 22, this);
    connect(button, &QToolButton::clicked, popover, [=] { popover->toggleAt(button); });
    row.addWidget(button);
}

} // namespace fairteams
