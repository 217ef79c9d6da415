#include "core/read/workbook/Zip.h"

#include "core/base/Limits.h"
#include "core/base/Tr.h"

#include <zip.h>

#include <array>

namespace fairteams {

namespace {

/// Programs differ in the case and the slashes of a part's name.
QString partKey(const QString& path)
{
    QString key = path.toCaseFolded().replace(u'\\', u'/');
    return key.startsWith(u'/') ? key.sliced(1) : key;
}

Problem unpacksTooFar()
{
    return {Tr::tr("This workbook unpacks to more than the limit of 100 MB. Copy just the people into a new file.")};
}

} // namespace

Problem damagedWorkbook()
{
    return {Tr::tr("This workbook is damaged or incomplete. Download or save it again, or copy its cells and paste "
                   "them.")};
}

Problem lockedWorkbook()
{
    return {Tr::tr("This workbook is protected by a password. Save a copy without the password, or copy its cells and "
                   "paste them.")};
}

Result<ZipArchive> ZipArchive::open(const QByteArray& bytes)
{
    ZipArchive archive;
    archive.m_bytes = bytes;
    zip_source_t* source = zip_source_buffer_create(archive.m_bytes.constData(), bytes.size(), 0, nullptr);
    zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (opened == nullptr) {
        zip_source_free(source);
        return damagedWorkbook();
    }
    archive.m_zip.reset(opened, zip_discard);
    for (zip_int64_t part = zip_get_num_entries(opened, 0) - 1; part >= 0; --part)
        archive.m_parts.insert(partKey(QString::fromUtf8(zip_get_name(opened, part, 0))), part);
    return archive;
}

bool ZipArchive::contains(const QString& path) const
{
    return m_parts.contains(partKey(path));
}

Result<QByteArray> ZipArchive::read(const QString& path)
{
    zip_stat_t entry;
    if (!contains(path) || zip_stat_index(m_zip.get(), m_parts.value(partKey(path)), 0, &entry) != 0)
        return damagedWorkbook();
    if (entry.encryption_method != ZIP_EM_NONE)
        return lockedWorkbook();
    if (entry.size > static_cast<zip_uint64_t>(limits::maxUnpackedBytes - m_unpacked))
        return unpacksTooFar();
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                  zip_fclose);
    if (!file)
        return damagedWorkbook();
    QByteArray content;
    std::array<char, 16384> block;
    while (const zip_int64_t got = zip_fread(file.get(), block.data(), block.size())) {
        if (got < 0 || static_cast<zip_uint64_t>(content.size() + got) > entry.size)
            return damagedWorkbook();
        content.append(block.data(), got);
    }
    m_unpacked += content.size();
    return content;
}

} // namespace fairteams
