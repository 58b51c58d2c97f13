#include "importers/logs/log_words.h"

#include "core/base/text.h"
#include "importers/common/vocabulary.h"
#include "importers/common/words.h"

#include <algorithm>
#include <array>

namespace kerbside::logs {
namespace {

/// With `keepsNumbersWhole`, a comma between two digits is part of a number.
std::string spacedOut(std::string_view vector, bool keepsNumbersWhole)
{
    const auto isDigit = [vector](std::size_t at) {
        return at < vector.size() && vector[at] >= '0' && vector[at] <= '9';
    };
    std::string text(vector);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool inNumber = keepsNumbersWhole && text[at] == ',' && isDigit(at - 1) && isDigit(at + 1);
        if (!inNumber && std::string_view("()[]{},;").find(text[at]) != std::string_view::npos) {
            text[at] = ' ';
        }
    }
    return text;
}

} // namespace

bool saysNotFinite(std::string_view cell)
{
    const std::string word = bareKey(cell);
    return isOneOf(word, {"nan", "nanind", "inf", "infinity"}) || cell.find(".#") != std::string_view::npos;
}

std::string spacedVector(std::string_view cell)
{
    const bool hasThree = splitList(spacedOut(cell, true), ' ').size() >= 3;
    return spacedOut(cell, hasThree);
}

std::optional<RideState> stateCalled(std::string_view cell)
{
    constexpr std::array<std::string_view, 5> words{"idle", "topickup", "waiting", "riding", "arrived"};
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto state = static_cast<RideState>(i);
        if (cell == rideStateName(state) || (cell.size() == 1 && cell[0] == static_cast<char>('0' + i))) {
            return state;
        }
    }
    // Unreal prints "ERideState::ToPickup".
    const auto* const found = std::ranges::find(words, bareKey(cell.substr(cell.rfind(':') + 1)));
    return found == words.end() ? std::nullopt : std::optional(static_cast<RideState>(found - words.begin()));
}

} // namespace kerbside::logs
