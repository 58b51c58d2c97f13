// Something wrong with a town, as data that the window lists and the command line prints.
#pragma once

#include "core/runtime/base/id.h"
#include "core/runtime/base/vec.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

/// An error fails `check`. A note only accounts for something that was left out.
enum class Severity { Error, Warning, Note };

constexpr std::string_view severityName(Severity severity)
{
    if (severity == Severity::Error) {
        return "error";
    }
    return severity == Severity::Warning ? "warning" : "note";
}

struct Problem {
    std::string code;
    Severity severity = Severity::Warning;
    /// Absent where the problem belongs to the whole town.
    std::optional<Vec3> pos;
    std::string message;
    /// What the designer can do about it, or empty.
    std::string fix;
    RoadId road;
    PlaceId place;
    /// For a near miss.
    std::optional<double> gapM;
    /// For a near miss: the loose end. What it misses lies as far again beyond `pos`.
    std::optional<Vec3> looseEnd;
    /// The id of the edit that it is about or, once it is ignored, of the edit that ignores it.
    std::string edit;
    /// Where one code has several causes, a word for this problem's, such as "gap". It may be empty.
    std::string cause;
    /// The two sides of the gap, step or turn that causes it. A loose end comes first.
    std::optional<std::array<Vec3, 2>> causeAt;
    /// For road that is cut off: all of its edges.
    std::vector<EdgeId> edges;
    /// For a swerve over a drop: how far the swerve reaches past the road's edge.
    std::optional<double> excessM;
};

} // namespace kerbside
