#include "importers/common/bracketed.h"

#include "core/base/text.h"
#include "importers/common/words.h"

#include <QString>

namespace kerbside {

std::optional<std::size_t> findOutsideBrackets(std::string_view text, std::string_view stops)
{
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (quoted) {
            at += byte == '\\' ? 1 : 0;
            quoted = byte != '"';
        } else if (depth == 0 && stops.find(byte) != std::string_view::npos) {
            return at;
        } else if (byte == '"') {
            quoted = true;
        } else if (byte == '(' || byte == '[' || byte == '{') {
            ++depth;
        } else if (depth > 0 && (byte == ')' || byte == ']' || byte == '}')) {
            --depth;
        }
    }
    return depth == 0 && !quoted ? std::optional(text.size()) : std::nullopt;
}

std::string_view insideBrackets(std::string_view text)
{
    text = trimmed(text);
    const std::size_t open = text.find_first_of("([{");
    return open == std::string_view::npos || open + 1 == text.size()
               ? std::string_view()
               : text.substr(open + 1, text.size() - open - 2);
}

std::vector<std::string_view> itemsInBrackets(std::string_view text)
{
    std::vector<std::string_view> items;
    std::string_view rest = trimmed(insideBrackets(text));
    for (bool more = !rest.empty(); more;) {
        const std::size_t comma = findOutsideBrackets(rest, ",").value_or(rest.size());
        items.push_back(trimmed(rest.substr(0, comma)));
        more = comma < rest.size();
        rest.remove_prefix(more ? comma + 1 : comma);
    }
    return items;
}

std::optional<std::string_view> fieldInBrackets(std::string_view text, std::string_view name)
{
    for (const std::string_view item : itemsInBrackets(text)) {
        const std::size_t equals = item.find('=');
        if (equals != std::string_view::npos && sameWord(trimmed(item.substr(0, equals)), name)) {
            return trimmed(item.substr(equals + 1));
        }
    }
    return std::nullopt;
}

std::string unquoted(std::string_view text)
{
    text = trimmed(text);
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) {
        return std::string(text);
    }
    text = text.substr(1, text.size() - 2);
    std::string plain;
    char16_t highSurrogate = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            plain += text[at];
            continue;
        }
        const char escaped = text[++at];
        // Godot writes a code point as \u and four digits, or as \U and six.
        const std::size_t digits = escaped == 'U' ? 6 : 4;
        bool isCode = escaped == 'u' || escaped == 'U';
        const char32_t code =
            isCode ? QString::fromStdString(std::string(text.substr(at + 1, digits))).toUInt(&isCode, 16) : 0;
        if (isCode && QChar::isHighSurrogate(code)) {
            highSurrogate = static_cast<char16_t>(code);
            at += digits;
        } else if (isCode) {
            const char32_t whole = QChar::isLowSurrogate(code) && highSurrogate != 0
                                       ? QChar::surrogateToUcs4(highSurrogate, static_cast<char16_t>(code))
                                       : code;
            plain += QString::fromUcs4(&whole, 1).toStdString();
            at += digits;
        } else {
            plain += escaped == 'n' || escaped == 'r' || escaped == 't' ? ' ' : escaped;
        }
    }
    return plain;
}

} // namespace kerbside
