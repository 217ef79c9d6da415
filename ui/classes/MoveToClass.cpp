#include "ui/classes/MoveToClass.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/edit/PersonEdits.h"
#include "core/edit/people/BringPeople.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"
#include "ui/widgets/Look.h"
#include <QMenu>

namespace fairteams {

namespace {

Result<Done> moveToClass(Document& document, const People& people, const QString& path)
{
    Result<StoredClass> other = loadClass(path);
    if (!other)
        return other.problems();
    if (const Result<Done> brought = bringPeople(other->data, document.whole(), people); !brought)
        return brought.problems();
    if (!document.edit(Tr::tr("Move to another class"), [&](Class& whole, ActivityId) { removePeople(whole, people); }))
        return Done{};
    const Result<Revision> saved = saveClass(path, other->data, other->revision);
    if (saved)
        return Done{};
    document.undoStack()->undo();
    return saved.problems();
}

} // namespace

void addMoveToClass(QMenu& menu, Document* document, const People& people, const Surroundings& surroundings)
{
    std::vector<LibraryEntry> others = listLibrary(surroundings.dataFolder);
    std::erase_if(others, [&](const LibraryEntry& entry) { return entry.name == document->whole().name; });
    if (others.empty())
        return;
    QMenu* classes = menu.addMenu(Tr::tr("Move to another &class"));
    for (const LibraryEntry& entry : others) {
        // The menu is gone before a question is answered.
        QObject::connect(
            classes->addAction(withoutShortcut(entry.name)), &QAction::triggered, document,
            [=, choose = surroundings.choose, window = menu.parentWidget()] {
                const QString question =
                    Tr::tr("Move %1 to %2? To take that back, move them again from there.")
                        .arg(joinNames(RosterIndex(document->shown().roster).names(people), 6), entry.name);
                if (choose(window, question, {Tr::tr("Move to another class"), Tr::tr("Cancel")}) != 0)
                    return;
                if (const Result<Done> moved = moveToClass(*document, people, entry.path); !moved)
                    choose(window, QStringLiteral("%1: %2").arg(entry.name, moved.problem().text), {Tr::tr("Close")});
            });
    }
}

} // namespace fairteams
