#include "ui/teams/settings/SizeLine.h"

#include "core/base/Limits.h"
#include "core/objective/Sizes.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

#include <algorithm>

namespace fairteams {

namespace {

Result<Sizes> sizesOf(const ActivityView& data)
{
    return sizesFor(data.roster, data.options);
}

QString sizesSentence(const Sizes& sizes)
{
    const QString text = sizesText(sizes.teams);
    return sizes.bench > 0 ? SizeLine::tr("Sizes %1, and %2 on the bench").arg(text).arg(sizes.bench)
                           : SizeLine::tr("Sizes %1").arg(text);
}

/// Those of the cards, once they were arranged by hand, unless the settings ask for another number of teams by now.
QString sizesByHand(const ActivityView& data, const Result<Sizes>& asked)
{
    if (!data.activity.byHand)
        return {};
    const RosterIndex index(data.roster);
    QStringList sentences;
    for (const Split& round : data.plan.rounds) {
        if (round.played || (asked && asked->teams.size() != round.teams.size()))
            continue;
        const Split split = attending(round, index);
        Sizes sizes{{}, count(split.bench)};
        for (const People& team : split.teams)
            sizes.teams.push_back(count(team));
        sentences += sizesSentence(sizes);
    }
    sentences.removeDuplicates();
    return sentences.size() > 1 ? SizeLine::tr("The sizes differ from round to round.") : sentences.value(0);
}

QString sizePreview(const ActivityView& data)
{
    const Result<Sizes> sizes = sizesOf(data);
    if (const QString ofCards = sizesByHand(data, sizes); !ofCards.isEmpty())
        return ofCards;
    if (!sizes)
        return data.roster.presentCount() < limits::minPeople ? QString() : sizes.problem().text;
    if (sizes->free)
        return SizeLine::tr("The choices and the places decide the sizes.");
    if (data.options.mode == Mode::Random)
        return SizeLine::tr("Sizes are left to chance.");
    return sizesSentence(*sizes);
}

} // namespace

SizeLine::SizeLine(Document* document, QWidget* parent)
    : OptionForm(document, parent)
{
    auto* preview = new ShortenedLabel;
    preview->setObjectName(QStringLiteral("sizePreview"));
    preview->setForegroundRole(QPalette::PlaceholderText);
    follow([=] {
        // Sizes that come from cells would tell of them.
        const SplitOptions& all = document->unfiltered().options;
        const bool fromCells = all.by == SplitBy::Choices || all.has(GoalKind::Same);
        preview->setText(fromCells && document->ratingsHidden() ? QString() : sizePreview(document->shown()));
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(preview);
    row->addSpacing(10);
    addLeftovers(*row);
    addBalanceQuestion(*row);
    row->addStretch();
    addRoundTicks(*row);
    setFixedHeight(fontMetrics().height() + 8);
}

void SizeLine::addLeftovers(QBoxLayout& row)
{
    QComboBox* leftover = comboBoxFor(&SplitOptions::leftover, "leftover", tr("Those left over"),
                                      {tr("Leftovers: make the sizes even"), tr("Leftovers: a smaller last team"),
                                       tr("Leftovers: join the other teams"), tr("Leftovers: sit out on the bench")});
    auto* join = new QToolButton;
    join->setObjectName(QStringLiteral("joinLonePerson"));
    join->setText(tr("Leave nobody alone"));
    join->setToolTip(tr("One person would be alone. Let them join a team instead."));
    row.addWidget(leftover);
    row.addWidget(join);
    connect(join, &QToolButton::clicked, this,
            [this] { change([](SplitOptions& all) { all.leftover = Leftover::Join; }); });
    follow([=, this] {
        const Result<Sizes> sizes = sizesOf(document().shown());
        leftover->setVisible(
            options().by == SplitBy::TeamSize && !options().hasMatches() &&
            (options().has(GoalKind::Same) || document().shown().roster.presentCount() % options().teamSize != 0));
        join->setVisible(sizes && sizes->lone);
    });
}

void SizeLine::addBalanceQuestion(QBoxLayout& row)
{
    auto* question = new ShortenedLabel;
    question->setText(tr("Does everyone play at once?"));
    QComboBox* answer =
        makeComboBox("playsAtOnce", question->text(), {tr("Yes: compare totals"), tr("No: compare averages")});
    connect(answer, &QComboBox::currentIndexChanged, this,
            [this](int index) { change([=](SplitOptions& all) { all.balance = static_cast<Balance>(index); }); });
    answer->setToolTip(tr(
        "With totals, a smaller team gets stronger people to make up for the one it lacks. With averages, it does not."));
    row.addWidget(question);
    row.addWidget(answer);
    follow([=, this] {
        const ActivityView& shown = document().shown();
        const Result<Sizes> sizes = sizesOf(shown);
        const bool differ = sizes && !sizes->lone && std::ranges::min(sizes->teams) != std::ranges::max(sizes->teams);
        const bool applies = differ && shown.roster.hasRatings() && options().modeFor(shown.roster) == Mode::Skill;
        if (applies)
            answer->setCurrentIndex(static_cast<int>(options().balanceFor(sizes->teams)));
        question->setVisible(applies);
        answer->setVisible(applies);
    });
}

void SizeLine::addRoundTicks(QBoxLayout& row)
{
    QCheckBox* hosts = checkBoxFor(
        &SplitOptions::hosts, "hosts", tr("Leaders stay"),
        tr("Each leader hosts one table through all rounds, while the others move. A * before a name marks a leader."));
    QCheckBox* stations = checkBoxFor(&SplitOptions::stations, "stations", tr("Stations"),
                                      tr("Nobody returns to a table before they have been to all of them."));
    row.addWidget(hosts);
    row.addWidget(stations);
    follow([=, this] {
        hosts->setVisible(options().rounds > 1 &&
                          std::ranges::any_of(document().shown().roster.people, &Participant::leader));
        stations->setVisible(options().rounds > 1 && options().mode != Mode::Random);
    });
}

} // namespace fairteams
