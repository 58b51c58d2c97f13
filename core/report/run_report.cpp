#include "core/report/run_report.h"

#include "core/run/stored_sample.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

template <class IdType>
std::vector<IdType> worstFirst(const Table<IdType, ReviewFigures>& figures)
{
    std::vector<IdType> sampled;
    for (const IdType id : figures.ids()) {
        if (figures[id].samples > 0) {
            sampled.push_back(id);
        }
    }
    std::ranges::stable_sort(sampled, std::greater(),
                             [&figures](IdType id) { return figures[id].lane.maxM; });
    return sampled;
}

} // namespace

double RunReport::clockZero() const
{
    constexpr double dayS = 24 * 3600;
    return span.fromT < 0 || span.fromT > dayS ? span.fromT : 0;
}

std::string RunReport::clock(double t) const
{
    return clockFace(t - clockZero(), 1);
}

std::string RunReport::roadOf(EdgeId edge) const
{
    return edge ? roadLabel(bake->level->roads[bake->graph->edges[edge].road]) : std::string();
}

std::vector<EdgeId> RunReport::worstEdges() const
{
    return worstFirst(edges);
}

std::vector<VehicleId> RunReport::worstVehicles() const
{
    return worstFirst(vehicles);
}

std::string clockFace(double seconds, int decimals)
{
    const std::int64_t parts = std::llround(std::pow(10, decimals));
    const std::int64_t ticks = std::llround(std::max(seconds, 0.0) * static_cast<double>(parts));
    const std::int64_t whole = ticks / parts;
    const std::string face = whole < 3600
                                 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                                 : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
    return decimals == 0 ? face : fmt::format("{}.{:0{}}", face, ticks % parts, decimals);
}

RunStudy::RunStudy(std::shared_ptr<const Bake> bake, const VehicleNames& names, Evidence evidence)
    : m_bake(std::move(bake)),
      m_review(m_bake, names, evidence), m_series{.comfort = {m_bake->settings.review, evidence.states}}
{
}

void RunStudy::add(std::span<const Sample> samples)
{
    const std::vector<Sample> stored = asStored({samples.begin(), samples.end()});
    samples = stored;
    if (samples.empty()) {
        return;
    }
    m_review.add(samples);
    const std::span<const LaneReading> readings = m_review.readings();
    for (std::size_t index = 0; index < samples.size(); ++index) {
        m_series.add(samples[index], readings[index]);
    }
    m_series.addMeanSpeeds(samples, readings);
    extendStrips(m_strips, samples);
    m_span = {m_span ? m_span->fromT : samples.front().t, samples.back().t};
}

RunReport RunStudy::report(RunFacts facts) const
{
    facts.names = m_review.names();
    RunReport report{.bake = m_bake,
                     .facts = std::move(facts),
                     .span = m_span.value_or(TimeSpan()),
                     .incidents = m_review.incidents(),
                     .fleet = m_review.fleetFigures(),
                     .vehicles = m_review.vehicleFigures(),
                     .edges = m_review.edgeFigures(),
                     .series = m_series,
                     .strips = m_strips,
                     .congestion = m_review.congestion()};
    std::ranges::stable_sort(report.incidents, {}, &Incident::t);
    report.series.setWaits(report.facts.rides);
    return report;
}

} // namespace kerbside
