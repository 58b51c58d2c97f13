#include "app/editor/base/fuzzy_query.h"

#include "core/base/text.h"
#include "core/level/names.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace kerbside::editor {
namespace {

constexpr int noMatch = std::numeric_limits<int>::max();
/// With fewer letters than these, one slip or two would match most words.
constexpr std::size_t lettersForOneSlip = 4;
constexpr std::size_t lettersForTwoSlips = 7;

/// The fewest letters added, dropped, changed or swapped that turn `typed` into a start of `word`.
int slipsFromStart(std::string_view typed, std::string_view word)
{
    std::vector<int> older(word.size() + 1);
    std::vector<int> last(word.size() + 1);
    std::vector<int> row(word.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= typed.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= word.size(); ++j) {
            const int changed = typed[i - 1] == word[j - 1] ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + changed});
            if (i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return std::ranges::min(row);
}

/// As "stn" is short for "station".
bool abbreviates(std::string_view typed, std::string_view word)
{
    if (typed.size() < 3 || typed.front() != word.front()) {
        return false;
    }
    std::size_t found = 0;
    for (const char letter : word) {
        found += found < typed.size() && letter == typed[found] ? 1U : 0U;
    }
    return found == typed.size();
}

int wordCost(std::string_view typed, std::string_view word)
{
    if (word.starts_with(typed)) {
        return word == typed ? 0 : 2;
    }
    // A house number that is one digit out is another house.
    if (typed.find_first_of("0123456789") != std::string_view::npos) {
        return noMatch;
    }
    if (typed.size() >= lettersForOneSlip) {
        const int slips = slipsFromStart(typed, word);
        if (slips <= (typed.size() >= lettersForTwoSlips ? 2 : 1)) {
            // People seldom get the first letter wrong.
            return slips * FuzzyQuery::slipCost + (typed.front() == word.front() ? 0 : 10);
        }
    }
    return abbreviates(typed, word) ? 2 * FuzzyQuery::slipCost : noMatch;
}

/// As "highstreet" starts "high street".
bool runsTogether(std::string_view typed, std::string_view words)
{
    std::size_t found = 0;
    for (const char letter : words) {
        if (found == typed.size() || (letter != ' ' && letter != typed[found])) {
            break;
        }
        found += letter == ' ' ? 0U : 1U;
    }
    return found == typed.size();
}

} // namespace

FuzzyQuery::FuzzyQuery(std::string_view text) : m_start(" " + nameKey(text))
{
    for (const std::string_view word : splitList(m_start, ' ')) {
        m_words.push_back({std::string(word), {}});
    }
}

int FuzzyQuery::costIn(Word& word, std::string_view key)
{
    int best = noMatch;
    for (std::size_t from = 1; from < key.size() && best > 0;) {
        const std::size_t to = std::min(key.find(' ', from), key.size());
        if (to > from) {
            const auto [known, isNew] = word.costs.try_emplace(key.substr(from, to - from));
            if (isNew) {
                known->second = wordCost(word.text, known->first);
            }
            best = std::min(best, known->second);
            if (best > slipCost && word.text.size() >= lettersForOneSlip &&
                runsTogether(word.text, key.substr(from))) {
                best = slipCost;
            }
        }
        from = to + 1;
    }
    return best;
}

std::optional<int> FuzzyQuery::cost(std::string_view key)
{
    int total = key.starts_with(m_start) ? 0 : 1;
    for (Word& word : m_words) {
        const int least = costIn(word, key);
        if (least == noMatch) {
            return std::nullopt;
        }
        total += least;
    }
    return total;
}

std::string searchKey(std::string_view name, std::string_view address)
{
    std::string key = " ";
    for (const std::string_view text : {name, address}) {
        if (!text.empty()) {
            // As written too, so that "Stre" finds a street whose key says "st".
            key += nameKey(text) + " " + asciiLower(text) + " ";
        }
    }
    return key;
}

} // namespace kerbside::editor
