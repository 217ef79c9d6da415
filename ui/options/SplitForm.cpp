#include "ui/options/SplitForm.h"

#include "core/model/Limits.h"
#include "core/objective/Sizes.h"

#include "ui/common/Look.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace fairteams {

SplitForm::SplitForm(Document* document, QWidget* parent)
    : OptionForm(document, parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    addSplitRow(*column);
    addSizePreview(*column);
    addModes(*column);
    addRounds(*column);
}

void SplitForm::addSplitRow(QBoxLayout& column)
{
    QSpinBox* teams = spinBoxFor(&SplitOptions::teamCount, "teamCount", tr("Number of teams"), limits::maxTeams);
    QSpinBox* size = spinBoxFor(&SplitOptions::teamSize, "teamSize", tr("People per team"), limits::maxPeople);
    QComboBox* by = comboBoxFor(&SplitOptions::by, "splitBy", tr("Split by"),
                                {tr("teams"), tr("people per team"), tr("own sizes")});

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

// The form is anchored at its foot. So that the number fields do not jump under the pointer, what their values bring up
// appears within a row, and never as a new one.
void SplitForm::addSizePreview(QBoxLayout& column)
{
    QLabel* preview = hintLabel();
    preview->setObjectName(QStringLiteral("sizePreview"));
    auto* join = new QToolButton;
    join->setObjectName(QStringLiteral("joinLonePerson"));
    join->setText(tr("Leave nobody alone"));
    join->setToolTip(tr("One person would be alone. Let them join a team instead."));
    preview->setMinimumHeight(join->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->addWidget(preview, 1);
    row->addWidget(join);
    column.addLayout(row);
    connect(join, &QToolButton::clicked, this,
            [this] { change([](SplitOptions& all) { all.leftover = Leftover::Join; }); });
    follow([=, this] {
        const Result<Sizes> sizes = sizesFor(document().data().roster.presentCount(), options());
        preview->setText(sizePreview());
        join->setVisible(sizes && sizes->lone);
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
    QCheckBox* strongest =
        checkBoxFor(&SplitOptions::splitStrongest, "splitStrongest", tr("Split the strongest"),
                    tr("The best-rated people go to different teams, even if the totals are then further apart."));
    column.addLayout(row);
    column.addWidget(strongest);
    connect(group, &QButtonGroup::idClicked, this,
            [this](int id) { change([=](SplitOptions& all) { all.mode = static_cast<Mode>(id); }); });
    follow([=, this] {
        const Mode mode = options().modeFor(document().data().roster);
        group->button(static_cast<int>(mode))->setChecked(true);
        strongest->setVisible(mode == Mode::Skill && !document().ratingsHidden());
    });
}

void SplitForm::addRounds(QBoxLayout& column)
{
    QSpinBox* rounds = spinBoxFor(&SplitOptions::rounds, "rounds", tr("Rounds"), limits::maxRounds);
    rounds->setToolTip(tr("With several rounds, everyone meets as many new people as possible."));
    QLabel* label = plainLabel(tr("Rounds"));
    label->setBuddy(rounds);
    QCheckBox* hosts = checkBoxFor(
        &SplitOptions::hosts, "hosts", tr("Leaders stay"),
        tr("Each leader hosts one table through all rounds, while the others move. A * before a name marks a leader."));
    QCheckBox* stations = checkBoxFor(&SplitOptions::stations, "stations", tr("Stations"),
                                      tr("Nobody returns to a table before they have been to all of them."));
    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{label, rounds, hosts, stations})
        row->addWidget(widget);
    row->addStretch();
    column.addLayout(row);
    follow([=, this] {
        hosts->setVisible(options().rounds > 1);
        hosts->setEnabled(std::ranges::any_of(document().data().roster.people, &Person::leader));
        stations->setVisible(options().rounds > 1 && options().mode != Mode::Random);
    });
}

} // namespace fairteams
