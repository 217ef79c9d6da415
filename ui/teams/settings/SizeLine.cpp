#include "ui/teams/settings/SizeLine.h"

#include "core/base/Limits.h"
#include "core/objective/Sizes.h"
#include "ui/widgets/Look.h"
#include "ui/widgets/ShortenedLabel.h"

#include <QBoxLayout>
#include <QCheckBox>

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

/// Those of the rounds that are not finished.
QString sizesOfCards(const ActivityView& data)
{
    const RosterIndex index(data.roster);
    QStringList sentences;
    for (const Split& round : data.plan.rounds) {
        if (round.played)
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
    if (!sizes)
        return data.roster.presentCount() < limits::minPeople ? QString() : sizes.problem().text;
    if (const QString ofCards = sizesOfCards(data); !ofCards.isEmpty())
        return ofCards;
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
    row->setContentsMargins(spacing::tight, 0, 0, 0);
    row->setSpacing(spacing::close);
    row->addWidget(preview);
    row->addSpacing(spacing::wide);
    addLeftovers(*row);
    addBalanceQuestion(*row);
    row->addStretch();
    addRoundTicks(*row);
    setFixedHeight(fontMetrics().height() + 10);
}

void SizeLine::addLeftovers(QBoxLayout& row)
{
    QComboBox* leftover = comboBoxFor(&SplitOptions::leftover, "leftover", tr("Those left over"),
                                      {tr("Leftovers: make the sizes even"), tr("Leftovers: a smaller last team"),
                                       tr("Leftovers: join the other teams"), tr("Leftovers: sit out on the bench")});
    row.addWidget(leftover);
    follow([=, this] {
        leftover->setVisible(
            options().by == SplitBy::TeamSize && !options().hasMatches() &&
            (options().has(GoalKind::Same) || document().shown().roster.presentCount() % options().teamSize != 0));
    });
}

void SizeLine::addBalanceQuestion(QBoxLayout& row)
{
    QComboBox* answer =
        makeComboBox("playsAtOnce", tr("Compare teams by"), {tr("Compare totals"), tr("Compare averages")});
    connect(answer, &QComboBox::currentIndexChanged, this,
            [this](int index) { change([=](SplitOptions& all) { all.balance = static_cast<Balance>(index); }); });
    answer->setToolTip(tr(
        "With totals, a smaller team gets stronger people to make up for the one it lacks. With averages, it does not."));
    row.addWidget(answer);
    follow([=, this] {
        const ActivityView& shown = document().shown();
        const Result<Sizes> sizes = sizesOf(shown);
        const bool differ = sizes && !sizes->lone && std::ranges::min(sizes->teams) != std::ranges::max(sizes->teams);
        const bool applies = differ && shown.roster.hasRatings() && options().modeFor(shown.roster) == Mode::Skill;
        if (applies)
            answer->setCurrentIndex(static_cast<int>(options().balanceFor(sizes->teams)));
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
    QSpinBox* rounds = spinBoxFor(&SplitOptions::rounds, "rounds", tr("Rounds"), limits::maxRounds);
    rounds->setToolTip(tr("With several rounds, everyone meets as many new people as possible."));
    QLabel* word = plainLabel(tr("rounds"));
    follow([=, this] {
        // A 1 may be the start of a 12.
        const bool several = options().rounds > 1 || rounds->hasFocus();
        rounds->setVisible(several);
        word->setVisible(several);
    });
    row.addWidget(hosts);
    row.addWidget(stations);
    row.addWidget(rounds);
    row.addWidget(word);
    follow([=, this] {
        hosts->setVisible(options().rounds > 1 &&
                          std::ranges::any_of(document().shown().roster.people, &Participant::leader));
        stations->setVisible(options().rounds > 1 && options().mode != Mode::Random);
    });
}

} // namespace fairteams
