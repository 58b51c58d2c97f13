// A quantity over time, kept and drawn as the least and the most in each short interval, so that no spike is
// ever lost.
#pragma once

#include <cstddef>
#include <vector>

namespace kerbside {

struct TimeSpan {
    double fromT = 0;
    double toT = 0;

    double seconds() const { return toT - fromT; }
    bool holds(double t) const { return t >= fromT && t <= toT; }
    TimeSpan shifted(double byS) const { return {fromT + byS, toT + byS}; }
    bool operator==(const TimeSpan&) const = default;
};

/// The values from `t` until the next extent.
struct Extent {
    double t = 0;
    float low = 0;
    float high = 0;

    bool operator==(const Extent&) const = default;
};

/// Its memory is bounded: the intervals double in length whenever there are too many.
class TimeSeries {
public:
    /// In time order.
    void add(double t, double value);

    const std::vector<Extent>& extents() const { return m_extents; }
    /// At most one extent for each of `columns` equal parts of `span`, and the nearest one beyond each end.
    std::vector<Extent> reduced(TimeSpan span, std::size_t columns) const;

private:
    void coarsen();

    std::vector<Extent> m_extents;
    double m_intervalS = 0.01;
};

} // namespace kerbside
