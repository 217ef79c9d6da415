#include "ui/options/Section.h"

#include "ui/common/Look.h"

#include <QStyleOption>
#include <QToolButton>
#include <QVBoxLayout>

namespace fairteams {

namespace {

/// Its arrow shows whether it is open, so it need not look pressed.
class SectionHeading : public QToolButton
{
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        option->state.setFlag(QStyle::State_On, false);
    }
};

} // namespace

Section::Section(const QString& name, QWidget* content, QWidget* parent)
    : QWidget(parent)
    , m_heading(new SectionHeading)
{
    m_heading->setObjectName(name);
    m_heading->setCheckable(true);
    m_heading->setAutoRaise(true);
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setIcon(icon(Glyph::Closed));
    m_heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(m_heading);
    column->addWidget(content);
    content->hide();
    connect(m_heading, &QToolButton::toggled, this, [this, content](bool open) {
        m_heading->setIcon(icon(open ? Glyph::Down : Glyph::Closed));
        content->setVisible(open);
        emit toggled(open);
    });
}

void Section::setTitle(const QString& title)
{
    m_heading->setText(title);
}

void Section::setOpen(bool open)
{
    m_heading->setChecked(open);
}

} // namespace fairteams
