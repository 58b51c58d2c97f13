// What the designer has typed to find a place, forgiving of slips and of the order of words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace kerbside::editor {

/// Remembers each word that it has judged, so the keys must outlive it.
class FuzzyQuery {
public:
    /// A match that costs this much or more needed a slip forgiven.
    static constexpr int slipCost = 100;

    explicit FuzzyQuery(std::string_view text);

    /// How poorly a key matches, or nothing where some typed word is not in it at all. A key is lower-case
    /// words, each with a space on both sides.
    std::optional<int> cost(std::string_view key);

private:
    struct Word {
        std::string text;
        std::unordered_map<std::string_view, int> costs;
    };

    static int costIn(Word& word, std::string_view key);

    std::string m_start;
    std::vector<Word> m_words;
};

/// The key of a name, or of a name and its address.
std::string searchKey(std::string_view name, std::string_view address = {});

} // namespace kerbside::editor
