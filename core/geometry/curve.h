// A line on the ground made of straights and circular arcs, so that its heading and curvature are exact.
#pragma once

#include "core/runtime/base/arc.h"

#include <cstddef>
#include <vector>

namespace kerbside {

/// How much a stretch of curve bends.
struct Bend {
    /// The curvature that is greatest in size, with its sign.
    double sharpest = 0;
    /// In radians, left and right both counting as positive.
    double turning = 0;
};

class Curve {
public:
    /// An arc of no length is left out, unless it is the first.
    void append(Pose start, double lengthM, double curvature);
    void append(const Curve& other, double fromM, double toM);
    void append(const Curve& other) { append(other, 0, other.lengthM()); }

    void reserve(std::size_t arcs) { m_arcs.reserve(arcs); }

    const std::vector<Arc>& arcs() const { return m_arcs; }
    double lengthM() const { return m_arcs.empty() ? 0 : m_arcs.back().toM(); }
    /// These need at least one arc. Distances are held to the curve's ends.
    const Arc& arcAt(double alongM) const;
    Pose at(double alongM) const;
    Bend bend(double fromM, double toM) const;
    Bend bend() const { return bend(0, lengthM()); }

    /// Distances from `fromM` to `toM`, both included, about `spacingM` apart and closer in a bend, so that
    /// the chords between them stay within `sagM` of the curve.
    std::vector<double> stations(double fromM, double toM, double spacingM, double sagM) const;

private:
    std::size_t indexAt(double alongM) const;

    std::vector<Arc> m_arcs;
};

} // namespace kerbside
