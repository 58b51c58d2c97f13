#include "importers/common/decoding.h"

#include "core/base/input_error.h"
#include "importers/common/encoding.h"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace kerbside {
namespace {

using namespace std::string_view_literals;

/// Enough of a file's start to tell text from binary data.
constexpr std::size_t sampleBytes = 512;

/// ICU's detector takes 20 ms a megabyte, and learns nothing from plain ASCII, so it is shown only the start
/// of a file and what follows the first other byte.
std::string tellingPartOf(std::string_view bytes)
{
    constexpr std::size_t tellingBytes = 32768;
    const std::string_view rest = bytes.substr(std::min(sampleBytes, bytes.size()));
    const auto firstOther =
        std::ranges::find_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) > 127; });
    const std::size_t skipped =
        std::max(sampleBytes, static_cast<std::size_t>(firstOther - bytes.begin())) - sampleBytes;
    return std::string(bytes.substr(0, sampleBytes)).append(rest.substr(skipped, tellingBytes));
}

/// Which form of Unicode ICU finds the bytes to be in, if any. Its other suggestions go by letter statistics,
/// and are wrong for one short table in six.
std::optional<std::string> unicodeEncodingOf(std::string_view bytes)
{
    // ICU gives 80 or more to valid Unicode, and 25 or less to anything else.
    constexpr int leastConfidence = 50;
    const std::string shown = tellingPartOf(bytes);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), shown.data(), static_cast<std::int32_t>(shown.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const std::string name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= leastConfidence) {
            return name;
        }
    }
    return std::nullopt;
}

icu::LocalUConverterPointer converterFor(const std::string& encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (converter.isNull()) {
        throw InputError(fmt::format("import.encoding: {} is not a known encoding; expected a name such as "
                                     "UTF-8, Windows-1252, Windows-1251, Shift_JIS or UTF-16LE",
                                     excerpt(encoding)));
    }
    return converter;
}

std::string toUtf8(std::string_view bytes, UConverter* from, const Progress& progress)
{
    constexpr std::size_t chunkBytes = std::size_t{1} << 16U;
    const icu::LocalUConverterPointer to = converterFor("UTF-8");
    std::array<UChar, 1024> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWritten = pivot.data();
    std::string chunk(chunkBytes, '\0');
    std::string text;
    text.reserve(bytes.size() + bytes.size() / 16);
    const char* next = bytes.data();
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    for (UBool first = 1; status == U_BUFFER_OVERFLOW_ERROR; first = 0) {
        progress.throwIfCancelled();
        status = U_ZERO_ERROR;
        char* written = chunk.data();
        ucnv_convertEx(to.getAlias(), from, &written, chunk.data() + chunk.size(), &next,
                       bytes.data() + bytes.size(), pivot.data(), &pivotRead, &pivotWritten,
                       pivot.data() + pivot.size(), first, 1, &status);
        text.append(chunk.data(), written);
    }
    if (status > U_ZERO_ERROR) {
        throw InputError(fmt::format("the text cannot be converted: {}", u_errorName(status)));
    }
    return text;
}

/// Text may hold a stray control character or two. Binary formats open with more, or with a zero.
bool looksBinary(std::string_view bytes)
{
    constexpr std::ptrdiff_t mostStray = 2;
    constexpr char escape = '\x1b';
    const auto controls = std::ranges::count_if(bytes.substr(0, sampleBytes), [](char byte) {
        // A terminal's colour codes start with an escape.
        return static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r') && byte != escape;
    });
    return controls > mostStray || bytes.starts_with('\0');
}

void dropByteOrderMarks(std::string& text)
{
    constexpr std::string_view mark = "\xef\xbb\xbf";
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(mark)) {
        start += mark.size();
    }
    text.erase(0, start);
}

void tidy(std::string& text)
{
    dropByteOrderMarks(text);
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (text[at + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    // Old Windows tools end a file with Ctrl+Z, and the clipboard with a zero.
    text.erase(text.find_last_not_of("\x1a\0"sv) + 1);
}

} // namespace

Decoding decodeText(std::string& bytes, const std::string& encoding, const Progress& progress)
{
    if (!encoding.empty()) {
        converterFor(encoding);
    }
    // A script may have put the mark of UTF-8 before text that is not.
    dropByteOrderMarks(bytes);
    const std::optional<std::string> unicode = unicodeEncodingOf(bytes);
    Decoding result{.encoding = unicode.value_or(encoding.empty() ? "Windows-1252" : encoding)};
    const icu::LocalUConverterPointer converter = converterFor(result.encoding);
    result.wide = ucnv_getMinCharSize(converter.getAlias()) > 1;
    if (looksBinary(toUtf8(std::string_view(bytes).substr(0, sampleBytes), converter.getAlias(), {}))) {
        return {.binary = true};
    }
    std::string text = toUtf8(bytes, converter.getAlias(), progress);
    const bool changed = text != bytes;
    bytes = std::move(text);
    tidy(bytes);
    result.guessed = changed && !unicode && encoding.empty();
    result.damaged = changed && bytes.find("\ufffd") != std::string::npos;
    return result;
}

std::string encodingDoubt(const Decoding& decoding)
{
    if (decoding.guessed) {
        return fmt::format(
            "is not Unicode, and was read as {}. If its letters look wrong, set import.encoding",
            decoding.encoding);
    }
    return decoding.damaged
               ? fmt::format("has bytes that are not valid {}, which show as \ufffd. It is damaged, or "
                             "import.encoding is wrong",
                             decoding.encoding)
               : "";
}

} // namespace kerbside
