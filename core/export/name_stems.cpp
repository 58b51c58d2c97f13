#include "core/export/name_stems.h"

#include "core/base/input_error.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

std::string keyOf(std::string_view name)
{
    std::string key = asciiLower(name);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
    return key;
}

} // namespace

std::vector<std::string> checkNameStems(const std::vector<std::string>& stems, const std::string& prefix,
                                        const NameList& variables)
{
    std::vector<std::string> clashes;
    std::vector<std::string> warnings;
    for (const NameList::Entry& variable : variables.entries) {
        const std::string key = keyOf(variable.name);
        const auto clash = std::ranges::find_if(stems, [&](const std::string& stem) {
            const std::string field = keyOf(prefix + stem);
            return key.starts_with(field) || (key.size() > prefix.size() && field.starts_with(key));
        });
        const auto nearby =
            std::ranges::find_if(stems, [&key](const std::string& stem) { return keyOf(stem) == key; });
        if (clash != stems.end()) {
            clashes.push_back(fmt::format("line {}: the variable \"{}\" shares its stem with the field {}{}.",
                                          variable.line, variable.name, prefix, *clash));
        } else if (nearby != stems.end()) {
            warnings.push_back(fmt::format(
                "The variable \"{}\" shares its stem with the field {}{}; only the prefix keeps them apart.",
                variable.name, prefix, *nearby));
        }
    }
    if (!clashes.empty()) {
        throw InputError(variables.file, "", joined(clashes, " ") + " Rename it, or change export.prefix.");
    }
    return warnings;
}

} // namespace kerbside
