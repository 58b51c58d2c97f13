#include "importers/godot/curve.h"

#include "core/base/units.h"
#include "importers/common/limits.h"

#include <fmt/core.h>

namespace kerbside::godot {
namespace {

/// Its Bezier handles are relative to its position.
struct CurvePoint {
    Vec3 in;
    Vec3 out;
    Vec3 pos;
    double tilt = 0;
};

Vec3 vectorAt(const std::vector<double>& numbers, std::size_t first, std::size_t axes)
{
    return {numbers[first], axes == 3 ? numbers[first + 1] : 0, numbers[first + axes - 1]};
}

/// The editor saves each point as its in-handle, its out-handle and its position.
std::vector<CurvePoint> packedPoints(const Value& packed)
{
    Values data;
    for (auto& [key, value] : packed.entries()) {
        data[std::move(key)] = value;
    }
    const Value list = valueIn(data, "points");
    const std::vector<double> numbers = list.numbers();
    const std::vector<double> tilts = valueIn(data, "tilts").numbers();
    const std::size_t axes = list.text.find("Vector2Array") == std::string_view::npos ? 3 : 2;
    if (numbers.size() % (3 * axes) != 0) {
        list.fail(fmt::format("a curve needs {} numbers a point, but this has {} in all", 3 * axes,
                              numbers.size()));
    }
    std::vector<CurvePoint> points;
    for (std::size_t first = 0; first < numbers.size(); first += 3 * axes) {
        points.push_back({vectorAt(numbers, first, axes), vectorAt(numbers, first + axes, axes),
                          vectorAt(numbers, first + 2 * axes, axes),
                          points.size() < tilts.size() ? tilts[points.size()] : 0});
    }
    return points;
}

/// Scenes that are written by hand or by a script may set "point_2/position" and the like.
void setPointProperty(std::string_view key, const Value& value, std::vector<CurvePoint>& points)
{
    constexpr std::string_view prefix = "point_";
    const std::size_t slash = key.find('/');
    if (!key.starts_with(prefix) || slash == std::string_view::npos) {
        return;
    }
    const std::optional<double> index = parseNumber(key.substr(prefix.size(), slash - prefix.size()));
    if (!index || *index < 0 || *index >= static_cast<double>(points.size())) {
        value.fail(fmt::format("the curve has no such point, since its point_count is {}", points.size()));
    }
    CurvePoint& point = points[static_cast<std::size_t>(*index)];
    const std::string_view part = key.substr(slash + 1);
    if (part == "tilt") {
        point.tilt = value.number(0);
    } else if (part == "in" || part == "out" || part == "position") {
        const std::size_t axes = value.text.starts_with("Vector2") ? 2 : 3;
        Vec3& handle = part == "in" ? point.in : point.out;
        (part == "position" ? point.pos : handle) = vectorAt(value.numbers(axes), 0, axes);
    }
}

std::vector<CurvePoint> pointsOf(const Section& curve)
{
    std::vector<CurvePoint> points;
    for (const auto& [key, value] : inFileOrder(curve.properties)) {
        if (key == "_data") {
            points = packedPoints(value);
        } else if (key == "point_count") {
            const double count = value.number(0);
            if (count < 0 || count > limits::sceneObjects) {
                value.fail(fmt::format("a curve has from 0 to {} points", limits::sceneObjects));
            }
            points.resize(static_cast<std::size_t>(count));
        } else {
            setPointProperty(key, value, points);
        }
    }
    return points;
}

} // namespace

Road roadAlong(const Section& curve)
{
    const std::vector<CurvePoint> points = pointsOf(curve);
    Road road;
    road.closed = valueIn(curve.properties, "closed").text == "true";
    road.points.resize(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const std::size_t next = (index + 1) % points.size();
        road.points[index].pos = points[index].pos;
        // A tilt turns the right hand about the direction of travel, which lifts the left edge.
        road.points[index].bank = wrapAngle(points[index].tilt);
        // A Bezier handle is a third of a Hermite tangent.
        if ((next > 0 || road.closed) && (points[index].out != Vec3{} || points[next].in != Vec3{})) {
            road.points[index].leave = points[index].out * 3;
            road.points[next].arrive = points[next].in * -3;
        }
    }
    return road;
}

} // namespace kerbside::godot
