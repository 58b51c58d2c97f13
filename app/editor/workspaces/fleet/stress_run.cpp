#include "app/editor/workspaces/fleet/stress_run.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/symbols.h"

#include <algorithm>

namespace kerbside::editor {

StressRun::StressRun(const Document& document) : m_document(document)
{
    connect(&document, &Document::townChanged, this, &RunSource::townChanged);
}

void StressRun::load(const std::shared_ptr<const Bake>& bake, const StressFailure& failure)
{
    clear();
    m_job.start([this, bake, failure](const Progress& /*progress*/) {
        return [this, bake, failure, replay = replayStress(*bake, failure.edge, failure.entry)] {
            m_bake = bake;
            m_failure = failure;
            m_replay = replay;
            std::vector<Vec3> points;
            points.reserve(m_replay.samples.size());
            for (const Sample& sample : m_replay.samples) {
                points.push_back(sample.pos);
            }
            m_track = pathThrough(points);
            announceRestart();
            emit loadedChanged();
        };
    });
}

void StressRun::clear()
{
    m_job.cancel();
    m_replay = {};
    m_bake.reset();
    m_step = 0;
    m_frame = {};
    m_readout.clear();
    announceRestart();
    emit loadedChanged();
    emit readoutChanged();
}

void StressRun::seek(double t)
{
    if (!loaded()) {
        return;
    }
    m_step = std::min(static_cast<std::size_t>(std::lround(t / m_bake->settings.fleet.stepS)),
                      m_replay.samples.size() - 1);
    Sample now = m_replay.samples[m_step];
    now.vehicle = VehicleId(0);
    m_frame = {.t = t};
    m_frame.cabs.add(now);
    m_readout = tr("%1 s · %2 · waypoint %3 away")
                    .arg(numberText(now.t, 1), speedText(std::abs(now.speedMps)),
                         lengthText(planDistance(now.pos, m_replay.aims[m_step])));
    emit soughtFrameChanged();
    emit readoutChanged();
}

Box StressRun::area() const
{
    Box area = Box::around(m_failure.pos.xy(), 0);
    for (const Sample& sample : m_replay.samples) {
        if (sample.t <= m_failure.t) {
            area.include(sample.pos.xy());
        }
    }
    return area.grown(2 * m_bake->settings.cab.lengthM);
}

void StressRun::draw(const View& view, Colour accent, Mesh& mesh) const
{
    if (!loaded()) {
        return;
    }
    const Settings& settings = m_bake->settings;
    const Sample& first = m_replay.samples.front();
    const Sample& now = m_replay.samples[m_step];
    const Vec2 aim = m_replay.aims[m_step].xy();
    mesh.line(pathOf(m_bake->graph->edges[m_failure.edge].lane), {accent, 0, 1.5});

    const Path track = simplified(m_track, 0.3 / view.pxPerM);
    const double drivenM = m_track.at(std::min(m_step, m_track.size() - 1)).alongM;
    if (m_track.back().alongM > 0) {
        mesh.line(track, {style::white.faded(0.25), 0, 0.7});
    }
    if (drivenM > 0) {
        mesh.line(partOf(track, 0, drivenM), {style::error, 0, 1.3});
    }
    drawCabOutline(mesh, {first.pos.xy(), direction(first.heading)}, settings.cab,
                   cabPen(settings.cab, style::white.faded(0.22)));

    if (settings.driver.profile != DriverProfile::Careful) {
        mesh.dot(aim, {accent.faded(0.2), settings.driver.acceptRadiusM});
    }
    const Pose pose{now.pos.xy(), direction(now.heading)};
    const Pen body = cabPen(settings.cab, now.t >= m_failure.t ? style::error : style::white);
    mesh.line(pose.pos, aim, {accent, 0, 0.7});
    drawCabOutline(mesh, pose, settings.cab, body.outline(style::shadow, 1.4));
    drawCabOutline(mesh, pose, settings.cab, body);
    drawChevron(mesh, pose, {style::shadow, settings.cab.widthM / 3, 2});
    drawPin(mesh, aim, {accent, 0, 3.5});
}

} // namespace kerbside::editor
