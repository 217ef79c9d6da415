#include "ui/classes/SheetsAsClasses.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/edit/Loss.h"
#include "core/edit/NewClass.h"
#include "core/edit/Normalise.h"
#include "core/edit/people/SheetClasses.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"
#include "ui/classes/ClassKeeper.h"
#include "ui/document/Document.h"
#include "ui/people/import/RunImport.h"
#include <QFileInfo>

namespace fairteams {

namespace {

class SheetSaver
{
public:
    SheetSaver(Document& document, ClassKeeper& keeper, const Surroundings& surroundings)
        : m_document(document)
        , m_keeper(keeper)
        , m_surroundings(surroundings)
    {
        keeper.flush();
        for (const LibraryEntry& entry : listLibrary(surroundings.dataFolder)) {
            m_taken += entry.name;
            if (const Result<StoredClass> stored = loadClass(entry.path)) {
                m_classes.push_back(stored->data);
                m_files.push_back({entry.path, stored->revision});
            }
        }
    }

    /// Those of the saved classes whom their sheets no longer list.
    QStringList missingFrom(const std::vector<ImportSetup>& sheets) const
    {
        QStringList names;
        // As in save(), a class goes to the first sheet that claims it.
        std::vector<Class> unclaimed = m_classes;
        for (const ImportSetup& sheet : sheets) {
            if (const std::optional<int> known = classFromSheet(sheet, unclaimed))
                names += namesMissingFrom(sheet.reading().imported.table, std::exchange(unclaimed[*known], {}),
                                          ActivityId::None);
        }
        return names;
    }

    SavedSheets save(const std::vector<ImportSetup>& sheets, Missing missing)
    {
        for (const ImportSetup& sheet : sheets) {
            const std::optional<int> known = classFromSheet(sheet, m_classes);
            const Result<QString> path = known ? update(*known, sheet, missing) : create(sheet);
            if (path)
                m_paths += *path;
            else
                m_failures += path.problem().text;
        }
        if (!m_paths.isEmpty() && std::ranges::none_of(m_paths, [this](const QString& path) { return isOpen(path); }))
            m_keeper.openFile(m_paths.first());

        QStringList sentences;
        if (!m_created.isEmpty())
            sentences += Tr::tr("Saved as classes: %1.").arg(joinNames(m_created));
        if (!m_updated.isEmpty())
            sentences += Tr::tr("Updated: %1.").arg(joinNames(m_updated));
        return {sentences + m_failures, !m_failures.isEmpty()};
    }

private:
    struct File {
        QString path;
        Revision revision;
    };

    bool isOpen(const QString& path) const { return QFileInfo(path).absoluteFilePath() == m_keeper.path(); }

    Result<QString> create(const ImportSetup& sheet)
    {
        Class whole = classOf(sheet.reading().imported);
        whole.name = freeName(sheet.sheet()->name, m_taken + m_created);
        whole.activities.front().options =
            newClassLike(m_document.whole().activity(m_document.activity())).activities.front().options;
        if (std::ranges::any_of(whole.people, &Person::isOut))
            whole.attendanceDate = m_surroundings.today();

        Result<QString> path = newLibraryPath(m_surroundings.dataFolder, whole.name);
        if (!path)
            return path;
        if (const Result<Revision> saved = saveClass(*path, whole, {}); !saved)
            return saved.problems();
        m_created += whole.name;
        return path;
    }

    Result<QString> update(int known, const ImportSetup& sheet, Missing missing)
    {
        // No other sheet may claim the class.
        const Class before = std::exchange(m_classes[known], {});
        const File& file = m_files[known];
        ImportOutcome outcome = updateFromSheet(sheet, before);
        outcome.missing = missing;
        Class after = before;
        const Result<ImportReport> report = applyImport(after, ActivityId::None, outcome);
        if (!report)
            return report.problems();
        if (!absentNames(outcome.imported.table).isEmpty())
            after.attendanceDate = m_surroundings.today();
        normalise(after, before);

        const Problem unchanged{
            Tr::tr("“%1” is not updated, since it would lose something. Open it, and update it alone.")
                .arg(before.name)};
        if (isOpen(file.path)) {
            if (!m_document.edit(Tr::tr("Import people"), [&](Class& whole, ActivityId) { whole = after; }))
                return unchanged;
        } else if (!lossOf(before, after, ActivityId::None).empty()) {
            return unchanged;
        } else if (const Result<Revision> saved = saveClass(file.path, after, file.revision); !saved) {
            return saved.problems();
        }
        m_updated += before.name;
        return file.path;
    }

    Document& m_document;
    ClassKeeper& m_keeper;
    const Surroundings& m_surroundings;
    std::vector<Class> m_classes;
    std::vector<File> m_files; ///< Of those classes.
    QStringList m_taken;
    QStringList m_created;
    QStringList m_updated;
    QStringList m_paths;
    QStringList m_failures;
};

} // namespace

SavedSheets saveSheetsAsClasses(const std::vector<ImportSetup>& sheets, Document& document, ClassKeeper& keeper,
                                const Surroundings& surroundings, QWidget* parent)
{
    SheetSaver saver(document, keeper, surroundings);
    const std::optional<Missing> missing = askAboutMissing(parent, surroundings, saver.missingFrom(sheets));
    return missing ? saver.save(sheets, *missing) : SavedSheets();
}

} // namespace fairteams
