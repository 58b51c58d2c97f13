#include "importers/common/encoding.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

} // namespace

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
