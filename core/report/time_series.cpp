#include "core/report/time_series.h"

#include <algorithm>
#include <cmath>

namespace kerbside {
namespace {

/// Holds every moment of an hour sampled at 10 Hz.
constexpr std::size_t mostExtents = 40'000;

void widen(Extent& extent, const Extent& by)
{
    extent.low = std::min(extent.low, by.low);
    extent.high = std::max(extent.high, by.high);
}

void append(std::vector<Extent>& extents, const Extent& next, double intervalS)
{
    if (extents.empty() || next.t >= extents.back().t + intervalS) {
        extents.push_back(next);
    } else {
        widen(extents.back(), next);
    }
}

} // namespace

void TimeSeries::add(double t, double value)
{
    append(m_extents, {t, static_cast<float>(value), static_cast<float>(value)}, m_intervalS);
    while (m_extents.size() > mostExtents) {
        coarsen();
    }
}

void TimeSeries::coarsen()
{
    m_intervalS *= 2;
    std::vector<Extent> merged;
    for (const Extent& extent : m_extents) {
        append(merged, extent, m_intervalS);
    }
    m_extents = std::move(merged);
}

std::vector<Extent> TimeSeries::reduced(TimeSpan span, std::size_t columns) const
{
    auto first = std::ranges::lower_bound(m_extents, span.fromT, {}, &Extent::t);
    const auto end = std::ranges::upper_bound(m_extents, span.toT, {}, &Extent::t);
    std::vector<Extent> points;
    if (first != m_extents.begin()) {
        points.push_back(*std::prev(first));
    }
    const auto count = static_cast<double>(columns);
    const double perSecond = span.seconds() > 0 ? count / span.seconds() : 0;
    for (double lastColumn = -1; first < end; ++first) {
        const double column =
            std::clamp(std::floor((first->t - span.fromT) * perSecond), 0.0, std::max(count - 1, 0.0));
        if (column > lastColumn) {
            points.push_back(*first);
        } else {
            widen(points.back(), *first);
        }
        lastColumn = column;
    }
    if (end != m_extents.end()) {
        points.push_back(*end);
    }
    return points;
}

} // namespace kerbside
