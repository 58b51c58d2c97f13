// Lane error: how far a vehicle is, as seen from above, from the line that it means to follow.
#pragma once

#include "core/fleet/run.h"
#include "core/graph/graph.h"

#include <cstdint>
#include <span>
#include <vector>

namespace kerbside {

struct LaneErrorFigures {
    double medianM = 0;
    double p99M = 0;
    double maxM = 0;
};

/// Measures from the lane or turn that a sample names, moved sideways by its declared offset. Remembers
/// where each vehicle last was, so that a long lane is not searched from end to end.
class LaneErrorGauge {
public:
    explicit LaneErrorGauge(const Graph& graph) : m_graph(graph) {}

    double measure(const Sample& sample);

private:
    struct LastSeen {
        const Lane* lane = nullptr;
        std::size_t segment = 0;
    };

    const Graph& m_graph;
    std::vector<LastSeen> m_lastSeen;
};

/// The distribution of any number of errors in fixed memory. Quantiles are good to 0.1 mm under 10 cm and
/// to 1 part in 500 above; the maximum is exact.
class LaneErrorTally {
public:
    void add(double errorM);
    LaneErrorFigures figures() const;

private:
    double quantile(double fraction) const;

    std::vector<std::uint64_t> m_bins;
    std::uint64_t m_count = 0;
    double m_maxM = 0;
};

} // namespace kerbside
