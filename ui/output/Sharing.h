#pragma once

#include "core/export/Export.h"
#include "core/view/paper/SheetContent.h"
#include "ui/document/Document.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

class Presenter;

/// The ways out: clipboard, files, paper and projector. What came of it shows on the banner. All need teams.
class Sharing : public QObject
{
    Q_OBJECT

public:
    Sharing(Document* document, Surroundings surroundings, Banner* banner, QWidget* window);

    /// For copied text and the quick PDF. "Hide ratings" overrules it.
    void setIncludeRatings(bool include) { m_includeRatings = include; }

    void copyText();
    void copyPicture(int round, bool games = false);
    void savePicture(int round, bool games = false);
    void savePdf();
    void exportAs(ExportFormat format, CsvDialect dialect = commaCsv);
    /// As a workbook or as CSV, by the name that the user gives the file.
    void exportPeople();
    /// Given a request, it opens on those slips or badges.
    void print(const std::optional<SheetRequest>& reprint = {});
    /// It needs no teams yet: it reveals them when they come.
    void present(int round, bool games = false);
    void handOutIfPresenting();
    void stopPresenting();

signals:
    /// Teams have left the window. It comes before the message that says so.
    void handedOut();

private:
    Handout handout() const;
    void tellOfHiding();
    void makePresenter();
    ExportOptions exportOptions(ExportFormat format, CsvDialect dialect) const;
    void write(const ExportOptions& options, const QString& path);
    QString askPath(const QString& suffix, const QString& kind);
    bool mayReplace(const QStringList& paths, const QString& chosen);
    void report(const Result<Done>& written, const QString& path);

    Document* m_document;
    Surroundings m_surroundings;
    Banner* m_banner;
    QWidget* m_window;
    Presenter* m_presenter = nullptr;
    bool m_includeRatings = false;
    bool m_hidUnasked = false; ///< The user is told when the wall closes.
};

} // namespace fairteams
