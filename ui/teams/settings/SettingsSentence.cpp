#include "ui/teams/settings/SettingsSentence.h"

#include "core/base/Limits.h"
#include "core/objective/Sizes.h"
#include "ui/teams/settings/MoreForm.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/Popover.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

#include "ui/teams/settings/ModeButton.h"
#include <QListView>
#include <QStandardItemModel>
#include <algorithm>

namespace fairteams {

namespace {

/// The number stays, since it is read together with the word after it.
void chooseWay(SplitOptions& options, SplitBy way)
{
    if (options.by == SplitBy::TeamCount && way == SplitBy::TeamSize)
        options.teamSize = options.teamCount;
    else if (options.by == SplitBy::TeamSize && way == SplitBy::TeamCount)
        options.teamCount = qMin(options.teamSize, limits::maxTeams);
    options.by = way;
}

void offerOnlyIf(QComboBox& box, SplitBy way, bool applies)
{
    static_cast<QListView*>(box.view())->setRowHidden(static_cast<int>(way), !applies);
    static_cast<QStandardItemModel*>(box.model())->item(static_cast<int>(way))->setEnabled(applies);
}

} // namespace

SettingsSentence::SettingsSentence(Document* document, QAction* create, QWidget* parent)
    : OptionForm(document, parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::close);
    addWayToSplit(*row);
    auto* mode = new ModeButton(document);
    connect(mode, &ModeButton::quickRatingWanted, this, &SettingsSentence::quickRatingWanted);
    row->addWidget(mode);
    addMore(*row);
    row->addStretch();
    addDrawButton(*row, create);
}

void SettingsSentence::addDrawButton(QBoxLayout& row, QAction* create)
{
    auto* button = new QPushButton;
    button->setObjectName(QStringLiteral("createButton"));
    button->setFont(scaledFont(font(), typeSize::lead, QFont::DemiBold));
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    const auto label = [=] {
        button->setText(create->iconText());
        button->setToolTip(create->toolTip());
        // It only grows, so that a second click lands on it too.
        button->setMinimumWidth(
            qMax(button->minimumWidth(), button->fontMetrics().horizontalAdvance(button->text()) + 32));
    };
    connect(create, &QAction::changed, button, label);
    connect(button, &QPushButton::clicked, create, &QAction::trigger);
    label();
    follow([=, this] {
        setButtonRole(button, document().shown().plan.rounds.empty() ? ButtonRole::Main : ButtonRole::Plain);
    });
    row.addWidget(button);
}

void SettingsSentence::addWayToSplit(QBoxLayout& row)
{
    QSpinBox* teams = spinBoxFor(&SplitOptions::teamCount, "teamCount", tr("Number of teams"), limits::maxTeams);
    QSpinBox* size = spinBoxFor(&SplitOptions::teamSize, "teamSize", tr("People per team"), limits::maxPeople);
    QWidget* own = makeSizeList(&SplitOptions::ownSizes, "ownSizes", tr("Team sizes"));
    QWidget* capacities = makeSizeList(&SplitOptions::capacities, "capacities", tr("The most that each team can take"));
    row.addWidget(teams);
    row.addWidget(size);
    row.addWidget(own);
    row.addWidget(capacities);
    QComboBox* way = makeComboBox(
        "splitBy", tr("Split by"),
        {tr("teams"), tr("per team"), tr("own sizes"), tr("capacities"), tr("by choice"), tr("one for each")});
    way->setItemData(static_cast<int>(SplitBy::Capacities),
                     tr("Upper limits, as for rooms or cars. Teams are as even as they allow."), Qt::ToolTipRole);
    way->setItemData(
        static_cast<int>(SplitBy::Values),
        tr("One team for each value of the column that is kept the same. If it is shown to everyone, its values name the teams."),
        Qt::ToolTipRole);
    row.addWidget(way);
    connect(way, &QComboBox::currentIndexChanged, this,
            [this](int index) { change([=](SplitOptions& all) { chooseWay(all, static_cast<SplitBy>(index)); }); });
    follow([=, this] {
        way->setCurrentIndex(static_cast<int>(options().by));
        for (QWidget* control : std::initializer_list<QWidget*>{way, teams})
            control->setEnabled(!document().unfiltered().options.isBuiltOn(Relation::Again));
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

void SettingsSentence::addMore(QBoxLayout& row)
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("moreSettings"));
    button->setText(tr("More"));
    button->setToolTip(tr("Team names, colours and the fine points of balance"));
    button->setIcon(icon(Glyph::Sliders));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    auto* popover = new Popover(new MoreForm(&document()), 24, this);
    connect(button, &QToolButton::clicked, popover, [=] { popover->toggleAt(button); });
    row.addWidget(button);
}

} // namespace fairteams
