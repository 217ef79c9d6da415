#include "ui/print/SheetForm.h"

#include "core/games/Fixtures.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"
#include "ui/common/Look.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QSettings>

namespace fairteams {

namespace {

struct SheetChoice {
    QString key; ///< In the settings, and in the button's object name.
    QString label;
    QString hint;
};

/// In the order of SheetKind.
QList<SheetChoice> sheetChoices()
{
    return {
        {QStringLiteral("teams"), SheetForm::tr("&Team sheet"), SheetForm::tr("All teams at a glance, to hang up.")},
        {QStringLiteral("teacher"), SheetForm::tr("Private &copy"),
         SheetForm::tr("With ratings, rules and absentees. Keep it to yourself.")},
        {QStringLiteral("signs"), SheetForm::tr("&One team a page"),
         SheetForm::tr("A sign for each table, or a list for its host.")},
        {QStringLiteral("names"), SheetForm::tr("A–&Z list"),
         SheetForm::tr("Everyone looks up their name and finds their team.")},
        {QStringLiteral("slips"), SheetForm::tr("Route s&lips"),
         SheetForm::tr("A slip for each person to cut out, with their team in every round.")},
        {QStringLiteral("games"), SheetForm::tr("Fi&xtures and table"),
         SheetForm::tr("Who plays whom, with boxes for the scores.")},
    };
}

template <typename Control>
Control* sheetControl(Control* control, const QString& objectName, const QString& accessibleName)
{
    control->setObjectName(objectName);
    control->setAccessibleName(accessibleName);
    return control;
}

template <typename Button>
Button* sheetButton(const QString& objectName, const QString& label)
{
    return sheetControl(new Button(label), objectName, QString(label).remove(u'&'));
}

QLabel* sheetFormHeading(const QString& text)
{
    QLabel* heading = plainLabel(text);
    heading->setFont(scaledFont(heading->font(), 1.1, QFont::Bold));
    return heading;
}

} // namespace

SheetForm::SheetForm(QDate today, QWidget* parent)
    : QWidget(parent)
    , m_kinds(new QButtonGroup(this))
    , m_hint(hintLabel())
    , m_title(sheetControl(new QLineEdit, QStringLiteral("sheetTitle"), tr("Title")))
    , m_showDate(sheetButton<QCheckBox>(QStringLiteral("showDate"), tr("&Date")))
    , m_date(sheetControl(new QDateEdit, QStringLiteral("sheetDate"), tr("Date on the sheet")))
    , m_paper(sheetControl(new QComboBox, QStringLiteral("paper"), tr("Paper")))
    , m_orientation(sheetControl(new QComboBox, QStringLiteral("orientation"), tr("Orientation")))
    , m_ratings(sheetButton<QCheckBox>(QStringLiteral("includeRatings"), tr("Include &ratings")))
    , m_pageNumbers(sheetButton<QCheckBox>(QStringLiteral("pageNumbers"), tr("Page &numbers")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(sheetFormHeading(tr("What to print")));
    layout->addLayout(makeKinds());
    layout->addSpacing(4);
    layout->addWidget(sheetFormHeading(tr("Page")));
    layout->addLayout(makeDetails(today));
    connectControls();
}

SheetOptions SheetForm::options() const
{
    return {kind(),
            tidied(m_title->text()),
            m_showDate->isChecked() ? m_date->date() : QDate(),
            QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt())),
            m_orientation->currentIndex() == 0 ? QPageLayout::Portrait : QPageLayout::Landscape,
            m_pageNumbers->isChecked()};
}

Audience SheetForm::audience() const
{
    return audienceFor(kind(), m_ratings->isChecked(), m_ratingsHidden);
}

QString SheetForm::kindName() const
{
    return m_kinds->checkedButton()->accessibleName();
}

void SheetForm::choose(SheetKind kind)
{
    m_kinds->button(static_cast<int>(kind))->setChecked(true);
}

void SheetForm::adaptTo(const ClassData& shown, bool ratingsHidden)
{
    m_ratingsHidden = ratingsHidden;
    m_hasRatings = shown.roster.hasRatings();
    m_title->setPlaceholderText(titleOf({shown.name, Audience::Pupils, {}, {}, {}}));
    QAbstractButton* teacher = m_kinds->button(static_cast<int>(SheetKind::Teacher));
    teacher->setEnabled(!ratingsHidden);
    teacher->setToolTip(ratingsHidden ? tr("Turn off “Hide ratings” to print this.") : QString());
    m_ratings->setToolTip(teacher->toolTip());
    const QSignalBlocker quiet(this);
    QAbstractButton* games = m_kinds->button(static_cast<int>(SheetKind::Games));
    games->setVisible(hasGames(shown.plan));
    if ((ratingsHidden && teacher->isChecked()) || (games->isChecked() && !hasGames(shown.plan)))
        choose(SheetKind::Teams);
    updateControls();
}

void SheetForm::restore(const QSettings& settings)
{
    const QList<SheetChoice> choices = sheetChoices();
    for (int id = 0; id < choices.size(); ++id) {
        if (choices[id].key == settings.value("print/sheet").toString())
            m_kinds->button(id)->setChecked(true);
    }
    if (settings.contains("print/letter"))
        m_paper->setCurrentIndex(settings.value("print/letter").toBool() ? 1 : 0);
    m_orientation->setCurrentIndex(settings.value("print/landscape").toBool() ? 1 : 0);
    m_showDate->setChecked(settings.value("print/date", true).toBool());
    m_pageNumbers->setChecked(settings.value("print/pageNumbers", true).toBool());
}

void SheetForm::store(QSettings& settings) const
{
    settings.setValue("print/sheet", sheetChoices().at(kind() == SheetKind::Teacher ? 0 : m_kinds->checkedId()).key);
    settings.setValue("print/letter", m_paper->currentIndex() == 1);
    settings.setValue("print/landscape", m_orientation->currentIndex() == 1);
    settings.setValue("print/date", m_showDate->isChecked());
    settings.setValue("print/pageNumbers", m_pageNumbers->isChecked());
}

QLayout* SheetForm::makeKinds()
{
    auto* layout = new QVBoxLayout;
    for (const SheetChoice& choice : sheetChoices()) {
        auto* button = sheetButton<QRadioButton>(choice.key + QStringLiteral("Sheet"), choice.label);
        button->setAccessibleDescription(choice.hint);
        m_kinds->addButton(button, layout->count());
        layout->addWidget(button);
    }
    m_kinds->button(0)->setChecked(true);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedHeight(3 * fontMetrics().lineSpacing());
    layout->addWidget(m_hint);
    return layout;
}

QLayout* SheetForm::makeDetails(QDate today)
{
    m_title->setMaxLength(limits::maxNameLength);
    m_date->setCalendarPopup(true);
    m_date->setDate(today);
    m_showDate->setChecked(true);
    m_pageNumbers->setChecked(true);
    m_paper->addItem(tr("A4"), QPageSize::A4);
    m_paper->addItem(tr("US Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(paperFor(QLocale())));
    m_orientation->addItems({tr("Portrait"), tr("Landscape")});
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("T&itle"), m_title);
    form->addRow(m_showDate, m_date);
    form->addRow(tr("P&aper"), m_paper);
    form->addRow(tr("Ori&entation"), m_orientation);
    form->addRow(m_pageNumbers);
    form->addRow(m_ratings);
    return form;
}

void SheetForm::connectControls()
{
    connect(m_kinds, &QButtonGroup::idToggled, this, [this](int, bool checked) {
        if (!checked)
            return;
        // The teacher's copy shows the box ticked, which must not carry over to a sheet for pupils.
        const QSignalBlocker quiet(m_ratings);
        m_ratings->setChecked(false);
        updateControls();
        emit layoutChanged();
    });
    connect(m_paper, &QComboBox::currentIndexChanged, this, &SheetForm::layoutChanged);
    connect(m_orientation, &QComboBox::currentIndexChanged, this, &SheetForm::layoutChanged);
    connect(m_ratings, &QCheckBox::toggled, this, &SheetForm::layoutChanged);
    connect(m_title, &QLineEdit::textChanged, this, &SheetForm::labelsChanged);
    connect(m_date, &QDateEdit::dateChanged, this, &SheetForm::labelsChanged);
    connect(m_showDate, &QCheckBox::toggled, this, &SheetForm::labelsChanged);
    connect(m_showDate, &QCheckBox::toggled, m_date, &QWidget::setEnabled);
    connect(m_pageNumbers, &QCheckBox::toggled, this, &SheetForm::labelsChanged);
}

SheetKind SheetForm::kind() const
{
    return static_cast<SheetKind>(m_kinds->checkedId());
}

void SheetForm::updateControls()
{
    const bool available = m_hasRatings && !m_ratingsHidden;
    m_hint->setText(sheetChoices().at(m_kinds->checkedId()).hint);
    m_ratings->setEnabled(available && mayIncludeRatings(kind()));
    if (!available || !mayIncludeRatings(kind()))
        m_ratings->setChecked(available && kind() == SheetKind::Teacher);
}

} // namespace fairteams
