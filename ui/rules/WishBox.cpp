#include "ui/rules/WishBox.h"

#include "core/cells/RuleText.h"
#include "ui/rules/NameCompleter.h"

#include "ui/document/Actions.h"
#include <QScopedValueRollback>

namespace fairteams {

namespace {

std::optional<QString> firstDoubt(const Wish& wish, const NameIndex& names)
{
    std::vector<Mention> members{wish.person};
    members.insert(members.end(), wish.friends.begin(), wish.friends.end());
    const auto unknown = std::ranges::find(members, PersonId::None, &Mention::id);
    return unknown == members.end() ? std::nullopt : std::optional(doubtAbout(unknown->name, names).text);
}

} // namespace

WishBox::WishBox(Document* source, QWidget* parent)
    : LineEditor(source->undoGroup(), parent)
    , m_source(source)
    , m_completer(new NameCompleter(this))
{
    setObjectName(QStringLiteral("wishBox"));
    setAccessibleName(tr("Wishes"));
    setPlaceholderText(tr("One wish on each line, such as Ava: Ben, Cy"));
    setFixedHeight(7 * fontMetrics().lineSpacing() + 16);
    connect(this, &LineEditor::edited, this, &WishBox::commit);
    connect(source, &Document::ratingsHiddenChanged, this, &WishBox::follow);
    connect(source, &Document::changed, this, [this](Changes changes) {
        if (!m_committing && (changes.options || changes.roster))
            follow();
    });
    follow();
}

void WishBox::follow()
{
    const ActivityView& shown = m_source->shown();
    if (shown.options.wishes.empty() && document()->isEmpty())
        return;
    const RosterIndex index(shown.roster);
    QStringList written;
    for (const Wish& wish : shown.options.wishes)
        written += toWishLine(wish, index);
    showLines(written + QStringList{QString()});
    readLines();
}

std::vector<Wish> WishBox::readLines()
{
    // Finding likely candidates looks at everyone.
    constexpr int mostDoubts = 20;
    const NameIndex names(m_source->shown().roster);
    const std::vector<Wish>& before = m_source->shown().options.wishes;
    std::vector<Wish> wishes;
    QMap<int, QString> questions;
    for (int line = 0; const QString& text : lines()) {
        const Result<Wish> wish = readWish(text, names, count(wishes) < count(before) ? before[wishes.size()] : Wish());
        if (wish)
            wishes.push_back(*wish);
        if (!text.trimmed().isEmpty() && count(questions) < mostDoubts) {
            if (const std::optional<QString> doubt = wish ? firstDoubt(*wish, names) : wish.problem().text)
                questions.insert(line, *doubt);
        }
        ++line;
    }
    setMarks({}, questions);
    return wishes;
}

void WishBox::commit()
{
    if (m_source->audience() != Audience::Teacher)
        return;
    const QScopedValueRollback committing(m_committing, true);
    changeOptions(
        *m_source, tr("Edit the rules"), [wishes = readLines()](SplitOptions& options) { options.wishes = wishes; },
        Merge::RuleTyping);
}

void WishBox::keyPressEvent(QKeyEvent* event)
{
    const QString before = toPlainText();
    LineEditor::keyPressEvent(event);
    if (toPlainText() != before && !event->modifiers().testFlag(Qt::ControlModifier))
        m_completer->suggest(NameIndex(m_source->shown().roster));
    else if (event->key() != Qt::Key_Shift)
        m_completer->hide();
}

} // namespace fairteams
