#include "ui/classes/ClassMessages.h"

#include "core/store/Library.h"
#include "ui/classes/OldAbsences.h"
#include "ui/classes/OpenClass.h"

#include <QFileInfo>

namespace fairteams {

ClassMessages::ClassMessages(Document* document, OpenClass* file, const Surroundings& surroundings, QWidget* window)
    : QObject(window)
    , m_file(file)
    , m_dataFolder(surroundings.dataFolder)
    , m_banner(new Banner(window))
    , m_oldAbsences(new OldAbsences(document, surroundings.today, m_banner, this))
{
    m_banner->setObjectName("classBanner");
    connect(file, &OpenClass::saveFailed, this, &ClassMessages::showSaveFailure);
}

bool ClassMessages::succeeded(const Result<Done>& result)
{
    if (!result)
        tell(Banner::Tone::Error, result.problem().text);
    return bool(result);
}

void ClassMessages::tell(Banner::Tone tone, const QString& text, std::vector<Banner::Offer> offers)
{
    offers.push_back({tr("Close"), [this] {
                          clear();
                          // Brings back the message of a failed save, if this one covered it.
                          m_file->flush();
                      }});
    m_banner->showMessage(tone, text, offers);
}

void ClassMessages::showSaveFailure(const QString& reason)
{
    if (m_file->changedElsewhere()) {
        m_banner->showMessage(Banner::Tone::Warning,
                              tr("This class was changed in another window or program, so your latest changes here are "
                                 "not saved. Nothing was overwritten."),
                              {{tr("Save mine as a copy…"), [this] { emit copyWanted(); }},
                               {tr("Discard mine and reload"), [this] { emit reloadWanted(); }}});
    } else if (isInLibrary(m_dataFolder, m_file->path()) && !QFileInfo::exists(m_file->path())) {
        m_banner->showMessage(Banner::Tone::Warning,
                              tr("This class was renamed or deleted elsewhere, so it is now in this window only."),
                              {{tr("Save it again…"), [this] { emit newFileWanted(); }}});
    } else {
        m_banner->showMessage(
            Banner::Tone::Error,
            tr("Your latest changes are not saved, but they are still in this window. %1").arg(reason),
            {{tr("Try again"), [this] { emit retryWanted(); }},
             {tr("Save somewhere else…"), [this] { emit otherPlaceWanted(); }}});
    }
}

void ClassMessages::showUnreadable(const QString& file, const QString& reason)
{
    std::vector<Banner::Offer> offers;
    if (loadClass(previousCopyPath(file)))
        offers.push_back({tr("Open the previous good copy"), [this, file] { emit previousCopyWanted(file); }});
    if (isInLibrary(m_dataFolder, file) && QFileInfo::exists(file))
        offers.push_back({tr("Delete this class…"), [this, file] { emit deletionWanted(file); }});
    tell(Banner::Tone::Error, tr("“%1” cannot be opened. %2").arg(QFileInfo(file).fileName(), reason), offers);
}

void ClassMessages::clear()
{
    m_banner->clear();
    m_oldAbsences->refresh();
}

void ClassMessages::checkDay()
{
    m_oldAbsences->checkDay();
}

} // namespace fairteams
