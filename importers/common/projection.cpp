#include "importers/common/projection.h"

#include "core/base/input_error.h"

#include <GeographicLib/LocalCartesian.hpp>
#include <fmt/core.h>

#include <cmath>

namespace kerbside {
namespace {

/// Here the plane shortens lengths by 1%, and further on it folds back on itself.
constexpr double farthestM = 1'000'000;

} // namespace

Projection::Projection(GeoOrigin origin)
    : m_plane(std::make_shared<GeographicLib::LocalCartesian>(origin.latitude, origin.longitude))
{
}

std::optional<Vec2> Projection::toLocalIfNear(Vec2 degrees) const
{
    Vec3 local;
    m_plane->Forward(degrees.y, degrees.x, 0, local.x, local.y, local.z);
    return local.length() <= farthestM ? std::optional(local.xy()) : std::nullopt;
}

Vec2 Projection::toDegrees(Vec2 local) const
{
    Vec2 degrees;
    double heightM = 0;
    m_plane->Reverse(local.x, local.y, 0, degrees.y, degrees.x, heightM);
    return degrees;
}

Vec2 Projection::toLocal(Vec2 degrees, const std::string& file) const
{
    const std::optional<Vec2> local = toLocalIfNear(degrees);
    if (!local) {
        throw InputError(file, fmt::format("longitude {}, latitude {}", degrees.x, degrees.y),
                         fmt::format("this is over the limit of {} km from the level's centre; if the file "
                                     "is not in degrees, set import.frame",
                                     farthestM / 1000));
    }
    return *local;
}

void requireDegrees(Vec2 pos, const std::string& file, const std::string& place)
{
    if (std::abs(pos.x) > 180 || std::abs(pos.y) > 90) {
        throw InputError(
            file, place,
            fmt::format("{}, {} is not a longitude and a latitude, in that order; if the file is in other "
                        "coordinates, set import.frame",
                        pos.x, pos.y));
    }
}

GeoOrigin centreOf(const std::vector<Vec2>& degrees)
{
    if (degrees.empty()) {
        return {};
    }
    const double reference = degrees.front().x;
    Box box;
    for (const Vec2 point : degrees) {
        box.include({reference + std::remainder(point.x - reference, 360.0), point.y});
    }
    return {std::remainder(box.centre().x, 360.0), box.centre().y};
}

} // namespace kerbside
