#include "importers/common/encoding.h"

#include <QByteArrayView>
#include <QString>
#include <QStringDecoder>
#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace kerbside {
namespace {

using namespace std::string_view_literals;

/// Enough of a file's start to tell text from binary data.
constexpr std::size_t sampleBytes = 512;

std::optional<QStringConverter::Encoding> wideEncoding(std::string_view bytes)
{
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return QStringConverter::Utf32;
    }
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return QStringConverter::Utf16;
    }
    // With no mark, UTF-16 shows as a zero in most of the even bytes or most of the odd ones.
    const std::size_t pairs = std::min(bytes.size(), sampleBytes) / 2;
    std::size_t littleEndian = 0;
    std::size_t bigEndian = 0;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        littleEndian += bytes[2 * pair] != 0 && bytes[2 * pair + 1] == 0 ? 1 : 0;
        bigEndian += bytes[2 * pair] == 0 && bytes[2 * pair + 1] != 0 ? 1 : 0;
    }
    if (2 * std::max(littleEndian, bigEndian) <= pairs) {
        return std::nullopt;
    }
    return littleEndian > bigEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Text may hold a stray control character or two. Binary formats open with more, or with a zero.
bool looksBinary(std::string_view bytes)
{
    constexpr std::ptrdiff_t mostStray = 2;
    const auto controls = std::ranges::count_if(bytes.substr(0, sampleBytes), [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r');
    });
    return controls > mostStray || bytes.starts_with('\0');
}

std::string fromWindows1252(std::string_view bytes)
{
    // It differs from Latin-1 only in these 32 places, from 0x80 up.
    constexpr std::u16string_view extras =
        u"\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160"
        u"\u2039\u0152\ufffd\u017d\ufffd\ufffd\u2018\u2019\u201c\u201d\u2022"
        u"\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\ufffd\u017e\u0178";
    QString text = QString::fromLatin1(bytes.data(), static_cast<qsizetype>(bytes.size()));
    for (QChar& character : text) {
        const std::size_t index = character.unicode() - std::size_t{0x80};
        if (index < extras.size()) {
            character = extras[index];
        }
    }
    return text.toStdString();
}

void useLineFeeds(std::string& text)
{
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

} // namespace

Encoding decodeText(std::string& bytes)
{
    Encoding found = Encoding::Utf8;
    if (const auto wide = wideEncoding(bytes)) {
        QStringDecoder decoder(*wide);
        std::string text = QString(decoder(QByteArrayView(bytes))).toStdString();
        if (looksBinary(text)) {
            return Encoding::Binary;
        }
        bytes = std::move(text);
        found = *wide == QStringConverter::Utf32 ? Encoding::Utf32 : Encoding::Utf16;
    } else if (looksBinary(bytes)) {
        return Encoding::Binary;
    }
    constexpr std::string_view mark = "\xef\xbb\xbf";
    std::size_t start = 0;
    while (std::string_view(bytes).substr(start).starts_with(mark)) {
        start += mark.size();
    }
    bytes.erase(0, start);
    if (!QByteArrayView(bytes).isValidUtf8()) {
        bytes = fromWindows1252(bytes);
        found = Encoding::Windows1252;
    }
    useLineFeeds(bytes);
    // Old Windows tools end a file with Ctrl+Z, and the clipboard with a zero.
    bytes.erase(bytes.find_last_not_of("\x1a\0"sv) + 1);
    return found;
}

std::string lineAndColumn(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view lastLine = before.substr(before.rfind('\n') + 1);
    const auto column = std::ranges::count_if(lastLine, [](char byte) { return !continuesCharacter(byte); });
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, column + 1);
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t longest = 60;
    std::size_t size = std::min(text.size(), longest);
    while (size > 0 && size < text.size() && continuesCharacter(text[size])) {
        --size;
    }
    std::string shown(text.substr(0, size));
    std::ranges::replace_if(
        shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return "\"" + shown + (size < text.size() ? "...\"" : "\"");
}

} // namespace kerbside
