// The distribution of lane error over any number of samples.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kerbside {

struct LaneErrorFigures {
    double medianM = 0;
    double p99M = 0;
    double maxM = 0;
    double meanM = 0;
};

/// Holds a histogram, not the errors. The mean and the maximum are exact.
class LaneErrorTally {
public:
    /// Fine quantiles are good to 1 part in 500. Coarse ones, for the many tallies of a city's edges, are
    /// good to 1 part in 32. Neither tells apart errors under 0.2 mm.
    enum class Grain { Fine, Coarse };

    explicit LaneErrorTally(Grain grain = Grain::Fine);

    void add(double errorM)
    {
        const std::size_t bin = binOf(errorM);
        if (bin >= m_bins.size()) {
            m_bins.resize(bin + 1);
        }
        ++m_bins[bin];
        ++m_count;
        m_sumM += errorM;
        m_maxM = std::max(m_maxM, errorM);
    }

    /// Hints that this error is about to be added.
    void prefetchFor(double errorM) const;
    std::uint64_t count() const { return m_count; }
    LaneErrorFigures figures() const;

private:
    std::size_t binOf(double errorM) const
    {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(errorM) + m_floorM);
        return (bits - std::bit_cast<std::uint32_t>(m_floorM)) >> m_droppedBits;
    }

    double quantile(double fraction) const;

    float m_floorM;
    unsigned m_droppedBits;
    std::vector<std::uint32_t> m_bins;
    std::uint64_t m_count = 0;
    double m_sumM = 0;
    double m_maxM = 0;
};

} // namespace kerbside
