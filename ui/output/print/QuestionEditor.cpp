#include "ui/output/print/QuestionEditor.h"

#include "ui/document/Document.h"
#include "ui/output/print/FormParts.h"

#include "core/edit/TeamEdits.h"
#include <QBoxLayout>
#include <QPlainTextEdit>

namespace fairteams {

QuestionEditor::QuestionEditor(Document* document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_table(sheetChoice("questionTable", tr("Whose question")))
    , m_text(sheetControl(new QPlainTextEdit, "question", tr("Question")))
{
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addWidget(m_text);
    followDocument();
    connect(document, &Document::changed, this, &QuestionEditor::followDocument);
    connect(m_table, &QComboBox::currentIndexChanged, this, &QuestionEditor::showQuestion);
    connect(m_text, &QPlainTextEdit::textChanged, this, &QuestionEditor::storeQuestion);
}

int QuestionEditor::table() const
{
    return m_table->currentIndex() - 1;
}

void QuestionEditor::followDocument()
{
    const ActivityView& shown = m_document->shown();
    const QString activity = shown.activity.name;
    QStringList choices{activity.isEmpty() ? tr("Question for all tables") : tr("Question for “%1”").arg(activity)};
    for (const Split& round : shown.plan.rounds) {
        while (count(choices) <= count(round.teams))
            choices += tr("Only for %1").arg(shown.teams.name(count(choices) - 1));
    }
    const QSignalBlocker quiet(m_table);
    const int current = std::clamp(m_table->currentIndex(), 0, count(choices) - 1);
    m_table->clear();
    m_table->addItems(choices);
    m_table->setCurrentIndex(current);
    showQuestion();
}

void QuestionEditor::showQuestion()
{
    const ActivityInfo& activity = m_document->shown().activity;
    const QString stored = table() < 0 ? activity.question : m_document->shown().teams.at(table()).question;
    const bool inherits = table() >= 0 && !activity.question.isEmpty();
    m_text->setPlaceholderText(inherits ? activity.question : tr("Type a question or a task."));
    const QSignalBlocker quiet(m_text);
    // A space that was just typed is not stored yet, and must stay.
    if (asQuestion(m_text->toPlainText()) != stored)
        m_text->setPlainText(stored);
}

void QuestionEditor::storeQuestion()
{
    m_document->edit(
        tr("Change the question"),
        [this](Class& whole, ActivityId open) { setQuestion(whole, open, table(), m_text->toPlainText()); },
        Merge::Option);
}

} // namespace fairteams
