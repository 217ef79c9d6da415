#include "ui/people/list/ListEditor.h"

#include "core/edit/people/PastePeople.h"
#include "core/read/RatingDoubts.h"
#include "core/read/list/TypedListLine.h"
#include "ui/people/AttendanceLook.h"
#include "ui/people/DragOut.h"
#include "ui/people/list/ListHighlighter.h"
#include "ui/people/list/PasteSpot.h"
#include "ui/widgets/Look.h"

#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>

namespace fairteams {

namespace {

constexpr int gutterWidth = 28;
constexpr QKeyCombination attendanceKey = Qt::CTRL | Qt::Key_Space;

QString oneNameALine(QStringList names)
{
    for (QString& name : names)
        name = name.trimmed();
    return names.join(u'\n');
}

} // namespace

ListEditor::ListEditor(Document* source, std::function<QDate()> today, PersonMenuMaker personMenu, QWidget* parent)
    : LineEditor(source->undoGroup(), parent, Lines::Roomy)
    , m_source(source)
    , m_today(std::move(today))
    , m_personMenu(std::move(personMenu))
    , m_gutter(new QWidget(this))
    , m_highlighter(new ListHighlighter(this))
{
    setObjectName(QStringLiteral("listEditor"));
    setAccessibleName(tr("People, one a line"));
    setAccessibleDescription(tr("Press Ctrl+Space to mark the person on this line as absent or here."));
    document()->setDocumentMargin(6);
    m_gutter->setObjectName(QStringLiteral("attendanceGutter"));
    m_gutter->setAccessibleName(tr("Attendance"));
    m_gutter->setToolTip(tr("Untick those who are absent (Ctrl+Space). Right-click for more."));
    m_gutter->setCursor(Qt::PointingHandCursor);
    m_gutter->installEventFilter(this);
    setViewportMargins(gutterWidth, 0, 0, 0);

    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    const auto* drag = new DragOut(viewport(), [this](const QPoint& point) {
        const bool several = isInSelection(point) && selectedPeople().size() > 1;
        return DragOut::Held{several ? selectedPeople() : peopleOn(lineAt(point.y())), isInSelection(point)};
    });
    connect(drag, &DragOut::started, this, [this](const People& people) {
        // On its way out, the pointer has selected what it passed.
        if (people.size() == 1)
            showPerson(people.front());
        emit draggedOut(people);
    });
    connect(this, &LineEditor::edited, this, &ListEditor::commit);
    connect(source, &Document::changed, this, &ListEditor::follow);
    connect(source, &Document::ratingsHiddenChanged, this, [this] { follow({.roster = true}); });
    follow({.roster = true});
}

const TypedList& ListEditor::list() const
{
    static const TypedList nobody;
    return isBlanked() ? nobody : m_tracker.list();
}

void ListEditor::showPerson(PersonId id)
{
    if (const int position = RosterIndex(roster()).position(id); position >= 0 && !isBlanked())
        goToLine(list().lines[position] - 1);
}

void ListEditor::markFound(const People& people)
{
    constexpr int mostMarked = 200;
    if (people.empty() && extraSelections().isEmpty())
        return;
    QTextCharFormat lit;
    lit.setBackground(blend(palette().color(QPalette::Base), accentColour(palette()), 0.22));
    lit.setProperty(QTextFormat::FullWidthSelection, true);
    const RosterIndex index(roster());
    QList<QTextEdit::ExtraSelection> found;
    for (const PersonId id : people) {
        if (const int position = index.position(id);
            position >= 0 && position < count(list().lines) && count(found) < mostMarked)
            found.append({QTextCursor(document()->findBlockByNumber(list().lines[position] - 1)), lit});
    }
    setExtraSelections(found);
    if (!found.isEmpty() && !hasFocus())
        setTextCursor(found.first().cursor);
}

void ListEditor::spreadLine(int line)
{
    QTextCursor cursor(document()->findBlockByNumber(line));
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    const QStringList names = splitTypedRow(cursor.selectedText());
    cursor.insertText(oneNameALine(names.isEmpty() ? cursor.selectedText().split(u',') : names));
}

void ListEditor::commit(int line)
{
    const QStringList typed = lines();
    if (m_inserting || typed == m_tracker.lines() || isBlanked())
        return;
    std::optional<Problem> refusal;
    const auto change = [&](Class& whole, ActivityId open) {
        if (const Result<Done> done = m_tracker.type(whole, open, typed, line); !done)
            refusal = done.problem();
    };
    m_committing = true;
    // Steps merge only under the same text, so undo goes back a line at a time.
    if (m_pasting)
        m_source->edit(tr("Paste into the list"), change);
    else
        m_source->edit(tr("Edit line %1").arg(textCursor().blockNumber() + 1), change, Merge::ListTyping);
    finishCommit(refusal);
}

void ListEditor::finishCommit(const std::optional<Problem>& refusal)
{
    m_committing = false;
    if (!m_tracker.describes(roster()))
        m_tracker.follow(m_source->whole(), roster());
    showLines(m_tracker.lines());
    showUnderstanding();
    if (refusal)
        emit refused(refusal->text);
}

void ListEditor::follow(Changes changes)
{
    m_index.reset();
    if (m_committing)
        return;
    if (changes.reset)
        m_tracker = {};
    if (changes.roster)
        m_tracker.follow(m_source->whole(), m_source->unfiltered().roster);
    m_tracker.endTyping();
    showLines(isBlanked() ? QStringList{QString()} : m_tracker.lines());
    showUnderstanding();
}

void ListEditor::showUnderstanding()
{
    QMap<int, QString> reasons;
    for (const Problem& problem : list().problems)
        reasons.insert(problem.line - 1, problem.text);
    QMap<int, QString> questions;
    if (const std::optional<RatingQuestion> question = questionOnRatings(list().table))
        questions.insert(list().lines[question->person] - 1, question->text);
    setMarks(reasons, questions);
    setPlaceholderText(isBlanked() ? QString() : tr("Paste or type names, one a line."));
    m_gutter->update();
    emit understood();
}

QMimeData* ListEditor::createMimeDataFromSelection() const
{
    // Only the text, so that other programs get no more than the screen shows.
    auto* content = new QMimeData;
    content->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    m_source->copiedPeople().remember(content->text(), m_source->whole(), m_source->activity(), selectedPeople());
    return content;
}

void ListEditor::insertFromMimeData(const QMimeData* source)
{
    if (!holdsPlainText(source))
        return;
    const QString text = source->text();
    const std::optional<ImportedTable> copied = m_source->copiedPeople().behind(text);
    if (!copied && m_pasteFilter && m_pasteFilter(text))
        return;
    // Our own lines mean what they meant where they were typed.
    const PastedList read = copied ? PastedList{readTypedList(text), {}} : readPastedList(text);
    if (read.tooLong) {
        emit refused(read.problems.front().text);
    } else if (copied && PasteSpot(textCursor()).takesPeople(text, read)) {
        pastePeople(text, read, {*copied});
    } else if ((read.ratingsInWords && read.lines.size() > 1) ||
               needsPreview(m_source->whole(), m_source->activity(), selectedPeople(), read.table)) {
        emit previewRequested(text);
    } else if (PasteSpot(textCursor()).takesPeople(text, read)) {
        pastePeople(text, read, importedFrom(read));
    } else {
        const QScopedValueRollback pasting(m_pasting, true);
        insertPlainText(typedLines(text).join(u'\n'));
    }
    ensureCursorVisible();
}

void ListEditor::pastePeople(const QString& text, const PastedList& read, const Imported& imported)
{
    const PasteSpot spot(textCursor());
    m_inserting = true;
    insertPlainText(spot.blockFor(text, read));
    m_inserting = false;

    Result<People> ids = People();
    m_committing = true;
    m_source->edit(tr("Paste into the list"), [&](Class& whole, ActivityId open) {
        ids = m_tracker.paste(whole, open, lines(), spot.firstLine(), imported);
        // Only an absence that the text states is today's. One that was cut and pasted is as old as it was.
        if (ids && !absentNames(read.table).isEmpty())
            whole.attendanceDate = m_today();
    });
    finishCommit(ids ? std::nullopt : std::optional(ids.problem()));
    if (ids)
        emit pasted({*ids, read.leftOut, read.guests, sharedLineNotes(read), read.headings});
}

People ListEditor::peopleOn(int line) const
{
    People people;
    for (const int position : m_tracker.peopleOn(line))
        people.push_back(roster().people[position].id);
    return people;
}

People ListEditor::selectedPeople() const
{
    const QTextCursor cursor = textCursor();
    const int last = cursor.hasSelection() ? document()->findBlock(cursor.selectionEnd() - 1).blockNumber() : -1;
    People people;
    for (int line = document()->findBlock(cursor.selectionStart()).blockNumber(); line <= last; ++line)
        std::ranges::copy(peopleOn(line), std::back_inserter(people));
    return people;
}

void ListEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->keyCombination() == attendanceKey)
        toggleAttendance(peopleAtCursor());
    else
        LineEditor::keyPressEvent(event);
}

QMenu* ListEditor::menuAround(QMenu* textMenu)
{
    const People people = peopleAtCursor();
    if (people.empty())
        return textMenu;
    QMenu* menu = m_personMenu(people, this);
    textMenu->setParent(menu, textMenu->windowFlags());
    menu->addSeparator();
    for (const char* name : {"edit-cut", "edit-copy", "edit-paste"})
        menu->addActions(textMenu->findChildren<QAction*>(QLatin1String(name)));
    return menu;
}

People ListEditor::peopleAtCursor() const
{
    return textCursor().hasSelection() ? selectedPeople() : peopleOn(textCursor().blockNumber());
}

void ListEditor::toggleAttendance(const People& people)
{
    if (!people.empty())
        emit attendanceRequested(people, !roster().find(people.front())->isOut());
}

void ListEditor::clickGutter(int line)
{
    const People people = peopleOn(line);
    if (people.size() > 1)
        spreadLine(line);
    else if (!people.empty())
        toggleAttendance(people);
}

Attendance ListEditor::attendanceOn(int line) const
{
    const std::vector<int> people = m_tracker.peopleOn(line);
    const bool out =
        !people.empty() && std::ranges::all_of(people, [this](int at) { return roster().people[at].isOut(); });
    return out ? roster().people[people.front()].attendance : Attendance::Here;
}

QString ListEditor::remarkOn(int line, const RosterIndex& index) const
{
    const std::vector<int> people = m_tracker.peopleOn(line);
    if (people.size() != 1)
        return {};
    const Participant& person = roster().people[people.front()];
    const QString namesake = index.nameOf(person.id).mid(person.name.size());
    return (namesake + u' ' + (looksOn(person.attendance) ? attendanceWords(person.attendance) : QString())).trimmed();
}

void ListEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    for (const auto& [line, area] : visibleLines()) {
        if (!m_tracker.peopleOn(line).empty())
            paintAttendance(painter, {4, area.top(), gutterWidth - 4, area.height()}, attendanceOn(line), palette());
    }
}

void ListEditor::paintEvent(QPaintEvent* event)
{
    LineEditor::paintEvent(event);
    if (isBlanked())
        return;
    if (!m_index)
        m_index.emplace(roster());
    const RosterIndex& index = *m_index;
    QPainter painter(viewport());
    QColor veil = palette().color(QPalette::Base);
    veil.setAlphaF(0.45F);
    QFont slanted = font();
    slanted.setItalic(true);
    painter.setFont(slanted);
    for (const auto& [line, area] : visibleLines()) {
        const QTextLine text = document()->findBlockByNumber(line).layout()->lineAt(0);
        if (!text.isValid())
            continue;
        const QRectF words = text.naturalTextRect().translated(contentOffset().x(), area.top());
        const Attendance attendance = attendanceOn(line);
        painter.setPen(looksOn(attendance) ? warningColour(palette()) : mutedColour(palette()));
        painter.drawText(QPointF(words.right() + 8, words.top() + text.ascent()), remarkOn(line, index));
        if (attendance == Attendance::Absent) {
            painter.fillRect(words, veil);
            painter.drawLine(QLineF(words.left(), words.center().y(), words.right(), words.center().y()));
        }
    }
}

void ListEditor::resizeEvent(QResizeEvent* event)
{
    LineEditor::resizeEvent(event);
    m_gutter->setGeometry(viewport()->x() - gutterWidth, viewport()->y(), gutterWidth, viewport()->height());
}

void ListEditor::changeEvent(QEvent* event)
{
    LineEditor::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

bool ListEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter)
        return LineEditor::eventFilter(watched, event);
    if (event->type() == QEvent::Paint)
        paintGutter();
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton)
        clickGutter(lineAt(mouse->pos().y()));
    return true;
}

} // namespace fairteams
