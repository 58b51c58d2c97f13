#include "app/editor/workspaces/review/vehicle_series.h"

#include <limits>

namespace kerbside::editor {
namespace {

/// `sofar`, which may be null, with the samples that came after it.
std::shared_ptr<const RunSeries> gather(const ShownRun& run, VehicleId vehicle, const RunSeries* sofar,
                                        const Progress& progress)
{
    const ComfortMeter comfort(run.recording.bake->settings.review, run.recording.facts.evidence.states);
    const auto series = std::make_shared<RunSeries>(
        sofar != nullptr ? *sofar : RunSeries{.vehicle = vehicle, .comfort = comfort});
    const std::vector<Extent>& had = series->laneErrorM.extents();
    // The last extent may take the same samples twice, which changes neither its least nor its most.
    const double fromT = had.empty() ? std::numeric_limits<double>::lowest() : had.back().t;
    LaneGauge gauge(*run.recording.bake->graph);
    for (const Chunk& chunk : run.recording.chunks) {
        progress.throwIfCancelled();
        if (chunk.toT > fromT) {
            for (const Sample& sample : run.recording.samplesOf(chunk, vehicle)) {
                if (sample.t > fromT) {
                    series->add(sample, gauge.read(sample));
                }
            }
        }
    }
    series->setWaits(run.recording.facts.rides);
    return series;
}

} // namespace

VehicleSeries::VehicleSeries()
{
    connect(&m_job, &BackgroundJob::ended, this, &VehicleSeries::startNext);
}

void VehicleSeries::restart(const Reviewed& reviewed)
{
    m_next.reset();
    m_job.cancel();
    m_first.reset();
    m_second.reset();
    extend(reviewed);
    emit changed();
}

void VehicleSeries::extend(const Reviewed& reviewed)
{
    if (reviewed.vehicle) {
        m_next = reviewed;
        startNext();
    }
}

void VehicleSeries::startNext()
{
    if (!m_next || m_job.running()) {
        return;
    }
    m_job.start([this, reviewed = *std::exchange(m_next, std::nullopt), first = m_first,
                 second = m_second](const Progress& progress) {
        const VehicleId twin = reviewed.twin();
        return [this, ours = gather(*reviewed.first, reviewed.vehicle, first.get(), progress),
                theirs = second || !twin ? second : gather(*reviewed.second, twin, nullptr, progress)] {
            m_first = ours;
            m_second = theirs;
            emit changed();
        };
    });
}

const RunSeries* VehicleSeries::first(const Reviewed& reviewed) const
{
    return m_first || !reviewed.first ? m_first.get() : &reviewed.first->report.series;
}

const RunSeries* VehicleSeries::second(const Reviewed& reviewed) const
{
    return m_first || !reviewed.second ? m_second.get() : &reviewed.second->report.series;
}

} // namespace kerbside::editor
