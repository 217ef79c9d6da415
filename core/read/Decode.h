#pragma once

#include "core/base/Problem.h"

namespace fairteams {

struct Encoding {
    QString name;  ///< For decodeText.
    QString label; ///< For people.
};

/// The usual legacy encodings, as far as this platform has them, the likeliest first.
std::vector<Encoding> offeredEncodings();

/// Decodes by the byte-order mark, else the named encoding, else UTF-8. "system" names the computer's own.
/// Text in another encoding is a BadEncoding problem with its line; bytes that are no text at all are BadInput.
Result<QString> decodeText(const QByteArray& bytes, const QString& encoding = {});

} // namespace fairteams
