#include "core/store/Backup.h"

#include "core/base/Names.h"
#include "core/base/ReadFile.h"
#include "core/base/Tr.h"
#include "core/store/ClassFile.h"
#include "core/store/Library.h"

#include <QFileInfo>

#include <algorithm>

namespace fairteams {

namespace {

QString classIdAt(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? lineageOf(*bytes).classId : QString();
}

class Carrier
{
public:
    Carrier(QString folder, ConflictJudge judge)
        : m_folder(std::move(folder))
        , m_judge(std::move(judge))
    {
        for (const LibraryEntry& entry : listLibrary(m_folder))
            m_present.push_back({entry, classIdAt(entry.path)});
    }

    void carry(const QString& file)
    {
        const Result<StoredClass> incoming = loadClass(file);
        if (const Result<Done> done = incoming ? place(*incoming, file) : incoming.problems(); !done)
            m_carried.problems.push_back(
                {QStringLiteral("%1: %2").arg(QFileInfo(file).fileName(), done.problem().text)});
    }

    const Carried& carried() const { return m_carried; }

private:
    struct Present {
        LibraryEntry entry;
        QString classId;
    };

    QString twinOf(const QString& classId, const QString& name) const
    {
        auto twin = classId.isEmpty() ? m_present.end() : std::ranges::find(m_present, classId, &Present::classId);
        if (twin == m_present.end()) {
            twin = std::ranges::find_if(m_present, [&](const Present& each) {
                return (classId.isEmpty() || each.classId.isEmpty()) && each.entry.name == name;
            });
        }
        return twin == m_present.end() ? QString() : twin->entry.path;
    }

    /// Two classes of one name could not be told apart in the menu.
    QString freeName(const QString& name) const
    {
        QString free = name;
        const auto isTaken = [&](const Present& each) {
            return each.entry.name.compare(free, Qt::CaseInsensitive) == 0;
        };
        for (int number = 2; std::ranges::any_of(m_present, isTaken); ++number)
            free = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
        return free;
    }

    Result<Done> add(Class data, const QString& name, const Lineage& lineage, QStringList& list)
    {
        const QString path = freeClassPath(m_folder, name);
        data.name = freeName(name);
        const bool unchanged = data.name == name && !lineage.classId.isEmpty();
        const Lineage next = unchanged ? lineage : lineage.savedTo(path);
        m_present.push_back({{data.name, path}, next.classId});
        return noted(saveClass(path, data, {}, next), data.name, list);
    }

    static Result<Done> noted(const Result<Revision>& saved, const QString& name, QStringList& list)
    {
        if (!saved)
            return saved.problems();
        list += name;
        return Done{};
    }

    Result<Done> place(const StoredClass& incoming, const QString& file)
    {
        const QString name = incoming.data.name.isEmpty() ? QFileInfo(file).completeBaseName() : incoming.data.name;
        const QString twin = twinOf(incoming.lineage.classId, name);
        if (twin.isEmpty())
            return add(incoming.data, name, incoming.lineage, m_carried.updated);
        const Result<StoredClass> present = loadClass(twin);
        if (!present)
            return Problem{
                Tr::tr("The copy that is there cannot be opened, so it stays. %1").arg(present.problem().text)};
        if (*encodeClass(present->data) == *encodeClass(incoming.data))
            m_carried.same += name;
        else if (present->lineage.descendsFrom(incoming.lineage) && !incoming.lineage.descendsFrom(present->lineage))
            m_carried.older += name;
        else if (incoming.lineage.descendsFrom(present->lineage) && !present->lineage.descendsFrom(incoming.lineage))
            return noted(saveClass(twin, incoming.data, present->revision, incoming.lineage), name, m_carried.updated);
        else
            return settle({name, QFileInfo(file).lastModified(), QFileInfo(twin).lastModified()}, incoming, *present,
                          twin);
        return Done{};
    }

    Result<Done> settle(const Conflict& conflict, const StoredClass& incoming, const StoredClass& present,
                        const QString& twin)
    {
        const Winner choice = m_judge(conflict);
        if (choice == Winner::Neither) {
            m_carried.skipped += conflict.name;
            return Done{};
        }
        const StoredClass& winner = choice == Winner::Incoming ? incoming : present;
        const StoredClass& loser = choice == Winner::Incoming ? present : incoming;
        if (Result<Done> kept = add(loser.data, Tr::tr("%1 (other copy)").arg(conflict.name), {}, m_carried.copies);
            !kept)
            return kept;
        const Lineage next = winner.lineage.superseding(loser.lineage).savedTo(twin);
        return noted(saveClass(twin, winner.data, present.revision, next), conflict.name,
                     choice == Winner::Incoming ? m_carried.updated : m_carried.older);
    }

    QString m_folder;
    ConflictJudge m_judge;
    std::vector<Present> m_present;
    Carried m_carried;
};

} // namespace

Carried carryClasses(const QStringList& files, const QString& folder, const ConflictJudge& judge)
{
    Carrier carrier(folder, judge);
    for (const QString& file : files)
        carrier.carry(file);
    return carrier.carried();
}

QString describe(const Carried& carried)
{
    QStringList sentences;
    for (const auto& [sentence, names] : {std::pair(Tr::tr("Copied: %1."), carried.updated),
                                          {Tr::tr("Up to date already: %1."), carried.same},
                                          {Tr::tr("Not replaced by an older copy: %1."), carried.older},
                                          {Tr::tr("Changed in both places, and left alone: %1."), carried.skipped},
                                          {Tr::tr("Kept as a class of its own: %1."), carried.copies}}) {
        if (!names.isEmpty())
            sentences += sentence.arg(joinNames(names, 8));
    }
    for (const Problem& problem : carried.problems)
        sentences += problem.text;
    return sentences.join(u' ');
}

} // namespace fairteams
