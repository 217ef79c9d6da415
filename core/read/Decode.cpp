#include "core/read/Decode.h"

#include "core/base/Tr.h"

#include <QStringDecoder>

#include <algorithm>

#ifdef Q_OS_WIN
#include <QHash>
#include <qt_windows.h>
#endif

namespace fairteams {

namespace {

struct Decoded {
    QString text;
    bool damaged = false;
};

#ifdef Q_OS_WIN
/// 0 for a name that is none of Windows' code pages.
UINT codePageOf(const QString& name)
{
    static const QHash<QString, UINT> pages{
        {"macintosh", 10'000}, {"gb18030", 54'936}, {"big5", 950}, {"shift_jis", 932}};
    return name.startsWith(u"windows-", Qt::CaseInsensitive) ? name.section(u'-', 1).toUInt()
                                                             : pages.value(name.toLower());
}
#endif

/// None if the encoding is not known.
std::optional<Decoded> decodedAs(const QString& name, const QByteArray& bytes)
{
#ifdef Q_OS_WIN
    // Qt knows the code pages through ICU, which the Windows build lacks. Windows has them itself.
    if (const UINT page = codePageOf(name); page != 0 && IsValidCodePage(page)) {
        QString text(bytes.size(), Qt::Uninitialized);
        const int size = static_cast<int>(bytes.size());
        text.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                        reinterpret_cast<wchar_t*>(text.data()), size));
        return Decoded{text, text.isEmpty() && size > 0};
    }
#endif
    // A decoder with state would silently drop a bad last byte.
    constexpr auto flags = QStringDecoder::Flag::Stateless;
    QStringDecoder decoder = name.compare(u"system", Qt::CaseInsensitive) == 0
                                 ? QStringDecoder(QStringDecoder::System, flags)
                                 : QStringDecoder(name.toUtf8().constData(), flags);
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder(bytes);
    return Decoded{text, decoder.hasError()};
}

/// Whether the text has the control characters of a picture or a program. Exports do leave the odd NUL or escape.
bool isBinary(const QString& text)
{
    const auto controls = std::ranges::count_if(text, [](QChar c) {
        return c.unicode() > 0 && c.unicode() < u' ' && !c.isSpace() && c != u'\x1A' && c != u'\x1B';
    });
    return controls * 40 > text.size() || text.count(QChar::Null) * 3 > text.size() * 2;
}

int lineOfFirstBadCharacter(const QString& text)
{
    const qsizetype at = text.indexOf(QChar::ReplacementCharacter);
    return at < 0 ? 0 : static_cast<int>(QStringView(text).first(at).count(u'\n')) + 1;
}

/// The Windows encodings keep letters where others have control characters, which no name keeps.
int lineOfFirstLostLetter(const QString& text)
{
    const auto lost = std::ranges::find_if(text, [](QChar c) { return c.unicode() >= 0x80 && c.unicode() <= 0x9F; });
    return lost == text.end() ? 0 : static_cast<int>(std::count(text.begin(), lost, u'\n')) + 1;
}

} // namespace

std::vector<Encoding> offeredEncodings()
{
    std::vector<Encoding> encodings{
        {QStringLiteral("windows-1252"), Tr::tr("Western European (Windows)")},
        {QStringLiteral("macintosh"), Tr::tr("Western European (Mac)")},
        {QStringLiteral("windows-1250"), Tr::tr("Central European (Windows)")},
        {QStringLiteral("windows-1257"), Tr::tr("Baltic (Windows)")},
        {QStringLiteral("windows-1254"), Tr::tr("Turkish (Windows)")},
        {QStringLiteral("windows-1253"), Tr::tr("Greek (Windows)")},
        {QStringLiteral("windows-1251"), Tr::tr("Cyrillic (Windows)")},
        {QStringLiteral("windows-1256"), Tr::tr("Arabic (Windows)")},
        {QStringLiteral("windows-1255"), Tr::tr("Hebrew (Windows)")},
        {QStringLiteral("GB18030"), Tr::tr("Chinese, simplified")},
        {QStringLiteral("Big5"), Tr::tr("Chinese, traditional")},
        {QStringLiteral("Shift_JIS"), Tr::tr("Japanese")},
        {QStringLiteral("windows-949"), Tr::tr("Korean")},
        {QStringLiteral("ISO-8859-1"), Tr::tr("Western European (ISO)")},
        {QStringLiteral("UTF-16LE"), Tr::tr("Unicode (UTF-16)")},
    };
#ifdef Q_OS_WIN
    encodings.insert(encodings.begin(), {QStringLiteral("system"), Tr::tr("As Excel saves it on this computer")});
#endif
    std::erase_if(encodings, [](const Encoding& each) { return !decodedAs(each.name, {}); });
    return encodings;
}

Result<QString> decodeText(const QByteArray& bytes, const QString& encoding)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    QString name = encoding;
    if (marked)
        name = QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    else if (encoding.isEmpty())
        name = QStringLiteral("UTF-8");
    const std::optional<Decoded> decoded = decodedAs(name, bytes);
    if (!decoded) {
        return Problem{Tr::tr("The encoding “%1” is not known here. Try “%2”.").arg(name, offeredEncodings()[0].name)};
    }
    const QString& text = decoded->text;
    if (isBinary(text)) {
        return Problem{Tr::tr("This is a binary file, not a list of people. Open a text file, a CSV file, or an .xlsx "
                              "or .ods workbook.")};
    }
    if (const int line = name.startsWith(u"utf", Qt::CaseInsensitive) ? 0 : lineOfFirstLostLetter(text); line > 0) {
        return Problem{Tr::tr("Read as %1, this text would lose letters such as Š, Œ or ’. Choose the encoding that it "
                              "was saved in, most likely a Windows one.")
                           .arg(name),
                       line, ProblemKind::BadEncoding};
    }
    // UTF-16 without its mark passes as UTF-8 in which every other character is NUL.
    if (!decoded->damaged && text.count(QChar::Null) * 4 <= text.size())
        return text;
    if (marked)
        return Problem{Tr::tr("Some of this text is damaged. Save the file again."), lineOfFirstBadCharacter(text)};
    return Problem{Tr::tr("This text is not in the encoding %1. Choose the encoding that it was saved in.").arg(name),
                   lineOfFirstBadCharacter(text), ProblemKind::BadEncoding};
}

} // namespace fairteams
