#include "importers/table/decimal_mark.h"

#include "core/base/units.h"

#include <algorithm>

namespace kerbside::table {
namespace {

/// Exactly three digits follow.
bool startsGroup(const std::string& text, std::size_t at)
{
    return std::min(text.find_first_not_of("0123456789", at + 1), text.size()) == at + 4;
}

} // namespace

std::string ungrouped(std::string text)
{
    // No number is this long, and erasing from a long text again and again is slow.
    constexpr std::size_t longest = 100;
    if (text.size() > longest) {
        return text;
    }
    for (const auto& [fancy, plain] : {std::pair{"\u2212", "-"}, {"\u202f", ""}, {"\u2019", ""}}) {
        for (std::size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy, at)) {
            text.replace(at, std::string_view(fancy).size(), plain);
        }
    }
    for (std::size_t at = text.size(); at-- > 1;) {
        if ((text[at] == ' ' || text[at] == '\'') && startsGroup(text, at)) {
            text.erase(at, 1);
        }
    }
    return text;
}

char markShownBy(std::string_view number)
{
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string_view::npos ||
        number.find_first_not_of("0123456789+-.,eE") != std::string_view::npos) {
        return 0;
    }
    const std::size_t first = number.find_first_of(".,");
    const char other = number[last] == '.' ? ',' : '.';
    if (first != last) {
        return number[first] == number[last] ? other : number[last];
    }
    const std::size_t start = number.find_first_not_of("+-");
    const bool couldGroup =
        number.size() == last + 4 && last > start && last - start <= 3 && number[start] != '0';
    return couldGroup ? '\0' : number[last];
}

std::optional<double> parseWithMark(std::string text, char mark)
{
    const char grouping = mark == '.' ? ',' : '.';
    for (std::size_t at = text.find(grouping); at != std::string::npos; at = text.find(grouping, at + 1)) {
        if (!startsGroup(text, at)) {
            return std::nullopt;
        }
    }
    std::erase(text, grouping);
    std::ranges::replace(text, ',', '.');
    return parseNumber(text);
}

} // namespace kerbside::table
