#include "app/editor/runs/shown_run.h"

#include "core/fleet/simulation.h"

namespace kerbside::editor {

LiveRecorder::LiveRecorder(std::shared_ptr<const Bake> bake, const VehicleNames& names, std::size_t mostBytes)
    : m_bake(std::move(bake)), m_study(m_bake, names), m_mostBytes(mostBytes)
{
}

void LiveRecorder::add(std::span<const Sample> samples)
{
    m_study.add(samples);
    for (const Chunk& chunk : m_packer.add(samples)) {
        m_bytes += chunk.bytes->size();
        m_chunks.push_back(chunk);
    }
    for (; m_bytes > m_mostBytes; m_chunks.pop_front()) {
        m_bytes -= m_chunks.front().bytes->size();
        m_forgot = true;
    }
}

ShownRunPtr LiveRecorder::runSoFar(const Simulation& simulation) const
{
    const auto run = std::make_shared<ShownRun>();
    Recording& recording = run->recording;
    recording.bake = m_bake;
    if (const Tariff& tariff = simulation.tariff(); tariff != m_bake->settings.fare.tariff) {
        const auto repriced = std::make_shared<Bake>(*m_bake);
        repriced->settings.fare.tariff = tariff;
        recording.bake = repriced;
    }
    recording.facts = factsOf(simulation, "Live simulation");
    recording.chunks.assign(m_chunks.begin(), m_chunks.end());
    if (const std::optional<Chunk> rest = m_packer.rest()) {
        recording.chunks.push_back(*rest);
    }
    if (m_forgot) {
        recording.facts.notes.push_back("The samples before " + clockFace(recording.span().fromT) +
                                        " were forgotten to save memory.");
    }
    run->report = m_study.report(recording.facts);
    return run;
}

} // namespace kerbside::editor
