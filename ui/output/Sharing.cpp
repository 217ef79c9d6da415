#include "ui/output/Sharing.h"

#include "core/base/Names.h"
#include "core/base/SafeWrite.h"
#include "core/export/Text.h"
#include "ui/output/present/Presenter.h"
#include "ui/output/present/TeamsPicture.h"
#include "ui/output/print/PrintDialog.h"
#include "ui/output/print/SheetOutput.h"

#include "core/view/CardContent.h"
#include "ui/output/WithProgress.h"
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace fairteams {

namespace {

/// Says what the file holds that pupils must not see, if anything.
QStringList privateContents(const ExportOptions& options)
{
    if (options.byPerson == nullptr || options.audience == Audience::Pupils)
        return {};
    QStringList columns;
    if (!std::ranges::all_of(options.byPerson->people, &QString::isEmpty, &Person::email))
        columns += Sharing::tr("Email");
    for (const Column& column : options.byPerson->columns) {
        if (!column.isShown())
            columns += shortName(column);
    }
    if (columns.isEmpty())
        return {};
    return {Sharing::tr("It is for you only, since it holds %1.").arg(joinNames(columns, 8))};
}

QString quotedFileNames(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names += Sharing::tr("“%1”").arg(QFileInfo(path).fileName());
    return joinNames(names, 4);
}

} // namespace

Sharing::Sharing(Document* document, Surroundings surroundings, Banner* banner, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_surroundings(std::move(surroundings))
    , m_banner(banner)
    , m_window(window)
{
}

Handout Sharing::handout() const
{
    return m_document->programme().handout(audienceFor(SheetKind::Teams, m_includeRatings, m_document->audience()));
}

void Sharing::copyText()
{
    const Handout teams = handout();
    auto* content = new QMimeData;
    content->setText(chatText(teams));
    content->setHtml(chatHtml(teams));
    QGuiApplication::clipboard()->setMimeData(content);
    emit handedOut();
    m_banner->showMessage(Banner::Tone::Info,
                          teams.audience == Audience::Pupils
                              ? tr("The teams are copied. Paste them into a chat, a document or a spreadsheet.")
                              : tr("The teams are copied, with their ratings."));
}

void Sharing::copyPicture(int round, bool games)
{
    const Handout teams = m_document->programme().handout(Audience::Pupils);
    QGuiApplication::clipboard()->setImage(withProgress(m_window, [&] { return teamsPicture(teams, round, games); }));
    emit handedOut();
    m_banner->showMessage(Banner::Tone::Info, tr("The picture is copied. Paste it onto a slide."));
}

void Sharing::savePicture(int round, bool games)
{
    const QString path = askPath(QStringLiteral("png"), tr("Pictures"));
    if (path.isEmpty())
        return;
    const Handout teams = m_document->programme().handout(Audience::Pupils);
    const auto save = [&] {
        QBuffer png;
        teamsPicture(teams, round, games).save(&png, "PNG");
        return writeFile(path, png.data());
    };
    report(withProgress(m_window, save), path);
}

void Sharing::savePdf()
{
    const QString path = askPath(QStringLiteral("pdf"), tr("PDF documents"));
    if (path.isEmpty())
        return;
    const Result<Done> written = withProgress(m_window, [&, teams = handout(), today = m_surroundings.today()] {
        return writeFile(path, sheetPdf(teams, {.date = today}));
    });
    report(written, path);
}

void Sharing::exportAs(ExportFormat format, CsvDialect dialect)
{
    const ExportOptions options = exportOptions(format, dialect);
    // Nobody should pick a file name only to learn that the emails or ids are missing.
    if (kindOf(format).shape == ExportShape::Upload) {
        if (const Result<Output> trial = renderTeams(m_document->programme(), options); !trial) {
            m_banner->showMessage(Banner::Tone::Error, trial.problem().text);
            return;
        }
    }
    const QString path =
        askPath(kindOf(format).suffix, format == ExportFormat::Workbook ? tr("Excel workbooks") : tr("CSV files"));
    if (path.isEmpty())
        return;
    const RoundFiles files = exportFiles(m_document->programme(), format, path);
    if (mayReplace(files.written + files.outdated, path))
        write(options, path);
}

void Sharing::exportPeople()
{
    const QString name = m_document->shown().name;
    const QString path = m_surroundings.fileToSave(
        m_window, tr("Export"), safeFileName(name.isEmpty() ? tr("Teams") : name) + QStringLiteral(".xlsx"),
        QStringLiteral("%1 (*.xlsx);;%2 (*.csv)").arg(tr("Excel workbooks"), tr("CSV files")));
    const bool csv = path.endsWith(QStringLiteral(".csv"), Qt::CaseInsensitive);
    ExportOptions options = exportOptions(csv ? ExportFormat::Csv : ExportFormat::Workbook, csvDialectFor(QLocale()));
    const Class whole = m_document->whole();
    options.byPerson = &whole;
    if (!path.isEmpty())
        write(options, path);
}

ExportOptions Sharing::exportOptions(ExportFormat format, CsvDialect dialect) const
{
    return {format, std::min(m_document->audience(), Audience::WithRatings), dialect};
}

void Sharing::write(const ExportOptions& options, const QString& path)
{
    const Result<Exported> exported = withProgress(
        m_window, [&, programme = m_document->programme()] { return exportTeams(programme, options, path); });
    if (!exported) {
        m_banner->showMessage(Banner::Tone::Error, exported.problem().text);
        return;
    }
    emit handedOut();
    m_banner->showMessage(exported->warnings.isEmpty() ? Banner::Tone::Info : Banner::Tone::Warning,
                          (QStringList{tr("Saved as %1.").arg(quotedFileNames(exported->paths))} +
                           privateContents(options) + exported->warnings)
                              .join(u' '));
}

void Sharing::print(const std::optional<SheetRequest>& reprint)
{
    PrintDialog dialog(m_document, m_surroundings, m_window);
    if (reprint)
        dialog.showReprint(*reprint);
    connect(&dialog, &PrintDialog::printed, this, [&](const QString& path) {
        if (path.isEmpty()) {
            emit handedOut();
            m_banner->clear();
        } else {
            report(Done(), path);
        }
    });
    m_surroundings.run(dialog);
}

void Sharing::present(int round, bool games)
{
    if (m_presenter == nullptr)
        makePresenter();
    // The only screen is the projector, and the window is back on it as soon as the teams are closed.
    const bool hides = QGuiApplication::screens().size() < 2 && !m_document->ratingsHidden();
    if (hides)
        m_document->setRatingsHidden(true);
    if (m_document->programme().roundCount() > 0)
        emit handedOut();
    m_presenter->present(round, games ? SlideView::Fixtures : SlideView::Teams);
    m_banner->clear();
    m_hidUnasked |= hides;
}

void Sharing::handOutIfPresenting()
{
    if (m_presenter != nullptr && m_presenter->isVisible())
        emit handedOut();
}

void Sharing::tellOfHiding()
{
    if (!std::exchange(m_hidUnasked, false))
        return;
    m_banner->showMessage(Banner::Tone::Info, tr("“Hide ratings” is on, since everyone could see this screen."));
}

void Sharing::makePresenter()
{
    m_presenter = new Presenter(m_document, m_surroundings, m_window);
    const auto stopTimer = [this] {
        m_presenter->stopTimer();
        m_banner->clear();
    };
    connect(m_presenter, &Presenter::closed, this, &Sharing::tellOfHiding);
    connect(m_presenter, &Presenter::closedWithTimerRunning, this, [=, this] {
        m_banner->showMessage(Banner::Tone::Info, tr("The timer keeps running."), {{tr("Stop the timer"), stopTimer}});
    });
    connect(m_presenter, &Presenter::timeRanOutUnseen, this, [=, this] {
        m_banner->showMessage(Banner::Tone::Error, tr("Time is up."), {{tr("Stop the timer"), stopTimer}});
        QApplication::alert(m_window);
    });
}

void Sharing::stopPresenting()
{
    if (m_presenter != nullptr)
        m_presenter->close();
}

QString Sharing::askPath(const QString& suffix, const QString& kind)
{
    const QString name = m_document->shown().name;
    return m_surroundings.fileToSave(m_window, tr("Export"),
                                     safeFileName(name.isEmpty() ? tr("Teams") : name) + u'.' + suffix,
                                     QStringLiteral("%1 (*.%2)").arg(kind, suffix));
}

/// The file dialog has only asked about the chosen path, and not about the files of each round.
bool Sharing::mayReplace(const QStringList& paths, const QString& chosen)
{
    QStringList existing = paths;
    existing.removeIf([&](const QString& path) { return path == chosen || !QFileInfo::exists(path); });
    return existing.isEmpty() || m_surroundings.choose(m_window, tr("Replace %1?").arg(quotedFileNames(existing)),
                                                       {tr("Replace"), tr("Cancel")}) == 0;
}

void Sharing::report(const Result<Done>& written, const QString& path)
{
    if (!written) {
        m_banner->showMessage(Banner::Tone::Error, written.problem().text);
        return;
    }
    emit handedOut();
    m_banner->showMessage(Banner::Tone::Info, tr("Saved as %1.").arg(quotedFileNames({path})));
}

} // namespace fairteams
