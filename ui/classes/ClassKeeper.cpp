#include "ui/classes/ClassKeeper.h"

#include "core/base/SafeWrite.h"
#include "core/edit/NewClass.h"
#include "core/store/ClassFormat.h"
#include "ui/classes/Backups.h"
#include "ui/classes/ClassMessages.h"
#include "ui/classes/ClassQuestions.h"
#include "ui/classes/ClassSwitcher.h"
#include "ui/classes/OpenClass.h"
#include "ui/classes/PrivacyDialog.h"
#include "ui/classes/RecentClasses.h"
#include "ui/widgets/Icons.h"

#include "ui/classes/CombineDialog.h"
#include <QAction>
#include <QDir>
#include <QEvent>
#include <QFileInfo>
#include <QFutureWatcher>

namespace fairteams {

ClassKeeper::ClassKeeper(Document* document, const Surroundings& surroundings, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_surroundings(surroundings)
    , m_window(window)
    , m_file(new OpenClass(document, this))
    , m_messages(new ClassMessages(document, m_file, surroundings, window))
{
    readLast();
    makeActions();
    connectOffers();
    m_switcher = new ClassSwitcher(surroundings, m_actions, window);
    connect(m_switcher, &ClassSwitcher::classPicked, this, &ClassKeeper::openFile);
    connect(m_file, &OpenClass::stateChanged, this, &ClassKeeper::followFile);
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (changes.name)
            showState();
        if (changes.activity)
            rememberOpenTab();
    });
    window->installEventFilter(this);
    showState();
}

QWidget* ClassKeeper::switcher() const
{
    return m_switcher;
}

Banner* ClassKeeper::banner() const
{
    return m_messages->banner();
}

bool ClassKeeper::isSaved() const
{
    return !path().isEmpty() && !m_file->isFailing();
}

QString ClassKeeper::path() const
{
    return m_file->path();
}

bool ClassKeeper::openFile(const QString& path)
{
    if (QFileInfo(path).absoluteFilePath() == m_file->path()) {
        catchUp();
        return true;
    }
    // Nobody should give up their work for a file that then does not open.
    if (const Result<StoredClass> stored = loadClass(path); !stored) {
        m_messages->showUnreadable(QFileInfo(path).absoluteFilePath(), stored.problem().text);
        return false;
    }
    if (!mayClose())
        return false;
    return load(path);
}

void ClassKeeper::readLast()
{
    if (const QString last = lastClassPath(m_surroundings); !last.isEmpty())
        m_lastClass.emplace(last);
}

void ClassKeeper::reopenLast()
{
    if (!m_lastClass)
        readLast();
    const std::optional<ClassReading> reading = std::exchange(m_lastClass, std::nullopt);
    if (!reading)
        return;
    const QString last = reading->path();
    // A drive that answers spares the user a glimpse of the empty window.
    if (constexpr int patienceMs = 100; reading->endsWithin(patienceMs)) {
        openLast(last, reading->future().result());
        return;
    }
    m_opening = true;
    auto* watcher = new QFutureWatcher<ClassReading::Outcome>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, last] {
        m_opening = false;
        openLast(last, watcher->result());
        watcher->deleteLater();
    });
    watcher->setFuture(reading->future());
}

void ClassKeeper::openLast(const QString& file, const ClassReading::Outcome& stored)
{
    if (!path().isEmpty() || !m_document->whole().people.empty())
        return;
    if (!stored) {
        m_messages->tell(Banner::Tone::Warning,
                         tr("The class that was open last, “%1”, cannot be found. If it is on a stick, plug that in.")
                             .arg(QDir::toNativeSeparators(file)),
                         {{tr("Try again"), [this] { reopenLast(); }}});
    } else if (!*stored) {
        m_messages->showUnreadable(file, stored->problem().text);
    } else {
        m_file->adopt(file, **stored);
        m_document->openActivity(lastOpenActivity(m_surroundings, path()));
    }
}

void ClassKeeper::flush()
{
    m_file->flush();
}

bool ClassKeeper::mayClose()
{
    const Class& whole = m_document->whole();
    if (path().isEmpty() && whole.people.empty() && whole.rules.empty())
        return true;
    emit aboutToClose();
    if (!path().isEmpty()) {
        if (m_file->flush())
            return true;
    }
    const UnsavedAnswer answer = askAboutUnsavedWork(m_surroundings, m_window, m_file->isFailing());
    if (answer != UnsavedAnswer::Save)
        return answer == UnsavedAnswer::Discard;
    if (m_file->isFailing())
        return saveAs();
    return save();
}

bool ClassKeeper::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::WindowActivate) {
        catchUp();
        m_messages->checkDay();
    }
    return false;
}

void ClassKeeper::makeActions()
{
    const auto make = [this](const char* name, const QString& text, auto act, const QKeySequence& keys = {}) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    m_actions = {make("newClass", tr("&New class"), &ClassKeeper::startNew, QKeySequence::New),
                 make("saveClass", tr("&Save class"), &ClassKeeper::save, QKeySequence::Save),
                 make("saveClassAs", tr("Save &as…"), &ClassKeeper::saveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
                 make("renameClass", tr("&Rename class…"), &ClassKeeper::rename),
                 make("duplicateClass", tr("D&uplicate class…"), &ClassKeeper::duplicate),
                 make("deleteClass", tr("&Delete class…"), &ClassKeeper::remove),
                 make("privacy", tr("Pri&vacy…"), &ClassKeeper::showPrivacy),
                 make("backUpAll", tr("&Back up all…"), [this] { carry(backUpAll); }),
                 make("bringInBackup", tr("Br&ing in a backup…"), [this] { carry(bringInBackup); }),
                 make("combineClasses", tr("&Two classes together…"), &ClassKeeper::combine)};
    m_actions.save->setIcon(icon(Glyph::Save));
    m_actions.save->setToolTip(tr("Keep this class on this computer for next time"));
}

void ClassKeeper::connectOffers()
{
    connect(m_messages, &ClassMessages::copyWanted, this, &ClassKeeper::duplicate);
    connect(m_messages, &ClassMessages::reloadWanted, this, [this] { load(path()); });
    connect(m_messages, &ClassMessages::newFileWanted, this,
            [this] { saveInLibrary(tr("Save class"), m_document->shown().name); });
    connect(m_messages, &ClassMessages::retryWanted, this, &ClassKeeper::save);
    connect(m_messages, &ClassMessages::otherPlaceWanted, this, &ClassKeeper::saveAs);
    connect(m_messages, &ClassMessages::previousCopyWanted, this, &ClassKeeper::loadPreviousCopy);
    connect(m_messages, &ClassMessages::deletionWanted, this, [this](const QString& file) {
        if (removeFile(file, QFileInfo(file).completeBaseName()))
            m_messages->clear();
    });
}

void ClassKeeper::followFile()
{
    noteOpenClass(m_surroundings, path());
    m_messages->clear();
    showState();
}

void ClassKeeper::showState()
{
    for (QAction* action : {m_actions.rename, m_actions.duplicate, m_actions.remove})
        action->setEnabled(!path().isEmpty());
    m_switcher->showClass(m_document->shown().name, path(), isSaved());
    emit stateChanged();
}

void ClassKeeper::startNew()
{
    if (!mayClose())
        return;
    m_file->detach();
    m_document->reset(newClassLike(m_document->whole().activity(m_document->activity())));
}

bool ClassKeeper::save()
{
    if (path().isEmpty())
        return saveInLibrary(tr("Save class"), m_document->shown().name);
    return m_file->flush();
}

void ClassKeeper::rememberOpenTab()
{
    if (!path().isEmpty())
        noteOpenActivity(m_surroundings, path(), m_document->activity());
}

bool ClassKeeper::saveTo(const QString& file, const QString& name)
{
    const bool saved = m_messages->succeeded(m_file->saveAs(file, name));
    rememberOpenTab();
    return saved;
}

bool ClassKeeper::saveAs()
{
    m_file->flush();
    const QString name = m_document->shown().name;
    const QString file = m_surroundings.fileToSave(m_window, tr("Save as"), safeFileName(name) + classSuffix,
                                                   tr("Fair Teams classes (*.fairteams)"));
    if (file.isEmpty())
        return false;
    // Under another file name it is another class, and the window must show which of the two is open.
    const QString chosen = QFileInfo(file).completeBaseName();
    const bool keepsName = !name.isEmpty() && chosen == safeFileName(name);
    return saveTo(file, keepsName ? name : chosen);
}

bool ClassKeeper::saveInLibrary(const QString& title, const QString& suggestion)
{
    const std::optional<QString> name = askClassName(m_surroundings, m_window, title, suggestion);
    if (!name)
        return false;
    const Result<QString> file = newLibraryPath(m_surroundings.dataFolder, *name);
    if (!file)
        return m_messages->succeeded(file.problems());
    return saveTo(*file, *name);
}

void ClassKeeper::duplicate()
{
    m_file->flush();
    saveInLibrary(tr("Save a copy of the class"), tr("%1 (copy)").arg(m_document->shown().name));
}

void ClassKeeper::combine()
{
    m_file->flush();
    CombineDialog dialog(listLibrary(m_surroundings.dataFolder), path(), m_window);
    if (!m_surroundings.run(dialog) || !mayClose())
        return;
    const Result<Class> combined = dialog.combined(m_surroundings.today());
    if (!combined) {
        m_messages->tell(Banner::Tone::Error, combined.problem().text);
        return;
    }
    m_file->detach();
    m_document->reset(*combined);
    saveInLibrary(tr("Save class"), dialog.suggestedName());
}

void ClassKeeper::rename()
{
    const auto name = askClassName(m_surroundings, m_window, tr("Rename class"), m_document->shown().name, path());
    if (!name || *name == m_document->shown().name)
        return;
    m_document->setName(*name);
    if (m_file->flush() && isInLibrary(m_surroundings.dataFolder, path()))
        m_file->movedTo(renameInLibrary(path(), *name));
    rememberOpenTab();
}

void ClassKeeper::remove()
{
    if (!removeFile(path(), m_document->shown().name))
        return;
    m_file->detach();
    m_document->reset(newClassLike({}));
}

bool ClassKeeper::removeFile(const QString& file, const QString& name)
{
    if (!confirmDeletingClass(m_surroundings, m_window, name))
        return false;
    // A save that is under way would bring the file back.
    m_file->flush();
    if (!m_messages->succeeded(deleteClass(file)))
        return false;

    forgetClass(m_surroundings, file);
    return true;
}

void ClassKeeper::showPrivacy()
{
    PrivacyDialog dialog(m_surroundings, m_window);
    connect(&dialog, &PrivacyDialog::aboutToDeleteEverything, this, [this] {
        m_file->flush();
        m_file->detach();
        m_document->reset(newClassLike({}));
        m_document->forgetOtherClasses();
    });
    m_surroundings.run(dialog);
}

void ClassKeeper::carry(std::optional<Carried> (*direction)(const Surroundings&, QWidget*))
{
    m_file->flush();

    if (const std::optional<Carried> carried = direction(m_surroundings, m_window)) {
        catchUp();
        showState();
        m_messages->tell(carried->problems.empty() ? Banner::Tone::Info : Banner::Tone::Error, describe(*carried));
    }
}

bool ClassKeeper::load(const QString& file)
{
    const Result<Done> opened = m_file->open(file);
    if (!opened)
        m_messages->showUnreadable(file, opened.problem().text);
    else
        m_document->openActivity(lastOpenActivity(m_surroundings, path()));
    return bool(opened);
}

void ClassKeeper::loadPreviousCopy(const QString& file)
{
    const Result<StoredClass> copy = loadClass(previousCopyPath(file));
    if (!copy) {
        m_messages->tell(Banner::Tone::Error, copy.problem().text);
        return;
    }
    if (!mayClose())
        return;
    m_file->detach();
    m_document->reset(copy->data);
    const QString name = tr("%1 (recovered)").arg(copy->data.name);
    // The copy of a class on a stick stays on the stick: nothing goes into the data folder unasked.
    const QString recovered = freeClassPath(QFileInfo(file).path(), name);
    if (saveTo(recovered, name)) {
        m_messages->tell(Banner::Tone::Info,
                         tr("This is the previous good copy, saved as “%1”. The latest change may be missing. "
                            "The file that would not open was left as it is.")
                             .arg(name));
    }
}

void ClassKeeper::catchUp()
{
    if (m_file->hasUnwrittenChanges() || !m_file->changedElsewhere())
        return;
    const bool loaded = load(path());
    if (loaded && banner()->text().isEmpty())
        m_messages->tell(Banner::Tone::Info,
                         tr("This class was changed in another window or program. You see its latest state."));
}

} // namespace fairteams
