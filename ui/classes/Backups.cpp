#include "ui/classes/Backups.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/store/Library.h"
#include "ui/classes/RecentClasses.h"
#include "ui/classes/RestoreDialog.h"
#include <QDir>
#include <QFileInfo>
#include <algorithm>

namespace fairteams {

std::optional<Carried> backUpAll(const Surroundings& surroundings, QWidget* window)
{
    if (listLibrary(surroundings.dataFolder).empty())
        return Carried{.problems = {{Tr::tr("No class is saved yet. Save one first.")}}};
    const QString folder = surroundings.folderToUse(window, Tr::tr("Folder for the backup, such as on a stick"));
    if (folder.isEmpty())
        return std::nullopt;
    Carried carried = backUp(surroundings.dataFolder, folder);
    QStringList elsewhere;
    for (const QString& path : recentClassPaths(surroundings)) {
        if (!isInLibrary(surroundings.dataFolder, path))
            elsewhere += QFileInfo(path).completeBaseName();
    }
    if (!elsewhere.isEmpty())
        carried.problems.push_back(
            {Tr::tr("Not in the backup, since they are saved in another folder: %1.").arg(joinNames(elsewhere))});
    return carried;
}

std::optional<Carried> bringInBackup(const Surroundings& surroundings, QWidget* window)
{
    const QString folder = surroundings.folderToUse(window, Tr::tr("Folder that holds the backup"));
    if (folder.isEmpty())
        return std::nullopt;
    const Comparison comparison = compareFolders(folder, surroundings.dataFolder);
    if (comparison.pairs.empty() && comparison.problems.empty())
        return Carried{.problems = {{Tr::tr("That folder holds no classes. Choose the one that you backed up to.")}}};

    std::vector<ClassPair> toCopy;
    std::vector<ClassPair> differing;
    std::ranges::partition_copy(comparison.pairs, std::back_inserter(toCopy), std::back_inserter(differing),
                                [](const ClassPair& pair) { return pair.state == Twin::Same; });
    if (!differing.empty()) {
        RestoreDialog dialog(std::move(differing), !listLibrary(surroundings.dataFolder).empty(), window);
        if (!surroundings.run(dialog))
            return std::nullopt;
        std::ranges::move(dialog.chosen(), std::back_inserter(toCopy));
        if (const Result<Done> made = makeLibrary(surroundings.dataFolder); !made)
            return Carried{.problems = made.problems()};
    }
    Carried carried = copyClasses(toCopy, surroundings.dataFolder);
    std::ranges::copy(comparison.problems, std::back_inserter(carried.problems));
    return carried;
}

} // namespace fairteams
