#include "ui/teams/settings/OptionForm.h"

#include "ui/document/Actions.h"
#include "ui/widgets/Look.h"
#include <QEvent>
#include <QScopedValueRollback>

namespace fairteams {

OptionForm::OptionForm(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
}

/// The wheel never changes a field that happens to be under the pointer.
bool OptionForm::eventFilter(QObject* watched, QEvent* event)
{
    // What is typed after a click replaces the number.
    if (auto* box = qobject_cast<QSpinBox*>(watched); box != nullptr && event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(box, &QSpinBox::selectAll, Qt::QueuedConnection);
    return event->type() == QEvent::Wheel;
}

void OptionForm::change(const std::function<void(SplitOptions&)>& edit)
{
    if (!m_following)
        changeOptions(*m_document, tr("Change the options"), edit, Merge::Option);
}

void OptionForm::follow(const std::function<void()>& show)
{
    const auto quietly = [this, show] {
        const QScopedValueRollback following(m_following, true);
        show();
    };
    connect(m_document, &Document::changed, this, quietly);
    connect(m_document, &Document::ratingsHiddenChanged, this, quietly);
    quietly();
}

QSpinBox* OptionForm::spinBoxFor(int SplitOptions::*option, const char* name, const QString& accessibleName, int most)
{
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setRange(1, most);
    box->setButtonSymbols(QAbstractSpinBox::PlusMinus);
    box->setAlignment(Qt::AlignCenter);
    box->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("000")) + 2 * stepButtonWidth + 12);
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    connect(box, &QSpinBox::valueChanged, this,
            [=, this](int value) { change([=](SplitOptions& all) { all.*option = value; }); });
    follow([=, this] {
        if (box->value() != options().*option)
            box->setValue(options().*option);
    });
    return box;
}

QCheckBox* OptionForm::checkBoxFor(bool SplitOptions::*option, const char* name, const QString& text,
                                   const QString& toolTip)
{
    auto* box = new QCheckBox(text, this);
    box->setObjectName(name);
    box->setToolTip(toolTip);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool on) { change([=](SplitOptions& all) { all.*option = on; }); });
    follow([=, this] { box->setChecked(options().*option); });
    return box;
}

QComboBox* OptionForm::makeComboBox(const char* name, const QString& accessibleName, const QStringList& labels)
{
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // Short of room it gets narrower, and does not widen the window.
    box->setMinimumWidth(4 * fontMetrics().height());
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    box->addItems(labels);
    return box;
}

} // namespace fairteams
