#pragma once

class QAction;

namespace fairteams {

/// For menus and the switcher alike. Their object names are newClass, saveClass, saveClassAs, renameClass,
/// duplicateClass, deleteClass, privacy, backUpAll, bringInBackup and combineClasses.
struct ClassActions {
    QAction* newClass = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* rename = nullptr;
    QAction* duplicate = nullptr;
    QAction* remove = nullptr;
    QAction* privacy = nullptr;
    QAction* backUp = nullptr;
    QAction* bringIn = nullptr;
    QAction* combine = nullptr;
};

} // namespace fairteams
