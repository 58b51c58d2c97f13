#include "core/review/review.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {

Review::Review(std::shared_ptr<const Bake> bake) : m_bake(std::move(bake)), m_gauge(*m_bake->graph) {}

void Review::add(std::span<const Sample> samples)
{
    for (const Sample& sample : samples) {
        const double errorM = m_gauge.measure(sample);
        m_tally.add(errorM);
        chart(sample.t, errorM);
        watchOffLane(sample, errorM);
    }
}

void Review::chart(double t, double errorM)
{
    // A time that has been summed from steps may fall just short of its whole second.
    const double second = std::floor(t + 1e-6);
    if (m_seconds.empty() || m_seconds.back().t < second) {
        m_seconds.push_back({.t = second});
        m_samplesThisSecond = 0;
    }
    LaneErrorSecond& now = m_seconds.back();
    now.meanM += (errorM - now.meanM) / static_cast<double>(++m_samplesThisSecond);
    now.maxM = std::max(now.maxM, errorM);
}

void Review::watchOffLane(const Sample& sample, double errorM)
{
    const ReviewSettings& limits = m_bake->settings.review;
    m_excursions.resize(std::max(m_excursions.size(), sample.vehicle.index() + 1));
    Excursion& excursion = m_excursions[sample.vehicle.index()];
    if (errorM < limits.offLaneM) {
        excursion.start.reset();
        excursion.reported = false;
        return;
    }
    if (!excursion.start) {
        excursion.start = sample;
    }
    if (!excursion.reported && sample.t - excursion.start->t >= limits.offLaneS - 1e-6) {
        excursion.reported = true;
        const Road& road = m_bake->level->roads[m_bake->graph->edges[sample.edge].road];
        m_incidents.push_back({"off-lane", sample.vehicle, excursion.start->t, excursion.start->pos,
                               fmt::format("{} is {:.2f} m from its lane on {}.", cabName(sample.vehicle),
                                           errorM, roadLabel(road))});
    }
}

} // namespace kerbside
