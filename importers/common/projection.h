// Lays longitude and latitude flat, as metres east and north of an origin.
#pragma once

#include "core/level/level.h"

#include <memory>

namespace GeographicLib {
class LocalCartesian;
}

namespace kerbside {

/// The plane that touches the WGS 84 ellipsoid at the origin. Lengths 50 km away are true to 3 cm a km.
class Projection {
public:
    explicit Projection(GeoOrigin origin);

    /// `degrees` has the longitude as x. Throws InputError, naming `file`, for a point too far to lay flat.
    Vec2 toLocal(Vec2 degrees, const std::string& file) const;
    /// Absent for such a point.
    std::optional<Vec2> toLocalIfNear(Vec2 degrees) const;
    Vec2 toDegrees(Vec2 local) const;

private:
    std::shared_ptr<const GeographicLib::LocalCartesian> m_plane;
};

/// Throws InputError, naming `file` and `place`, for a position that is not a longitude and latitude.
void requireDegrees(Vec2 pos, const std::string& file, const std::string& place);

/// The middle of the box around points in degrees, which may straddle the 180th meridian.
GeoOrigin centreOf(const std::vector<Vec2>& degrees);

} // namespace kerbside
