#pragma once

#include "core/base/Problem.h"
#include "ui/document/Document.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

class OldAbsences;
class OpenClass;

/// What the class's banner says, above all when a file cannot be written or read. Its offers come out as signals.
class ClassMessages : public QObject
{
    Q_OBJECT

public:
    ClassMessages(Document* document, OpenClass* file, const Surroundings& surroundings, QWidget* window);

    Banner* banner() const { return m_banner; }

    /// Shows the problem, if there is one.
    bool succeeded(const Result<Done>& result);
    void tell(Banner::Tone tone, const QString& text, std::vector<Banner::Offer> offers = {});
    void showUnreadable(const QString& file, const QString& reason);
    void clear();
    /// Absences go out of date while the window stays open overnight.
    void checkDay();

signals:
    void copyWanted();
    void reloadWanted();
    void newFileWanted();
    void retryWanted();
    void otherPlaceWanted();
    void previousCopyWanted(const QString& file);
    void deletionWanted(const QString& file);

private:
    void showSaveFailure(const QString& reason);

    OpenClass* m_file;
    QString m_dataFolder;
    Banner* m_banner;
    OldAbsences* m_oldAbsences;
};

} // namespace fairteams
