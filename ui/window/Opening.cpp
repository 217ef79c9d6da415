#include "ui/window/Opening.h"

#include "core/base/Names.h"
#include "core/base/ReadFile.h"
#include "core/store/ClassFile.h"
#include "ui/people/import/RunImport.h"

#include "core/edit/NewClass.h"
#include "ui/classes/SheetsAsClasses.h"
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

namespace fairteams {

Opening::Opening(Document* document, ClassKeeper* keeper, Surroundings surroundings, Banner* banner, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_keeper(keeper)
    , m_surroundings(std::move(surroundings))
    , m_banner(banner)
    , m_window(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void Opening::chooseFile()
{
    const QString filter = tr("Lists, spreadsheets and classes") +
                           QStringLiteral(" (*.txt *.csv *.tsv *.xlsx *.xls *.ods *.fairteams);;") + tr("All files") +
                           QStringLiteral(" (*)");
    if (const QString path = m_surroundings.fileToOpen(m_window, tr("Open"), filter); !path.isEmpty())
        openFile(path);
}

void Opening::openFile(const QString& path)
{
    if (isClassFile(path)) {
        m_keeper->openFile(path);
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const Result<QByteArray> bytes = readFile(path);
    apply(bytes ? runImport(m_window, m_surroundings, *bytes, name, *m_document) : bytes.problems(), name);
}

void Opening::openText(const QString& text)
{
    apply(runTextImport(m_window, m_surroundings, text, *m_document), {});
}

void Opening::openExample()
{
    const Result<Imported> example = importRoster(*readFile(QStringLiteral(":/examples/class.txt")));
    m_exampleNames.clear();
    std::ranges::transform(example->table.people, std::back_inserter(m_exampleNames), &ImportedRow::name);
    m_document->edit(tr("Import people"), [&](Class& whole, ActivityId open) {
        std::ignore = applyImport(whole, open, {*example});
        whole.activity(open).options = {};
        whole.activity(open).options.teamCount = 4;
    });
}

bool Opening::showsExample() const
{
    const Class& whole = m_document->whole();
    return whole.name.isEmpty() && !whole.people.empty() &&
           std::ranges::equal(whole.people, m_exampleNames, {}, &Person::name);
}

void Opening::clearExample()
{
    m_document->reset(newClassLike({}));
}

void Opening::apply(const Result<std::optional<ImportOutcome>>& answer, const QString& source)
{
    if (!answer) {
        const Problem& problem = answer.problem();
        const QString reason = problem.line > 0 ? tr("Line %1: %2").arg(problem.line).arg(problem.text) : problem.text;
        m_banner->showMessage(Banner::Tone::Error,
                              source.isEmpty() ? reason : tr("“%1” was not opened. %2").arg(source, reason));
        return;
    }
    const std::optional<ImportOutcome>& outcome = *answer;
    if (!outcome)
        return;
    if (!outcome->sheets.empty()) {
        const SavedSheets saved =
            saveSheetsAsClasses(outcome->sheets, *m_document, *m_keeper, m_surroundings, m_window);
        if (!saved.sentences.isEmpty())
            m_banner->showMessage(saved.failed ? Banner::Tone::Error : Banner::Tone::Info, saved.sentences.join(u' '));
        return;
    }
    const Imported& imported = outcome->imported;
    Result<ImportReport> report = ImportReport();
    const bool agreed = m_document->edit(tr("Import people"), [&](Class& whole, ActivityId open) {
        report = applyImport(whole, open, *outcome);
        if (report && !absentNames(imported.table).isEmpty())
            whole.attendanceDate = m_surroundings.today();
    });
    if (!report)
        m_banner->showMessage(Banner::Tone::Error, report.problem().text);
    if (!agreed || !report)
        return;
    const bool offersTeams = !imported.headings.rounds.empty();
    const bool eventful = imported.hasAttendance || !imported.guests.empty() || offersTeams;
    emit listRead(eventful ? PasteReport{report->people, imported.leftOut, imported.guests, {}, imported.headings}
                           : PasteReport());
    // That summary has the offer, and another message would cover it.
    if (offersTeams)
        return;
    constexpr int mostNotes = 3;
    QStringList sentences{describe(*report, *outcome)};
    if (m_document->audience() == Audience::Teacher) {
        sentences += imported.notes.mid(0, mostNotes);
        if (imported.notes.size() > mostNotes)
            sentences += tr("Further notes: %L1.").arg(imported.notes.size() - mostNotes);
    }
    m_banner->showMessage(Banner::Tone::Info, sentences.join(u' '));
}

bool Opening::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QMimeData* dragged = drag->mimeData();
    const QString path = dragged->urls().value(0).toLocalFile();
    if (path.isEmpty() && (!dragged->hasText() || dragged->hasUrls() || drag->source() != nullptr))
        return false;
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop) {
        // Later, since the program that the drag came from waits until the drop is over, and a preview may open.
        QTimer::singleShot(0, this, [this, path, text = dragged->text()] {
            if (path.isEmpty())
                openText(text);
            else
                openFile(path);
        });
    }
    return true;
}

} // namespace fairteams
