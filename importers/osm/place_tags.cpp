#include "importers/osm/place_tags.h"

#include "core/base/text.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <charconv>

namespace kerbside::osm {
namespace {

/// Somewhere that a passenger would ask for by name, which street furniture is not.
bool isDestination(const Tags& tags)
{
    const bool furniture = isOneOf(tags["amenity"], {"bench", "bicycle_parking", "bicycle_rental", "grit_bin",
                                                     "parking_entrance", "parking_space", "post_box",
                                                     "telephone", "vending_machine", "waste_basket"});
    return (tags.has("amenity") && !furniture) || (tags.has("shop") && tags["shop"] != "vacant") ||
           isOneOf(tags["tourism"], {"hotel", "museum"}) || tags["railway"] == "station";
}

/// Absent for anything but digits, and for more of them than a house has.
std::optional<int> wholeNumber(std::string_view text)
{
    constexpr int highest = 1'000'000;
    int number = -1;
    const char* const end = text.data() + text.size();
    const bool whole = std::from_chars(text.data(), end, number).ptr == end;
    return whole && number >= 0 && number <= highest ? std::optional(number) : std::nullopt;
}

/// "12a" as "12" and 'a'. A number with no letter comes just before 'a'.
std::pair<std::string_view, int> numberAndLetter(std::string_view text)
{
    const int letter = text.empty() ? 0 : asciiLower(text).back() - 'a' + 1;
    constexpr int letters = 26;
    return letter >= 1 && letter <= letters ? std::pair(text.substr(0, text.size() - 1), letter)
                                            : std::pair(text, 0);
}

std::optional<std::vector<std::string>> lettersBetween(std::string_view first, std::string_view last)
{
    const auto [number, from] = numberAndLetter(first);
    const auto [otherNumber, to] = numberAndLetter(last);
    if (number != otherNumber || from == to) {
        return std::nullopt;
    }
    const char beforeA = static_cast<char>(to > 0 ? last.back() - to : first.back() - from);
    const int step = to > from ? 1 : -1;
    std::vector<std::string> numbers;
    for (int letter = from + step; letter != to; letter += step) {
        numbers.push_back(fmt::format("{}{}", number, static_cast<char>(beforeA + letter)));
    }
    return numbers;
}

/// "12;14", "12,14", or "12-16" where addr:interpolation says which numbers that means. Never empty.
std::vector<std::string> houseNumbers(const Tags& tags)
{
    const std::string_view text = tags["addr:housenumber"];
    const std::size_t dash = text.find('-');
    if (dash != std::string_view::npos) {
        const std::string_view first = trimmed(text.substr(0, dash));
        const std::string_view last = trimmed(text.substr(dash + 1));
        // Any more doors than this at one spot are of no use to a passenger.
        constexpr std::size_t mostAtOneSpot = 50;
        auto numbers = numbersBetween(first, last, tags["addr:interpolation"]);
        if (numbers && numbers->size() < mostAtOneSpot) {
            numbers->emplace(numbers->begin(), first);
            numbers->emplace_back(last);
            return std::move(*numbers);
        }
    }
    // A comma also parts a flat from its house, as in "Flat 2, 14".
    const auto isNumber = [](std::string_view part) {
        return wholeNumber(numberAndLetter(part).first).has_value();
    };
    std::vector<std::string> numbers;
    for (const std::string_view listed : splitList(text, ';')) {
        const std::vector<std::string_view> parts = splitList(listed, ',');
        if (std::ranges::all_of(parts, isNumber)) {
            numbers.insert(numbers.end(), parts.begin(), parts.end());
        } else {
            numbers.emplace_back(listed);
        }
    }
    numbers.resize(std::max<std::size_t>(numbers.size(), 1));
    return numbers;
}

std::string addressOf(const Tags& tags, std::string_view number, std::string_view street)
{
    const std::string_view house = number.empty() ? tags["addr:housename"] : number;
    if (house.empty()) {
        return {};
    }
    std::string address(house);
    if (!street.empty()) {
        address += fmt::format("{}{}", number.empty() ? ", " : " ", street);
    }
    const std::string_view unit = tags["addr:unit"];
    if (unit.empty()) {
        return address;
    }
    const bool bare = unit.find(' ') == std::string_view::npos;
    return fmt::format("{}{}, {}", bare ? "Unit " : "", unit, address);
}

} // namespace

std::vector<Place> placesFromTags(const Tags& tags, std::string_view relatedStreet)
{
    const std::string_view name = tags["name"];
    const bool landmark = !name.empty() && isDestination(tags);
    const bool numbered = !tags["addr:housenumber"].empty();
    if (!landmark && !numbered && tags["addr:housename"].empty()) {
        return {};
    }
    std::vector<Place> places;
    for (const std::string& number : houseNumbers(tags)) {
        Place& place = places.emplace_back();
        place.street = tags["addr:street"].empty() ? relatedStreet : tags["addr:street"];
        place.address = addressOf(tags, number, place.street.empty() ? tags["addr:place"] : place.street);
    }
    places.front().name = name.empty() && numbered ? tags["addr:housename"] : name;
    places.front().landmark = landmark;
    if (!landmark && places.front().address.empty()) {
        places.clear();
    }
    return places;
}

bool isAddressRange(const Tags& way)
{
    return way.has("addr:interpolation") && way["addr:housenumber"].empty();
}

std::optional<std::vector<std::string>> numbersBetween(std::string_view first, std::string_view last,
                                                       std::string_view rule)
{
    constexpr int mostNumbers = 500;
    if (rule == "alphabetic") {
        return lettersBetween(first, last);
    }
    const int step = isOneOf(rule, {"odd", "even"}) ? 2 : (rule == "all" ? 1 : wholeNumber(rule).value_or(0));
    // An end such as "12a" stands where 12 would.
    const std::optional<int> from = wholeNumber(numberAndLetter(first).first);
    const std::optional<int> to = wholeNumber(numberAndLetter(last).first);
    if (step == 0 || !from || !to || from == to || (*to - *from) % step != 0 ||
        std::abs(*to - *from) / step > mostNumbers) {
        return std::nullopt;
    }
    const int signedStep = *to > *from ? step : -step;
    std::vector<std::string> numbers;
    for (int number = *from + signedStep; number != *to; number += signedStep) {
        numbers.push_back(std::to_string(number));
    }
    return numbers;
}

} // namespace kerbside::osm
