#include "ui/day/ActivityForm.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/edit/ActivityEdits.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Look.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace fairteams {

namespace {

int positionOfOpen(const Document& document)
{
    return static_cast<int>(&document.whole().activity(document.activity()) - document.whole().activities.data());
}

} // namespace

ActivityForm::ActivityForm(Document* document, QWidget* parent)
    : OptionForm(document, parent)
    , m_name(new QLineEdit)
    , m_fault(hintLabel())
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addName(*form);
    addTime(*form);
    form->addRow(m_fault);
    form->addRow(makeButtons());
    showFault({});
}

void ActivityForm::selectName()
{
    m_name->setText(document().shown().activity.name);
    m_name->setFocus();
    m_name->selectAll();
    showFault({});
}

void ActivityForm::showFault(const QString& text)
{
    m_fault->setText(text);
    m_fault->setVisible(!text.isEmpty());
}

void ActivityForm::addName(QFormLayout& form)
{
    m_name->setObjectName(QStringLiteral("activityName"));
    m_name->setMaxLength(limits::maxNameLength);
    form.addRow(tr("Name"), m_name);
    connect(m_name, &QLineEdit::returnPressed, this, &ActivityForm::finished);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        QString fault;
        document().edit(
            tr("Rename an activity"),
            [&](Class& whole, ActivityId open) {
                if (const Result<Done> renamed = renameActivity(whole, open, text); !renamed)
                    fault = renamed.problem().text;
            },
            Merge::NameTyping);
        showFault(fault);
    });
    follow([this] {
        if (const QString& name = document().shown().activity.name; tidied(m_name->text()) != name)
            m_name->setText(name);
    });
}

void ActivityForm::addTime(QFormLayout& form)
{
    auto* time = new QLineEdit;
    time->setObjectName(QStringLiteral("activityTime"));
    time->setPlaceholderText(tr("For a day, such as 9:30"));
    form.addRow(tr("Time"), time);
    // Half a time, or one that is refused, must not replace the good one.
    const auto take = [=, this] {
        const Result<QTime> typed = parseTime(time->text());
        showFault(typed ? QString() : typed.problem().text);
        if (typed && time->isModified()) {
            time->setModified(false);
            document().edit(
                tr("Change the time"), [&](Class& whole, ActivityId open) { setActivityTime(whole, open, *typed); },
                Merge::NameTyping);
        }
        return bool(typed);
    };
    connect(time, &QLineEdit::editingFinished, this, take);
    connect(time, &QLineEdit::returnPressed, this, [=, this] {
        if (take())
            emit finished();
    });
    follow([=, this] {
        if (!time->hasFocus() || !time->isModified())
            time->setText(withTime(document().shown().activity.time, {}));
    });
}

QLayout* ActivityForm::makeButtons()
{
    auto* row = new QHBoxLayout;
    for (const int step : {-1, 1}) {
        auto* button = new QToolButton;
        button->setIcon(icon(step < 0 ? Glyph::Left : Glyph::Right));
        button->setToolTip(step < 0 ? tr("Move this tab to the left") : tr("Move this tab to the right"));
        button->setAccessibleName(button->toolTip());
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        connect(button, &QToolButton::clicked, this, [this, step] {
            const int from = positionOfOpen(document());
            const int to = qBound(0, from + step, count(document().whole().activities) - 1);
            document().edit(tr("Reorder the activities"),
                            [=](Class& whole, ActivityId) { moveActivity(whole, from, to); });
        });
        follow([=, this] { button->setEnabled(areOrderedByHand(document().whole())); });
        row->addWidget(button);
    }
    auto* duplicate = new QPushButton(tr("Duplicate"));
    auto* remove = new QPushButton(tr("Delete"));
    setButtonRole(remove, ButtonRole::Destructive);
    duplicate->setObjectName(QStringLiteral("duplicateActivity"));
    remove->setObjectName(QStringLiteral("deleteActivity"));
    connect(duplicate, &QPushButton::clicked, this, &ActivityForm::duplicateWanted);
    connect(remove, &QPushButton::clicked, this, [this] {
        emit finished();
        document().edit(tr("Delete an activity"), deleteActivity);
    });
    row->addStretch();
    row->addWidget(duplicate);
    row->addWidget(remove);
    return row;
}

} // namespace fairteams
