#include "ui/people/import/RatingWordsBox.h"

#include "core/model/Words.h"
#include "ui/widgets/Look.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QScrollArea>

#include <algorithm>

namespace fairteams {

RatingWordsBox::RatingWordsBox(QWidget* parent)
    : QWidget(parent)
    , m_scroll(new QScrollArea)
{
    QLabel* title = plainLabel(tr("Ratings in words"));
    title->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(title);
    column->addWidget(hintLabel(tr("Give each a number on the scale of the others; for a time, its seconds.")));
    column->addWidget(m_scroll, 1);
    hide();
}

void RatingWordsBox::showSetup(const ImportSetup& setup)
{
    // The fields stay while the user types in them.
    if (m_typing)
        return;
    std::vector<RatingWord> words = setup.reading().words;
    if (count(words) > ImportSetup::maxRatingWords)
        words.clear();
    std::ranges::stable_sort(words, std::greater(), [](const RatingWord& word) { return suggestedRating(word.text); });
    setVisible(!words.empty());
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    for (const RatingWord& word : words)
        addWord(form, word, setup.layout().ratingWords.at(word.text.toCaseFolded()));
    m_scroll->setWidget(fields);
}

void RatingWordsBox::addWord(QFormLayout* form, const RatingWord& word, std::optional<Rating> rating)
{
    constexpr int labelWidth = 140;
    static const QRegularExpression number(QStringLiteral("[0-9]{0,5}([.,][0-9]{0,2})?"));
    auto* field = new QLineEdit(rating ? toDisplayText(*rating) : QString());
    field->setObjectName("ratingWord");
    field->setAccessibleName(word.text);
    field->setPlaceholderText(tr("No rating"));
    field->setValidator(new QRegularExpressionValidator(number, field));
    QLabel* label = plainLabel(fontMetrics().elidedText(word.text, Qt::ElideRight, labelWidth));
    label->setToolTip(plainToolTip(word.problem.text));
    form->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, [this, text = word.text](const QString& typed) {
        const Result<Rating> read = parseRating(typed);
        const QScopedValueRollback typing(m_typing, true);
        emit wordRated(text, read ? std::optional(*read) : std::nullopt);
    });
}

} // namespace fairteams
