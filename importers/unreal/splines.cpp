#include "importers/unreal/splines.h"

#include "importers/common/encoding.h"
#include "importers/common/scene.h"
#include "importers/common/words.h"
#include "importers/unreal/placement.h"

#include <algorithm>

namespace kerbside::unreal {
namespace {

struct Key {
    double input = 0;
    Vec3 pos;
    Vec3 arrive;
    Vec3 leave;
    bool curved = false;
    /// Its mode computes its tangents, and the file has none for it.
    bool wantsTangent = false;
};

Key keyOf(const Value& point)
{
    const Value mode = point["InterpMode"];
    const bool automatic = isOneOf(mode.text, {"CIM_CurveAuto", "CIM_CurveAutoClamped"});
    const bool curved = automatic || isOneOf(mode.text, {"CIM_CurveUser", "CIM_CurveBreak"});
    // A constant span waits and then jumps, which on the ground is the same straight line.
    if (!curved && !isOneOf(mode.text, {"", "CIM_Linear", "CIM_Constant"})) {
        mode.fail(excerpt(mode.text) + " is not an interpolation mode");
    }
    const Value arrive = point["ArriveTangent"];
    const Value leave = point["LeaveTangent"];
    return {point["InVal"].number(),       point["OutVal"].vector(), arrive.vector(), leave.vector(), curved,
            automatic && !arrive && !leave};
}

/// The step in input from a key to the next. Scripts leave inputs out, which the engine renumbers.
double stepAfter(const std::vector<Key>& keys, std::size_t index, double loopStep)
{
    const double step = index + 1 < keys.size() ? keys[index + 1].input - keys[index].input : loopStep;
    return step > 0 ? step : 1;
}

void fillAutoTangents(std::vector<Key>& keys, bool closed, double loopStep, bool stationaryEnds)
{
    const std::size_t count = keys.size();
    for (std::size_t index = 0; index < count; ++index) {
        const bool first = index == 0 && !closed;
        const bool last = index + 1 == count && !closed;
        if (!keys[index].wantsTangent || (first && last) || (stationaryEnds && (index == 0 || last))) {
            continue;
        }
        const std::size_t before = first ? index : (index + count - 1) % count;
        const std::size_t after = last ? index : (index + 1) % count;
        const double steps =
            (first ? 0 : stepAfter(keys, before, loopStep)) + (last ? 0 : stepAfter(keys, index, loopStep));
        const Vec3 tangent = keys[before].curved ? (keys[after].pos - keys[before].pos) * (1 / steps)
                                                 : keys[index].pos - keys[before].pos;
        keys[index].arrive = tangent;
        keys[index].leave = tangent;
    }
}

/// The points of one of a spline's curves, under its name in new files and in old ones.
std::vector<Value> pointsOf(const Object& component, std::string_view name, std::string_view oldName)
{
    return (component["splinecurves"] ? component["splinecurves"][name] : component[oldName])["Points"]
        .items();
}

/// A point's rotation tips the spline's up vector. Its lean to the right of `forward` lifts the left edge.
double bankOf(const Value& quaternion, Vec3 forward)
{
    const Vec3 axis = quaternion.vector();
    const double w = quaternion["W"].number(std::sqrt(std::max(0.0, 1 - asEigen(axis).squaredNorm())));
    const Eigen::Vector3d up =
        Eigen::Quaterniond(w, axis.x, axis.y, axis.z).normalized() * Eigen::Vector3d::UnitZ();
    const Eigen::Vector3d right = Eigen::Vector3d::UnitZ().cross(asEigen(forward)).normalized();
    return std::atan2(up.dot(right), std::abs(up.dot(asEigen(forward).normalized().cross(right))));
}

void addBanking(const Object& component, Road& road)
{
    const std::vector<Value> rotations = pointsOf(component, "Rotation", "splinerotinfo");
    for (std::size_t index = 0; index < std::min(rotations.size(), road.points.size()); ++index) {
        road.points[index].bank = bankOf(rotations[index]["OutVal"], forwardAt(road, index));
    }
}

} // namespace

std::optional<Road> componentSpline(const Object& component)
{
    const Value curve =
        component["splinecurves"] ? component["splinecurves"]["Position"] : component["splineinfo"];
    if (!curve["Points"]) {
        return std::nullopt;
    }
    std::vector<Key> keys;
    for (const Value& point : curve["Points"].items()) {
        keys.push_back(keyOf(point));
    }
    Road road;
    road.closed = component["bclosedloop"].flag(curve["bIsLooped"].flag());
    const double loopStep = curve["LoopKeyOffset"].number(1);
    fillAutoTangents(keys, road.closed, loopStep, component["bstationaryendpoints"].flag());
    road.points.resize(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        road.points[index].pos = keys[index].pos;
        if (keys[index].curved && (road.closed || index + 1 < keys.size())) {
            const std::size_t next = (index + 1) % keys.size();
            const double step = stepAfter(keys, index, loopStep);
            road.points[index].leave = keys[index].leave * step;
            road.points[next].arrive = keys[next].arrive * step;
        }
    }
    addBanking(component, road);
    closeIfRepeated(road);
    return road;
}

bool isScaledAcross(const Object& component)
{
    constexpr double rounding = 0.01;
    return std::ranges::any_of(pointsOf(component, "Scale", "splinescaleinfo"), [](const Value& point) {
        return std::abs(point["OutVal"]["Y"].number(1) - 1) > rounding;
    });
}

bool endsAtSocket(const Object& segment)
{
    return std::ranges::any_of(segment.elements("connections"), [](const auto& connection) {
        return !isOneOf(connection.second["SocketName"].string(), {"", "None"});
    });
}

std::optional<Road> landscapeSegment(const Actor& actor, const Object& segment)
{
    constexpr double defaultHalfWidth = 1000;
    Road road;
    for (const auto& [end, connection] : segment.elements("connections")) {
        const Object* control = actor.object(connection["ControlPoint"].objectName());
        if (control == nullptr) {
            return std::nullopt;
        }
        RoadPoint& point = road.points.emplace_back();
        point.pos = (*control)["location"].vector();
        point.widthM = 2 * (*control)["width"].number(defaultHalfWidth);
        const Vec3 tangent =
            toVec3(rotationOf((*control)["rotation"]).col(0)) * connection["TangentLen"].number();
        (end == 0 ? point.leave : point.arrive) = end == 0 ? tangent : -tangent;
    }
    return road.points.size() == 2 ? std::optional(road) : std::nullopt;
}

} // namespace kerbside::unreal
