#include "core/format/quoting.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace kerbside {
namespace {

std::string validUtf8(std::string_view text)
{
    const bool ascii = std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return ascii ? std::string(text) : nlohmann::json::parse(jsonString(text)).get<std::string>();
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

bool looksLikeFormula(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \n");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// NSLOCTEXT(…), LOCTABLE(…) and their kin are capitals and then a bracket.
bool looksLikeMacro(std::string_view text)
{
    const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_ \t");
    return text.starts_with('"') || (end != std::string_view::npos && end > 0 && text[end] == '(');
}

} // namespace

std::string jsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string cppString(std::string_view text)
{
    std::string literal = "\"";
    for (const char letter : validUtf8(text)) {
        // Two question marks can start a trigraph.
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain = byte >= ' ' && byte <= '~' && letter != '"' && letter != '\\' && letter != '?';
        literal += plain ? std::string(1, letter) : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

std::string gdscriptString(std::string_view text)
{
    // GDScript has JSON's escapes. Godot 4 refuses a script that holds a bare mark of text direction.
    std::string literal = jsonString(text);
    for (const unsigned mark : {0x200eU, 0x200fU, 0x202aU, 0x202bU, 0x202cU, 0x202dU, 0x202eU, 0x2066U,
                                0x2067U, 0x2068U, 0x2069U}) {
        const std::string bytes{'\xe2', static_cast<char>(0x80U | ((mark >> 6U) & 0x3fU)),
                                static_cast<char>(0x80U | (mark & 0x3fU))};
        literal = replaced(std::move(literal), bytes, fmt::format("\\u{:04x}", mark));
    }
    return literal;
}

std::string csvQuoted(std::string_view text)
{
    return '"' + replaced(validUtf8(text), "\"", "\"\"") + '"';
}

std::string csvText(std::string_view text)
{
    return csvQuoted((looksLikeFormula(text) ? "'" : "") + std::string(text));
}

std::string unrealText(std::string_view text, bool inCsv)
{
    const bool upsetsCsv = looksLikeFormula(text) || text.find_first_of("\r\n\\") != std::string_view::npos;
    if (!looksLikeMacro(text) && !(inCsv && upsetsCsv)) {
        return std::string(text);
    }
    std::string inner = replaced(replaced(std::string(text), "\\", "\\\\"), "\"", "\\\"");
    inner = replaced(replaced(std::move(inner), "\n", "\\n"), "\r", "\\r");
    return "INVTEXT(\"" + inner + "\")";
}

} // namespace kerbside
