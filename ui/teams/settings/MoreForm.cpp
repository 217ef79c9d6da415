#include "ui/teams/settings/MoreForm.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "ui/widgets/BibColours.h"
#include "ui/widgets/Look.h"

#include <QAction>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

#include "core/edit/TeamEdits.h"
#include "ui/document/Actions.h"
#include <QButtonGroup>
#include <QRadioButton>
#include <algorithm>

namespace fairteams {

namespace {

/// A colour to tick. It shows the number of the team that wears it.
class BibButton : public QAbstractButton
{
public:
    explicit BibButton(Bib bib)
        : m_bib(bib)
    {
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setToolTip(bibWord(bib));
        setAccessibleName(bibWord(bib));
        setObjectName(QStringLiteral("bib%1").arg(static_cast<int>(bib)));
        setFixedSize(28, 28);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const BibColours colours = coloursOf(m_bib);
        const int inset = isChecked() ? 2 : 7;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        painter.setPen(lineColour(palette()));
        painter.setBrush(colours.fill);
        painter.drawEllipse(rect().adjusted(inset, inset, -inset, -inset));
        painter.setPen(colours.text);
        painter.drawText(rect(), Qt::AlignCenter, text());
        if (hasFocus()) {
            painter.setPen(QPen(accentColour(palette()), 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(rect().adjusted(1, 1, -1, -1));
        }
    }

private:
    Bib m_bib;
};

/// Shows 5, where a plain spin box would show 5.000.
class RatingSpinBox : public QDoubleSpinBox
{
public:
    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace

MoreForm::MoreForm(Document* document, QWidget* parent)
    : OptionForm(document, parent)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addNames(*form);
    addBibs(*form);
    addRooms(*form);
    addLeaders(*form);
    addBalance(*form);
}

void MoreForm::changeStyle(const Edit& edit)
{
    if (!isFollowing())
        document().edit(tr("Change names and colours"), edit, Merge::NameTyping);
}

void MoreForm::addNames(QFormLayout& form)
{
    auto* naming = new QButtonGroup(this);
    naming->setObjectName(QStringLiteral("naming"));
    auto* grid = new QGridLayout;
    for (int id = 0; const QString& label : {tr("Numbered"), tr("Numbered tables"), tr("Colours"), tr("Animals"),
                                             tr("Space"), tr("Nature"), tr("My own")}) {
        auto* button = new QRadioButton(label);
        naming->addButton(button, id);
        grid->addWidget(button, id / 2, id % 2);
        ++id;
    }
    auto* own = new QLineEdit;
    own->setObjectName(QStringLiteral("ownNames"));
    own->setAccessibleName(tr("Your team names"));
    own->setPlaceholderText(tr("Sharks, Wolves, Eagles"));
    form.addRow(tr("Team names"), grid);
    form.addRow(own);
    connect(naming, &QButtonGroup::idClicked, this, [this, own](int index) {
        changeStyle([&](Class& whole, ActivityId open) {
            setNaming(whole, open, static_cast<Naming>(index), document().shown().teams.style.ownNames);
        });
        if (!isFollowing() && static_cast<Naming>(index) == Naming::Own)
            own->setFocus();
    });
    connect(own, &QLineEdit::textEdited, this, [this](const QString& text) {
        changeStyle([&](Class& whole, ActivityId open) { setNaming(whole, open, Naming::Own, namesInList(text)); });
    });
    follow([=, this, &form] {
        const TeamStyle& style = document().shown().teams.style;
        naming->button(static_cast<int>(style.naming))->setChecked(true);
        form.setRowVisible(own, style.naming == Naming::Own);
        if (namesInList(own->text()) != style.ownNames)
            own->setText(asTypedList(style.ownNames));
    });
}

void MoreForm::addBibs(QFormLayout& form)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::tight);
    for (const Bib bib : allBibs()) {
        auto* button = new BibButton(bib);
        grid->addWidget(button, static_cast<int>(bib) / 6, static_cast<int>(bib) % 6);
        connect(button, &QAbstractButton::clicked, this, [=, this](bool owned) {
            std::vector<Bib> bibs = document().shown().teams.style.bibs;
            std::erase(bibs, bib);
            if (owned)
                bibs.push_back(bib);
            changeStyle([&](Class& whole, ActivityId open) { setBibs(whole, open, bibs); });
        });
        follow([=, this] {
            const std::vector<Bib>& bibs = document().shown().teams.style.bibs;
            const auto found = std::ranges::find(bibs, bib);
            button->setEnabled(!document().shown().teams.style.colourless);
            button->setChecked(found != bibs.end());
            button->setText(button->isChecked() ? QString::number(found - bibs.begin() + 1) : QString());
        });
    }
    grid->setColumnStretch(6, 1);
    auto* coloured = new QCheckBox(tr("Colours"));
    coloured->setObjectName(QStringLiteral("coloured"));
    connect(coloured, &QCheckBox::clicked, this, [this](bool on) { setColourless(document(), !on); });
    follow([=, this] { coloured->setChecked(!document().shown().teams.style.colourless); });
    form.addRow(coloured, grid);
}

void MoreForm::addRooms(QFormLayout& form)
{
    auto* rooms = new QLineEdit;
    rooms->setObjectName(QStringLiteral("rooms"));
    rooms->setPlaceholderText(tr("Hall, Room 2, Garden"));
    form.addRow(tr("Rooms or tables"), rooms);
    connect(rooms, &QLineEdit::textEdited, this, [this](const QString& text) {
        changeStyle([&](Class& whole, ActivityId open) { setRooms(whole, open, namesInList(text)); });
    });
    follow([=, this] {
        if (const QStringList now = roomsOf(document().whole().activity(document().activity()));
            namesInList(rooms->text()) != now)
            rooms->setText(asTypedList(now));
    });
}

void MoreForm::addLeaders(QFormLayout& form)
{
    auto* word = new QLineEdit;
    word->setObjectName(QStringLiteral("leaderWord"));
    word->setPlaceholderText(tr("captain, host"));
    word->setMaxLength(limits::maxNameLength);
    form.addRow(tr("A leader is called"), word);
    connect(word, &QLineEdit::textEdited, this, [this](const QString& text) {
        document().edit(
            tr("Change a role"),
            [&](Class& whole, ActivityId open) { whole.activity(open).info.leaderWord = tidied(text); },
            Merge::NameTyping);
    });
    follow([=, this] {
        if (const QString& now = document().shown().activity.leaderWord; tidied(word->text()) != now)
            word->setText(now);
    });
}

void MoreForm::addBalance(QFormLayout& form)
{
    QComboBox* balance = makeComboBox("balance", tr("Compare teams by"), {tr("Total"), tr("Average"), tr("Automatic")});
    constexpr int automatic = 2;
    connect(balance, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([=](SplitOptions& all) {
            all.balance = index == automatic ? std::nullopt : std::optional(static_cast<Balance>(index));
        });
    });
    QComboBox* unrated =
        comboBoxFor(&SplitOptions::unrated, "unrated", tr("No rating counts as"), {tr("Zero"), tr("The average")});
    auto* tolerance = new RatingSpinBox;
    tolerance->setObjectName(QStringLiteral("tolerance"));
    tolerance->setAccessibleName(tr("More variety"));
    tolerance->setToolTip(tr(
        "Allows the teams to differ by this much more than the best split does. Automatic gives up a little balance only for new team-mates."));
    tolerance->setRange(-1, limits::maxRating);
    tolerance->setDecimals(3);
    tolerance->setPrefix(QStringLiteral("+"));
    tolerance->setSpecialValueText(tr("Automatic"));
    form.addRow(tr("Compare teams by"), balance);
    form.addRow(tr("No rating counts as"), unrated);
    form.addRow(tr("More variety"), tolerance);
    const auto typed = [tolerance] {
        return tolerance->value() < 0 ? std::nullopt
                                      : std::optional(Rating{qRound64(tolerance->value() * Rating::scale)});
    };
    connect(tolerance, &QDoubleSpinBox::valueChanged, this,
            [=, this] { change([=](SplitOptions& all) { all.tolerance = typed(); }); });
    follow([=, this, &form] {
        if (typed() != options().tolerance)
            tolerance->setValue(options().tolerance.value_or(Rating::whole(-1)).toDouble());
        const std::optional<Balance> chosen = options().balance;
        balance->setCurrentIndex(chosen ? static_cast<int>(*chosen) : automatic);
        const Roster& shown = document().shown().roster;
        const bool applies = options().modeFor(shown) == Mode::Skill && shown.hasRatings();
        for (QWidget* field : std::initializer_list<QWidget*>{balance, unrated, tolerance})
            form.setRowVisible(field, applies);
    });
}

} // namespace fairteams
