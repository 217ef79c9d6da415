#include "core/read/workbook/Zip.h"

#include "core/model/Limits.h"
#include "core/model/Tr.h"

#include <zip.h>

#include <array>

namespace fairteams {

namespace {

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
    return archive;
}

bool ZipArchive::contains(const QString& path) const
{
    return zip_name_locate(m_zip.get(), path.toUtf8().constData(), 0) >= 0;
}

Result<QByteArray> ZipArchive::read(const QString& path)
{
    zip_stat_t entry;
    if (zip_stat(m_zip.get(), path.toUtf8().constData(), 0, &entry) != 0)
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
