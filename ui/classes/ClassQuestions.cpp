#include "ui/classes/ClassQuestions.h"

#include "core/base/Limits.h"
#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "core/store/Library.h"

#include <algorithm>

namespace fairteams {

namespace {

/// The texts hold no name, as the dialog's label would read one as HTML.
std::optional<QString> objectionToClassName(const QString& name, const QString& folder, const QString& ownPath)
{
    if (name.isEmpty())
        return Tr::tr("A class needs a name. Type one, such as 7B:");
    if (name.size() > limits::maxNameLength)
        return Tr::tr("That is longer than the limit of 200 characters. Type a shorter name:");
    const auto clashes = [&](const LibraryEntry& entry) {
        return entry.path != ownPath && entry.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(listLibrary(folder), clashes))
        return Tr::tr("Another class has that name. Type a different one:");
    return std::nullopt;
}

} // namespace

std::optional<QString> askClassName(const Surroundings& surroundings, QWidget* window, const QString& title,
                                    QString suggestion, const QString& ownPath)
{
    std::optional<QString> label = Tr::tr("Name of the class, such as 7B:");
    while (label) {
        const std::optional<QString> answer = surroundings.askText(window, title, *label, suggestion);
        if (!answer)
            return std::nullopt;
        suggestion = tidied(*answer);
        label = objectionToClassName(suggestion, surroundings.dataFolder, ownPath);
    }
    return suggestion;
}

bool confirmDeletingClass(const Surroundings& surroundings, QWidget* window, const QString& name)
{
    const QString question = Tr::tr("Delete “%1” with its people and history? This cannot be undone.").arg(name);
    return surroundings.choose(window, question, {Tr::tr("Delete class"), Tr::tr("Cancel")}) == 0;
}

UnsavedAnswer askAboutUnsavedWork(const Surroundings& surroundings, QWidget* window, bool failing)
{
    const QString question = failing ? Tr::tr("Your latest changes could not be saved. Save them somewhere else?")
                                     : Tr::tr("This class is not saved. Save it for next time?");
    const QString save = failing ? Tr::tr("Save somewhere else…") : Tr::tr("Save class…");
    return static_cast<UnsavedAnswer>(
        surroundings.choose(window, question, {save, Tr::tr("Don’t save"), Tr::tr("Cancel")}));
}

} // namespace fairteams
