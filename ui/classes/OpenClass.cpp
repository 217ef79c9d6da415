#include "ui/classes/OpenClass.h"

#include <QFileInfo>

namespace fairteams {

OpenClass::OpenClass(Document* document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    // Each save waits for the disk, so a burst of keys shares one.
    m_timer.setInterval(400);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &OpenClass::startSaving);
    connect(document, &Document::changed, this, &OpenClass::follow);
}

OpenClass::~OpenClass()
{
    blockSignals(true);
    if (!m_failing)
        flush();
}

bool OpenClass::changedElsewhere() const
{
    const Revision onDisk = m_path.isEmpty() ? Revision() : revisionOf(m_path);
    return !onDisk.isEmpty() && onDisk != m_revision;
}

Result<Done> OpenClass::open(const QString& path)
{
    m_job.finishNow();
    Result<StoredClass> stored = loadClass(path);
    if (!stored)
        return stored.problems();
    adopt(path, std::move(*stored));
    return Done{};
}

void OpenClass::adopt(const QString& path, StoredClass stored)
{
    const QFileInfo file(path);
    if (stored.data.name.isEmpty())
        stored.data.name = file.completeBaseName();
    detach();
    m_document->reset(std::move(stored.data));
    attach(file.absoluteFilePath(), stored.revision);
}

Result<Done> OpenClass::saveAs(const QString& path, const QString& name)
{
    Class data = m_document->whole();
    data.name = name;
    const Result<Revision> saved = replaceClass(path, data);
    if (!saved)
        return saved.problems();
    detach();
    m_document->setName(name);
    attach(QFileInfo(path).absoluteFilePath(), *saved);
    return Done{};
}

bool OpenClass::flush()
{
    m_job.finishNow();
    startSaving();
    m_job.finishNow();
    m_timer.stop();
    return !m_failing;
}

void OpenClass::startSaving()
{
    // A save expects the revision that the one before it leaves.
    if (m_job.isRunning()) {
        m_timer.start();
        return;
    }
    if (!m_unwritten)
        return;
    const auto whole = std::make_shared<const Class>(std::move(*m_unwritten));
    m_unwritten.reset();
    m_job.start([whole, path = m_path,
                 revision = m_revision](Progress& /*progress*/) { return saveClass(path, *whole, revision); },
                [this, whole](const Result<Revision>& saved) { finishSaving(*whole, saved); });
}

void OpenClass::finishSaving(const Class& written, const Result<Revision>& saved)
{
    if (saved)
        m_revision = *saved;
    else if (!m_unwritten)
        m_unwritten = written;
    const bool wasFailing = m_failing;
    m_failing = !saved;
    if (m_failing != wasFailing)
        emit stateChanged();
    if (!saved)
        emit saveFailed(saved.problem().text);
}

void OpenClass::movedTo(const QString& path)
{
    m_path = path;
    emit stateChanged();
}

void OpenClass::detach()
{
    attach({}, {});
}

void OpenClass::follow(Changes changes)
{
    if (m_path.isEmpty())
        return;
    if (changes.reset) {
        flush();
        detach();
        return;
    }
    m_unwritten = m_document->whole();
    if (!m_timer.isActive())
        m_timer.start();
}

void OpenClass::attach(const QString& path, const Revision& revision)
{
    m_job.finishNow();
    m_path = path;
    m_revision = revision;
    m_unwritten.reset();
    m_failing = false;
    emit stateChanged();
}

} // namespace fairteams
