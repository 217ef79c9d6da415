#pragma once

#include "core/edit/people/ApplyImport.h"
#include "ui/classes/ClassKeeper.h"
#include "ui/people/PasteReport.h"

namespace fairteams {

/// The one way in for lists, tables and classes. What came of it shows on the banner.
class Opening : public QObject
{
    Q_OBJECT

public:
    Opening(Document* document, ClassKeeper* keeper, Surroundings surroundings, Banner* banner, QWidget* window);

    void chooseFile();
    void openFile(const QString& path);
    void openText(const QString& text);
    void openExample();
    /// The open class has the example's people and no others, and is not saved.
    bool showsExample() const;
    void clearExample();

signals:
    /// A list came in that had more than people who play.
    void listRead(const fairteams::PasteReport& report);

protected:
    /// Opens a file or a text that is dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply(const Result<std::optional<ImportOutcome>>& answer, const QString& source);

    Document* m_document;
    ClassKeeper* m_keeper;
    Surroundings m_surroundings;
    Banner* m_banner;
    QWidget* m_window;
    QStringList m_exampleNames;
};

} // namespace fairteams
