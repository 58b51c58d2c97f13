#include "core/level/names.h"

#include "core/base/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

namespace kerbside {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 14> shortForms{{
    {"street", "st"},
    {"saint", "st"},
    {"road", "rd"},
    {"avenue", "ave"},
    {"lane", "ln"},
    {"drive", "dr"},
    {"close", "cl"},
    {"court", "ct"},
    {"crescent", "cres"},
    {"gardens", "gdns"},
    {"place", "pl"},
    {"square", "sq"},
    {"terrace", "terr"},
    {"boulevard", "blvd"},
}};

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 128; });
}

/// Case-folded, with each accent split from its letter.
std::string folded(std::string_view text)
{
    if (isAscii(text)) {
        return asciiLower(text);
    }
    utf8proc_uint8_t* mapped = nullptr;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                        UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                               static_cast<utf8proc_ssize_t>(text.size()), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    if (size < 0) {
        return asciiLower(text);
    }
    return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

/// Apostrophes and European accents vanish. Other scripts' marks are vowels and tell words apart.
bool vanishes(utf8proc_int32_t code)
{
    const bool apostrophe = code == '\'' || code == 0x2018 || code == 0x2019 || code == 0x02bc;
    return apostrophe || (code >= 0x0300 && code <= 0x036f);
}

bool belongsInWord(utf8proc_int32_t code)
{
    if (code < 128) {
        return (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
    }
    const utf8proc_category_t category = utf8proc_category(code);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) ||
           category == UTF8PROC_CATEGORY_SO;
}

std::string wordsOnly(std::string_view text)
{
    std::string words;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
        const std::size_t size = read > 0 ? static_cast<std::size_t>(read) : 1;
        if (code == '&') {
            words += " and ";
        } else if (!vanishes(code)) {
            words += read < 0 || belongsInWord(code) ? text.substr(0, size) : " ";
        }
        text.remove_prefix(size);
    }
    return words;
}

std::string_view shortened(std::string_view word)
{
    for (const auto& [full, brief] : shortForms) {
        if (word == full) {
            return brief;
        }
    }
    return word;
}

} // namespace

std::string nameKey(std::string_view name)
{
    const std::string text = wordsOnly(folded(name));
    const std::vector<std::string_view> words = splitList(text, ' ');
    std::string key;
    for (std::size_t i = words.size() > 1 && words[0] == "the" ? 1 : 0; i < words.size(); ++i) {
        key += key.empty() ? "" : " ";
        key += shortened(words[i]);
    }
    return key;
}

std::vector<PlaceId> placesCalled(const Level& level, std::string_view text)
{
    for (const PlaceId id : level.places.ids()) {
        if (level.places[id].id == text) {
            return {id};
        }
    }
    const std::string key = nameKey(text);
    std::vector<PlaceId> found;
    for (const PlaceId id : level.places.ids()) {
        const Place& place = level.places[id];
        if (!key.empty() && (nameKey(place.name) == key || nameKey(place.address) == key)) {
            found.push_back(id);
        }
    }
    return found;
}

PlaceId placeSpeltLike(const Level& level, std::string_view text)
{
    const std::string key = nameKey(text);
    PlaceId nearest;
    // A third of the letters may be wrong before a suggestion stops being a help.
    std::size_t fewest = key.size() / 3 + 1;
    for (const PlaceId id : level.places.ids()) {
        for (const std::string* label : {&level.places[id].name, &level.places[id].address}) {
            if (const std::size_t edits = editDistance(key, nameKey(*label)); edits < fewest) {
                fewest = edits;
                nearest = id;
            }
        }
    }
    return nearest;
}

} // namespace kerbside
