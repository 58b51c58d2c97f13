#include "app/editor/runs/shown_run.h"

#include "core/fleet/simulation.h"

namespace kerbside::editor {

LiveRecorder::LiveRecorder(std::shared_ptr<const Bake> bake, const VehicleNames& names, Evidence evidence,
                           std::size_t mostBytes)
    : m_bake(std::move(bake)), m_names(names), m_evidence(evidence),
      m_study(std::make_unique<RunStudy>(m_bake, names, evidence)), m_mostBytes(mostBytes)
{
}

void LiveRecorder::add(std::span<const Sample> samples, const VehicleNames& names,
                       std::span<const SignalChange> lights)
{
    if (names.size() > m_names.size()) {
        m_names = names;
        m_study->addNames(names);
    }
    const std::span<const SignalChange> changes = lights.subspan(std::min(m_lights.size(), lights.size()));
    m_study->addSignals(changes);
    m_lights.insert(m_lights.end(), changes.begin(), changes.end());
    m_study->add(samples);
    for (const Chunk& chunk : m_packer.add(samples)) {
        m_bytes += chunk.bytes->size();
        m_chunks.push_back(chunk);
    }
    for (; m_bytes > m_mostBytes; m_chunks.pop_front()) {
        m_bytes -= m_chunks.front().bytes->size();
        m_forgot = true;
    }
}

void LiveRecorder::setBake(std::shared_ptr<const Bake> bake, const Progress& progress)
{
    const bool sameLimits = bake->settings.review == m_bake->settings.review;
    m_bake = std::move(bake);
    if (!sameLimits) {
        m_study = std::make_unique<RunStudy>(m_bake, m_names, m_evidence);
        m_study->addSignals(m_lights);
        keptSamples().play([this](std::span<const Sample> samples) { m_study->add(samples); }, progress);
    }
}

Recording LiveRecorder::keptSamples() const
{
    Recording recording{
        .bake = m_bake, .facts = {.names = m_names}, .chunks = {m_chunks.begin(), m_chunks.end()}};
    if (const std::optional<Chunk> rest = m_packer.rest()) {
        recording.chunks.push_back(*rest);
    }
    return recording;
}

ShownRunPtr LiveRecorder::runSoFar(RunFacts facts, std::shared_ptr<const Town> town) const
{
    const auto run =
        std::make_shared<ShownRun>(ShownRun{.recording = keptSamples(), .town = std::move(town)});
    Recording& recording = run->recording;
    recording.snapshot = true;
    recording.facts = std::move(facts);
    if (m_forgot) {
        recording.facts.notes.push_back("The samples before " + clockFace(recording.span().fromT) +
                                        " were forgotten to save memory.");
    }
    run->report = m_study->report(recording.facts);
    return run;
}

} // namespace kerbside::editor
