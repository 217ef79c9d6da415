#include "ui/options/SplitForm.h"

#include "core/model/Limits.h"
#include "core/split/Sizes.h"
#include "ui/common/Banner.h"
#include "ui/common/Look.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace fairteams {

SplitForm::SplitForm(Document* document, QWidget* parent)
    : OptionForm(document, parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(7);
    addSplitRow(*column);
    addSizePreview(*column);
    addModes(*column);
    addTicks(*column);
}

void SplitForm::addSplitRow(QBoxLayout& column)
{
    QSpinBox* teams = spinBoxFor(&SplitOptions::teamCount, "teamCount", tr("Number of teams"), limits::maxTeams);
    QSpinBox* size = spinBoxFor(&SplitOptions::teamSize, "teamSize", tr("People per team"), limits::maxPeople);
    QComboBox* by = comboBoxFor(&SplitOptions::by, "splitBy", tr("Split by"),
                                {tr("teams"), tr("people per team"), tr("own sizes")});
    QSpinBox* rounds = spinBoxFor(&SplitOptions::rounds, "rounds", tr("Rounds"), limits::maxRounds);
    rounds->setToolTip(tr("With several rounds, everyone meets as many new people as possible."));
    QLabel* roundsLabel = plainLabel(tr("Rounds"));
    roundsLabel->setBuddy(rounds);
    QWidget* own = makeOwnSizes();
    QComboBox* leftover = comboBoxFor(&SplitOptions::leftover, "leftover", tr("Those left over"),
                                      {tr("Leftovers: make the sizes even"), tr("Leftovers: a smaller last team"),
                                       tr("Leftovers: join the other teams"), tr("Leftovers: sit out on the bench")});
    auto* row = new QHBoxLayout;
    for (QSpinBox* box : {teams, size}) {
        box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000")) + 28);
        row->addWidget(box);
    }
    row->addWidget(by, 1);
    row->addSpacing(4);
    row->addWidget(roundsLabel);
    row->addWidget(rounds);
    column.addLayout(row);
    column.addWidget(own);
    column.addWidget(leftover);
    follow([=, this] {
        teams->setVisible(options().by == SplitBy::TeamCount);
        size->setVisible(options().by == SplitBy::TeamSize);
        own->setVisible(options().by == SplitBy::OwnSizes);
        leftover->setVisible(options().by == SplitBy::TeamSize);
    });
}

QWidget* SplitForm::makeOwnSizes()
{
    auto* edit = new QLineEdit(this);
    edit->setObjectName(QStringLiteral("ownSizes"));
    edit->setAccessibleName(tr("Team sizes"));
    edit->setPlaceholderText(tr("Team sizes, such as 5, 3, 2"));
    const auto typed = [edit] {
        const Result<std::vector<int>> sizes = parseSizes(edit->text());
        return sizes ? *sizes : std::vector<int>();
    };
    connect(edit, &QLineEdit::textEdited, this,
            [=, this] { change([=](SplitOptions& all) { all.ownSizes = typed(); }); });
    follow([=, this] {
        QStringList sizes;
        for (const int size : options().ownSizes)
            sizes += QString::number(size);
        if (typed() != options().ownSizes)
            edit->setText(sizes.join(QStringLiteral(", ")));
    });
    return edit;
}

QString SplitForm::sizePreview() const
{
    const int people = document().data().roster.presentCount();
    const Result<Sizes> sizes = sizesFor(people, options());
    if (!sizes)
        return people < limits::minPeople ? QString() : sizes.problem().text;
    if (options().mode == Mode::Random)
        return tr("Sizes are left to chance.");
    const QString text = sizesText(sizes->teams);
    if (sizes->bench > 0)
        return tr("Sizes %1, and %2 on the bench").arg(text).arg(sizes->bench);
    const bool differ = std::ranges::min(sizes->teams) != std::ranges::max(sizes->teams);
    return differ && options().by != SplitBy::OwnSizes ? tr("Sizes %1 (not all the same)").arg(text)
                                                       : tr("Sizes %1").arg(text);
}

void SplitForm::addSizePreview(QBoxLayout& column)
{
    QLabel* preview = hintLabel();
    preview->setObjectName(QStringLiteral("sizePreview"));
    auto* lone = new Banner;
    lone->setObjectName(QStringLiteral("loneBanner"));
    column.addWidget(preview);
    column.addWidget(lone);
    follow([=, this] {
        preview->setText(sizePreview());
        preview->setVisible(!preview->text().isEmpty());
        if (const Result<Sizes> sizes = sizesFor(document().data().roster.presentCount(), options());
            !sizes || !sizes->lone) {
            lone->clear();
        } else if (lone->isHidden()) {
            lone->showMessage(Banner::Tone::Info, tr("One person would be alone."),
                              {{tr("Let them join a team"),
                                [this] { change([](SplitOptions& all) { all.leftover = Leftover::Join; }); }}});
        }
    });
}

void SplitForm::addModes(QBoxLayout& column)
{
    const std::array<std::tuple<const char*, QString, QString>, 3> modes{{
        {"modeEqual", tr("Equal numbers"), tr("Teams of even size, by chance. Ratings play no part.")},
        {"modeSkill", tr("By skill"), tr("Teams of even size, as close in strength as possible.")},
        {"modeRandom", tr("Random sizes"), tr("Each person goes to any team, so sizes can differ a lot.")},
    }};
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const auto& [name, text, toolTip] : modes) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(toolTip);
        button->setCheckable(true);
        group->addButton(button, count(group->buttons()));
        row->addWidget(button);
    }
    column.addLayout(row);
    connect(group, &QButtonGroup::idClicked, this,
            [this](int id) { change([=](SplitOptions& all) { all.mode = static_cast<Mode>(id); }); });
    follow(
        [=, this] { group->button(static_cast<int>(options().modeFor(document().data().roster)))->setChecked(true); });
}

void SplitForm::addTicks(QBoxLayout& column)
{
    QCheckBox* strongest =
        checkBoxFor(&SplitOptions::splitStrongest, "splitStrongest", tr("Split the strongest"),
                    tr("The best-rated people go to different teams, even if the totals are then further apart."));
    QCheckBox* hosts = checkBoxFor(&SplitOptions::hosts, "hosts", tr("Leaders stay at their table"),
                                   tr("Each leader hosts one team through all rounds, while the others move."));
    QCheckBox* stations = checkBoxFor(&SplitOptions::stations, "stations", tr("Stations: everyone visits each table"),
                                      tr("Nobody returns to a table before they have been to all of them."));
    for (QCheckBox* box : {strongest, hosts, stations})
        column.addWidget(box);
    follow([=, this] {
        const Roster& roster = document().data().roster;
        strongest->setVisible(options().modeFor(roster) == Mode::Skill && !document().ratingsHidden());
        hosts->setVisible(options().rounds > 1 && std::ranges::any_of(roster.people, &Person::leader));
        stations->setVisible(options().rounds > 1 && options().mode != Mode::Random);
    });
}

} // namespace fairteams
