#include "app/editor/workspaces/review/calibration_bench.h"

#include "app/editor/base/wording.h"
#include "core/base/text.h"
#include "core/learning/calibration.h"

namespace kerbside::editor {
namespace {

Row rowOf(const DriverFinding& finding, bool isFault)
{
    using enum DriverFinding::Verdict;
    const bool isFaulty = isFault && finding.verdict == Found;
    const bool isKnown = finding.verdict == Found || finding.verdict == NotSeen;
    const Colour colour = isKnown ? style::stop : style::note;
    const char* icon = isKnown ? "tick" : "note";
    return {.title = asText(finding.name),
            .value = asText(verdictInWords(finding)),
            .detail = asText(finding.reason),
            .icon = isFaulty ? "warning" : icon,
            .colour = isFaulty ? style::error : colour};
}

} // namespace

CalibrationBench::CalibrationBench(Document& document) : m_document(document)
{
    connect(&document, &Document::projectChanged, this, &CalibrationBench::changed);
}

void CalibrationBench::setRun(ShownRunPtr run, bool different)
{
    m_run = std::move(run);
    if (different) {
        m_job.cancel();
        m_settings.clear();
        m_notes.clear();
        m_findings.show({});
        emit changed();
    }
}

void CalibrationBench::calibrate()
{
    if (!m_run) {
        return;
    }
    m_job.start(tr("Calibrating"), [this, run = m_run](const Progress& progress) {
        const Recording& recording = run->recording;
        const PlayRun play = [&](const TakeSamples& take) { recording.play(take, progress); };
        return [this, result = kerbside::calibrate(recording.bake, recording.facts.names,
                                                   recording.facts.evidence, play, progress)] {
            std::vector<Row> rows;
            for (const bool isFault : {false, true}) {
                for (const DriverFinding& finding : isFault ? result.faults : result.numbers) {
                    rows.push_back(rowOf(finding, isFault));
                }
            }
            m_settings = result.settings();
            m_notes = asText(joined(result.notes, "\n\n"));
            m_findings.show(Rows::of(rows));
            emit changed();
        };
    });
}

void CalibrationBench::adopt()
{
    m_document.apply(tr("Use the calibrated driver"), [this](Project& project, const Bake&) {
        for (const auto& [key, value] : m_settings) {
            project.settings[key] = value;
        }
    });
}

bool CalibrationBench::adopted() const
{
    return std::ranges::includes(m_document.project().settings, m_settings);
}

} // namespace kerbside::editor
