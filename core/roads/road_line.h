// One road as an engine's spline has it: positions by input key or by distance, with width and banking.
#pragma once

#include "core/level/level.h"

#include <vector>

namespace kerbside {

/// A road's cross-section.
struct RoadFrame {
    Vec3 pos;
    /// Both are unit vectors. `right` lies in the road's surface, so it follows the banking.
    Vec3 forward;
    Vec3 right;
    double widthM = 0;
};

/// The input key is 0 at the first point, 1 at the second, and so on. Keys and distances wrap round a closed
/// road, and are held to the ends of an open one. The road must outlive this.
class RoadLine {
public:
    /// `widthM` applies at points that state none.
    RoadLine(const Road& road, double widthM);

    std::size_t spanCount() const { return m_startsM.size() - 1; }
    bool isClosed() const { return m_road->closed; }
    /// Distances are along the centre, slopes included.
    double lengthM() const { return m_startsM.back(); }

    /// The rest need at least one span.
    double distanceAt(double key) const;
    double keyAt(double distanceM) const;
    RoadFrame frameAt(double key) const;
    /// Around a span's whole surface, as seen from above.
    Box boundsOf(std::size_t index) const;

    /// The key in a span whose cross-section passes nearest a point, as seen from above.
    double keyBeside(Vec2 point, std::size_t index) const;
    /// The same, by walking along the road from a key that was right a moment ago.
    double keyFollowing(Vec2 point, double key) const;

private:
    struct Span {
        const RoadPoint& from;
        const RoadPoint& to;

        Vec3 leave() const { return from.leave.value_or(to.pos - from.pos); }
        Vec3 arrive() const { return to.arrive.value_or(to.pos - from.pos); }
        Vec3 pos(double t) const;
        Vec3 velocity(double t) const;
        Vec3 forward(double t) const;
        /// Interpolated between ten samples, as a game that traces the banking has it.
        Vec3 right(double t) const;
        double lengthTo(double t) const;
        /// How far a point is beyond the cross-section at `t`, as seen from above.
        double beyondM(Vec2 point, double t) const;
        double crossing(Vec2 point, double low, double high) const;
    };

    Span spanAt(std::size_t index) const;
    /// The span that a key lies in, and how far through it.
    std::pair<std::size_t, double> locate(double key) const;

    const Road* m_road;
    double m_widthM;
    std::vector<double> m_startsM;
};

} // namespace kerbside
