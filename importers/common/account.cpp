#include "importers/common/account.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside {

void skip(Level& level, std::string_view kind, std::string_view reason, std::string id)
{
    auto group = std::ranges::find_if(
        level.skipped, [&](const Skipped& other) { return other.kind == kind && other.reason == reason; });
    if (group == level.skipped.end()) {
        group = level.skipped.insert(group, {std::string(kind), std::string(reason), {}});
    }
    group->ids.push_back(std::move(id));
}

void report(Level& level, Severity severity, std::string_view code, std::string message, std::string fix,
            std::optional<Vec3> pos)
{
    constexpr std::ptrdiff_t mostListed = 50;
    if (std::ranges::count(level.problems, code, &Problem::code) >= mostListed) {
        skip(level, fmt::format("{} message", code), "too many to list", std::move(message));
        return;
    }
    Problem problem;
    problem.code = code;
    problem.severity = severity;
    problem.pos = pos;
    problem.message = std::move(message);
    problem.fix = std::move(fix);
    level.problems.push_back(std::move(problem));
}

std::string someOf(const std::vector<std::string>& names)
{
    constexpr std::size_t mostNamed = 5;
    if (names.size() <= mostNamed) {
        return joined(names, ", ");
    }
    return fmt::format("{} and {} more", joined({names.begin(), names.begin() + mostNamed}, ", "),
                       names.size() - mostNamed);
}

} // namespace kerbside
