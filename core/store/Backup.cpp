#include "core/store/Backup.h"

#include "core/base/Names.h"
#include "core/base/SafeWrite.h"
#include "core/base/Tr.h"
#include "core/store/Library.h"
#include <QFile>
#include <QFileInfo>

namespace fairteams {
namespace {

struct FolderClass {
    LibraryEntry entry;
    Result<StoredClass> stored;

    QString id() const { return stored ? stored->lineage.classId : QString(); }
    bool lacksId() const { return !stored || stored->lineage.isMadeUp(); }
};

std::vector<FolderClass> classesIn(const QString& folder)
{
    std::vector<FolderClass> classes;
    for (const LibraryEntry& entry : listLibrary(folder)) {
        classes.push_back({entry, loadClass(entry.path)});
        if (classes.back().stored)
            classes.back().stored->data.name = entry.name;
    }
    return classes;
}

Problem aboutFile(const QString& path, const Problem& problem)
{
    return {QStringLiteral("%1: %2").arg(QFileInfo(path).fileName(), problem.text)};
}

/// For each source the position of its twin, or -1. "Save as" of release 1.1 left several classes with one id.
std::vector<int> matchTwins(const std::vector<FolderClass>& sources, const std::vector<FolderClass>& targets)
{
    std::vector<int> twins(sources.size(), -1);
    std::vector<bool> taken(targets.size());
    const auto matchBy = [&](auto areTwins) {
        for (int source = 0; source < count(sources); ++source) {
            for (int target = 0; target < count(targets) && twins[source] < 0; ++target) {
                if (!taken[target] && sources[source].stored && areTwins(sources[source], targets[target])) {
                    twins[source] = target;
                    taken[target] = true;
                }
            }
        }
    };
    matchBy(
        [](const FolderClass& a, const FolderClass& b) { return a.id() == b.id() && a.entry.name == b.entry.name; });
    matchBy([](const FolderClass& a, const FolderClass& b) { return a.id() == b.id(); });
    // A damaged file is listed under its file's name.
    matchBy([](const FolderClass& a, const FolderClass& b) {
        return (a.lacksId() || b.lacksId()) && safeFileName(a.entry.name) == safeFileName(b.entry.name);
    });
    return twins;
}

Twin stateOf(const StoredClass& source, const StoredClass& twin)
{
    if (source.data == twin.data)
        return Twin::Same;
    const bool sourceIsLater = source.lineage.descendsFrom(twin.lineage);
    const bool twinIsLater = twin.lineage.descendsFrom(source.lineage);
    if (sourceIsLater == twinIsLater)
        return Twin::Changed;
    return sourceIsLater ? Twin::Older : Twin::Newer;
}

ClassPair pairOf(const FolderClass& source, const FolderClass* twin)
{
    if (twin == nullptr)
        return {source.entry.name, *source.stored};
    if (!twin->stored)
        return {source.entry.name, *source.stored, Twin::Damaged, twin->entry.path};
    return {source.entry.name, *source.stored, stateOf(*source.stored, *twin->stored), twin->entry.path, *twin->stored};
}

/// Two classes of one name could not be told apart in the menu. Gives the name that it got.
Result<QString> addClass(Class whole, const Lineage& lineage, const QString& folder, QStringList& names)
{
    const QString wanted = whole.name;
    whole.name = freeName(wanted, names);
    const QString path = freeClassPath(folder, whole.name);
    // Under another name it is a later state of the class.
    const bool isUnchanged = whole.name == wanted && lineage != Lineage();
    if (const Result<Revision> saved = saveClass(path, whole, {}, isUnchanged ? lineage : lineage.savedTo(path));
        !saved)
        return saved.problems();
    names += whole.name;
    return whole.name;
}

Result<Done> setDamagedAside(const QString& path)
{
    // An earlier one is of no use any more, but the rename would fail on it.
    QFile::remove(damagedCopyPath(path));
    QFile file(path);
    return file.rename(damagedCopyPath(path)) ? Result<Done>(Done{}) : failedWrite(path, file.errorString());
}

Result<Done> copyClass(const ClassPair& pair, const QString& folder, QStringList& names, Carried& carried)
{
    Lineage lineage = pair.source.lineage;
    switch (pair.state) {
    case Twin::Same:
        carried.same += pair.name;
        return Done{};
    case Twin::Missing: {
        const Result<QString> name = addClass(pair.source.data, lineage, folder, names);
        if (!name)
            return name.problems();
        carried.copied += *name;
        return Done{};
    }
    case Twin::Damaged:
        if (Result<Done> moved = setDamagedAside(pair.twinPath); !moved)
            return moved;
        break;
    case Twin::Newer:
    case Twin::Changed: {
        Class other = pair.twin.data;
        other.name = Tr::tr("%1 (other copy)").arg(other.name);
        const Result<QString> name = addClass(other, {}, folder, names);
        if (!name)
            return name.problems();
        carried.setAside += *name;
        lineage = lineage.superseding(pair.twin.lineage).savedTo(pair.twinPath);
        break;
    }
    case Twin::Older:
        break;
    }
    if (const Result<Revision> saved = saveClass(pair.twinPath, pair.source.data, pair.twin.revision, lineage); !saved)
        return saved.problems();
    carried.copied += pair.name;
    return Done{};
}

} // namespace

Comparison compareFolders(const QString& from, const QString& to)
{
    Comparison comparison;
    std::vector<FolderClass> sources = classesIn(from);
    std::vector<FolderClass> targets = classesIn(to);
    const std::vector<int> twins = matchTwins(sources, targets);
    for (int at = 0; at < count(sources); ++at) {
        const FolderClass& source = sources[at];
        const FolderClass* twin = twins[at] < 0 ? nullptr : &targets[twins[at]];
        if (!source.stored)
            comparison.problems.push_back(aboutFile(source.entry.path, source.stored.problem()));
        else if (twin != nullptr && !twin->stored && twin->stored.problem().kind == ProblemKind::TooNew)
            comparison.problems.push_back(aboutFile(twin->entry.path, twin->stored.problem()));
        else
            comparison.pairs.push_back(pairOf(source, twin));
    }
    return comparison;
}

Carried copyClasses(const std::vector<ClassPair>& pairs, const QString& folder)
{
    Carried carried;
    QStringList names;
    for (const LibraryEntry& entry : listLibrary(folder))
        names += entry.name;
    for (const ClassPair& pair : pairs) {
        if (const Result<Done> done = copyClass(pair, folder, names, carried); !done)
            carried.problems.push_back({QStringLiteral("%1: %2").arg(pair.name, done.problem().text)});
    }
    return carried;
}

Carried backUp(const QString& library, const QString& backupFolder)
{
    const Comparison comparison = compareFolders(library, backupFolder);
    std::vector<ClassPair> toCopy;
    QStringList newerThere;
    for (const ClassPair& pair : comparison.pairs) {
        if (pair.state == Twin::Newer)
            newerThere += pair.name;
        else
            toCopy.push_back(pair);
    }
    Carried carried = copyClasses(toCopy, backupFolder);
    carried.newerThere = newerThere;
    std::ranges::copy(comparison.problems, std::back_inserter(carried.problems));
    return carried;
}

QString describe(const Carried& carried)
{
    QStringList sentences;
    for (const auto& [sentence, names] : {std::pair(Tr::tr("Copied: %1."), carried.copied),
                                          {Tr::tr("Up to date already: %1."), carried.same},
                                          {Tr::tr("Newer in the backup, and left alone: %1."), carried.newerThere},
                                          {Tr::tr("What was there is kept as %1."), carried.setAside}}) {
        if (!names.isEmpty())
            sentences += sentence.arg(joinNames(names, 8));
    }
    for (const Problem& problem : carried.problems)
        sentences += problem.text;
    return sentences.join(u' ');
}

} // namespace fairteams
