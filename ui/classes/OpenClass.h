#pragma once

#include "core/store/ClassFile.h"
#include "ui/document/BackgroundJob.h"
#include "ui/document/Document.h"

#include <QTimer>

namespace fairteams {

/// Ties the document to a class file and saves every change to it. Without a file it writes nothing.
/// Resetting the document from outside ends the tie, so one class is never saved over another.
class OpenClass : public QObject
{
    Q_OBJECT

public:
    explicit OpenClass(Document* document, QObject* parent = nullptr);
    ~OpenClass() override;

    /// Empty before the first save.
    const QString& path() const { return m_path; }
    /// The last attempt to save did not work.
    bool isFailing() const { return m_failing; }
    /// The file is there, and no longer what was last read or written here.
    bool changedElsewhere() const;
    bool hasUnwrittenChanges() const { return m_unwritten.has_value() || m_job.isRunning(); }

    /// On failure the document and its file stay as they are.
    Result<Done> open(const QString& path);
    /// The same with what was read from it.
    void adopt(const QString& path, StoredClass stored);
    /// Saves the document under this name, and works on that file from now on.
    /// It is a class of its own, and the file that was open before stays as it is.
    Result<Done> saveAs(const QString& path, const QString& name);
    /// Writes what is waiting, and waits for that. Tells whether the file has all changes.
    bool flush();
    /// Follows a file that was renamed.
    void movedTo(const QString& path);
    /// Lets go of the file, and of changes that have not reached it.
    void detach();

signals:
    /// The path or isFailing() changed.
    void stateChanged();
    void saveFailed(const QString& reason);

private:
    void follow(Changes changes);
    void startSaving();
    void finishSaving(const Class& written, const Result<Revision>& saved);
    void attach(const QString& path, const Revision& revision);

    Document* m_document;
    QString m_path;
    Revision m_revision;
    std::optional<Class> m_unwritten;
    bool m_failing = false;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace fairteams
