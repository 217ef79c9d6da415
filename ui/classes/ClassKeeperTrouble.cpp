#include "ui/classes/ClassKeeper.h"

#include "ui/classes/OldAbsences.h"
#include "ui/classes/OpenClass.h"
#include "ui/classes/RecentClasses.h"

#include <QDir>

// What ClassKeeper says and offers when a file cannot be written or read.
namespace fairteams {

bool ClassKeeper::succeeded(const Result<Done>& result)
{
    if (!result)
        tell(Banner::Tone::Error, result.problem().text);
    return bool(result);
}

void ClassKeeper::tell(Banner::Tone tone, const QString& text, std::vector<Banner::Offer> offers)
{
    offers.push_back({tr("Close"), [this] {
                          clearBanner();
                          // Brings back the message of a failed save, if this one covered it.
                          m_file->flush();
                      }});
    m_banner->showMessage(tone, text, offers);
}

void ClassKeeper::showSaveFailure(const QString& reason)
{
    if (m_file->changedElsewhere()) {
        m_banner->showMessage(Banner::Tone::Warning,
                              tr("This class was changed in another window or program, so your latest changes here are "
                                 "not saved. Nothing was overwritten."),
                              {{tr("Save mine as a copy…"), [this] { duplicate(); }},
                               {tr("Discard mine and reload"), [this] { load(path()); }}});
        return;
    }
    if (isInLibrary(m_surroundings.dataFolder, path()) && !QFileInfo::exists(path())) {
        m_banner->showMessage(
            Banner::Tone::Warning, tr("This class was renamed or deleted elsewhere, so it is now in this window only."),
            {{tr("Save it again…"), [this] { saveInLibrary(tr("Save class"), m_document->data().name); }}});
        return;
    }
    m_banner->showMessage(Banner::Tone::Error,
                          tr("Your latest changes are not saved, but they are still in this window. %1").arg(reason),
                          {{tr("Try again"), [this] { save(); }}, {tr("Save somewhere else…"), [this] { saveAs(); }}});
}

void ClassKeeper::showUnreadable(const QString& file, const QString& reason)
{
    std::vector<Banner::Offer> offers;
    if (loadClass(previousCopyPath(file)))
        offers.push_back({tr("Open the previous good copy"), [this, file] { loadPreviousCopy(file); }});
    if (isInLibrary(m_surroundings.dataFolder, file) && QFileInfo::exists(file)) {
        offers.push_back({tr("Delete this class…"), [this, file] {
                              if (removeFile(file, QFileInfo(file).completeBaseName()))
                                  clearBanner();
                          }});
    }
    tell(Banner::Tone::Error, tr("“%1” cannot be opened. %2").arg(QFileInfo(file).fileName(), reason), offers);
}

void ClassKeeper::loadPreviousCopy(const QString& file)
{
    const Result<StoredClass> copy = loadClass(previousCopyPath(file));
    if (!copy)
        return tell(Banner::Tone::Error, copy.problem().text);
    if (!mayClose())
        return;
    m_file->detach();
    m_document->reset(copy->data);
    const QString name = tr("%1 (recovered)").arg(copy->data.name);
    // The copy of a class on a stick stays on the stick: nothing goes into the data folder unasked.
    const QString recovered = freeClassPath(QFileInfo(file).path(), name);
    if (succeeded(m_file->saveAs(recovered, name))) {
        tell(Banner::Tone::Info, tr("This is the previous good copy, saved as “%1”. The latest change may be missing. "
                                    "The file that would not open was left as it is.")
                                     .arg(name));
    }
}

void ClassKeeper::clearBanner()
{
    m_banner->clear();
    m_oldAbsences->refresh();
}

} // namespace fairteams
