// Works out, from each vehicle's track, the parts of its samples that a log leaves out.
#pragma once

#include "core/review/lane_gauge.h"
#include "core/review/track_match.h"

#include <deque>
#include <memory>
#include <span>

namespace kerbside {

/// A heading, a speed or a height that is missing is not a number. Samples come out as they went in, in time
/// order, but some seconds later, since a turn is known only by where it leads.
class TrackFiller {
public:
    /// Long enough to cross a junction and show which way was taken.
    static constexpr double usualHeldS = 12;

    /// `finder` may be null where every sample names its edge.
    TrackFiller(const Graph& graph, const LaneFinder* finder, double heldS = usualHeldS)
        : m_graph(graph), m_finder(finder), m_heldS(heldS), m_gauge(graph)
    {
    }

    /// Each gives the samples that are now complete.
    std::vector<Sample> add(std::span<const Sample> samples);
    std::vector<Sample> finish() { return release(m_held.size()); }

private:
    struct Point {
        double t = 0;
        Vec2 pos;
        std::size_t fix = 0;
    };

    struct Vehicle {
        TrackMatch match;
        /// Those that are held, from `next` on, and a moment before them.
        std::vector<Point> points;
        std::size_t next = 0;

        /// Along its track, at the point `next`.
        Vec2 velocity() const;
        void forgetReleased();
    };

    std::vector<Sample> release(std::size_t count);
    void fill(Sample& sample, const Vehicle& vehicle);

    const Graph& m_graph;
    const LaneFinder* m_finder;
    double m_heldS;
    LaneGauge m_gauge;
    std::vector<std::unique_ptr<Vehicle>> m_vehicles;
    std::deque<Sample> m_held;
};

} // namespace kerbside
