#include "app/editor/workspaces/map/route_probe.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/models/fare_rows.h"
#include "core/base/units.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double chevronSpacingPx = 70;
/// Level ground is drawn as a flat line, not as its rounding errors.
constexpr double leastRiseM = 2;

void drawWay(const Path& whole, Colour colour, const View& view, Mesh& mesh)
{
    if (whole.size() < 2) {
        return;
    }
    const Path path = simplified(whole, 0.3 / view.pxPerM);
    const Pen pen{colour, 0.3, 2.4};
    mesh.line(path, pen.outline(style::shadow, 1.3));
    mesh.line(path, pen);
    const double spacingM = chevronSpacingPx / view.pxPerM;
    for (int index = 0; (index + 0.5) * spacingM < whole.back().alongM; ++index) {
        const Pose pose = poseAlong(whole, (index + 0.5) * spacingM);
        if (view.area().overlaps(Box::around(pose.pos, 0))) {
            drawChevron(mesh, pose, {style::shadow, 0.7, 5.5, 1.2});
            drawChevron(mesh, pose, {style::white, 0.7, 5.5});
        }
    }
}

} // namespace

void RouteProbe::show(const TownPtr& town)
{
    m_town = town;
    probe();
}

void RouteProbe::add(const ProbeEnd& end)
{
    if (m_ends.size() == 2) {
        m_ends.clear();
    }
    m_ends.push_back(end);
    probe();
}

void RouteProbe::reverse()
{
    std::ranges::reverse(m_ends);
    probe();
}

void RouteProbe::clear()
{
    m_ends.clear();
    probe();
}

void RouteProbe::frame()
{
    Box area;
    for (const ProbedRoute::End& end : m_route.ends) {
        area.include(end.pos.xy());
    }
    for (const CentrePoint& point : m_path) {
        area.include(point.pos.xy());
    }
    if (!area.empty()) {
        emit framed(m_route.blocked ? Box::around(m_route.blocked->xy(), 0) : area);
    }
}

void RouteProbe::probe()
{
    if (!m_town) {
        return;
    }
    if (m_ends.empty()) {
        m_job.cancel();
        adopt(*m_town->bake, {});
        return;
    }
    m_job.start([this, town = m_town, ends = m_ends](const Progress& progress) {
        return [this, town, route = probeRoute(*town, ends, progress)] { adopt(*town->bake, route); };
    });
}

void RouteProbe::adopt(const Bake& bake, const ProbedRoute& route)
{
    m_route = route;
    m_path.clear();
    std::vector<Vec2> heights;
    std::vector<Vec2> speeds;
    for (const Waypoint& waypoint : route.way) {
        m_path.push_back({waypoint.pos, waypoint.alongM});
        heights.push_back({waypoint.alongM, waypoint.pos.z});
        speeds.push_back({waypoint.alongM, toMph(waypoint.speedMps)});
    }
    m_height.show(profilePlot(heights, leastRiseM, false));
    m_speed.show(profilePlot(speeds, 1, true));
    std::vector<Row> rows;
    if (route.travel) {
        rows = {
            {tr("Length"), lengthText(route.travel->lengthM())},
            {tr("Time"), clockText(std::round(route.travel->seconds()))},
            {tr("Satnav"), route.satnav.empty() ? tr("No route") : lengthText(route.satnav.back().alongM)},
            {tr("Fare"), moneyText(bake, route.price.fare())}};
        std::ranges::move(fareRows(bake, fareLines(route.price, *bake.zoning)), std::back_inserter(rows));
    }
    m_figures.show(Rows::of(rows));
    emit changed();
}

void RouteProbe::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_showsSatnav && m_route.satnav.size() >= 2) {
        const Path path = simplified(m_route.satnav, 0.3 / scene.view.pxPerM);
        mesh.line(path, {style::shadow, 0.9, 5, 1});
        mesh.line(path, {style::landmark, 0.9, 5});
    }
    // Among coloured roads, only white stands out.
    const Colour colour = m_route.travel ? scene.accent : style::warning;
    drawWay(m_path, scene.look.shades ? style::white : colour, scene.view, mesh);
    for (const ProbedRoute::End& end : m_route.ends) {
        const bool start = &end == &m_route.ends.front();
        if (m_route.travel && !m_path.empty()) {
            mesh.line(end.pos.xy(), (start ? m_path.front() : m_path.back()).pos.xy(),
                      {style::white, 0, 0.8});
        }
        drawPin(mesh, end.pos.xy(), {style::white, 0, 6.5});
        mesh.dot(end.pos.xy(), {start ? style::shadow : scene.accent, 0, 4});
    }
    if (m_route.blocked) {
        drawProblem(mesh, m_route.blocked->xy(), Severity::Error, 0);
    }
    if (const Waypoint* waypoint = underCursor()) {
        drawPin(mesh, waypoint->pos.xy(), {style::white, 0, 5});
    }
}

const Waypoint* RouteProbe::underCursor() const
{
    if (m_cursor < 0 || m_route.way.empty()) {
        return nullptr;
    }
    const double alongM = m_cursor * m_route.way.back().alongM;
    return &*std::ranges::min_element(
        m_route.way, {}, [alongM](const Waypoint& waypoint) { return std::abs(waypoint.alongM - alongM); });
}

QString RouteProbe::title() const
{
    if (m_route.ends.empty()) {
        return {};
    }
    return tr("%1  →  %2")
        .arg(asText(m_route.ends.front().name),
             m_route.ends.size() == 2 ? asText(m_route.ends.back().name) : QStringLiteral("…"));
}

QString RouteProbe::refusal() const
{
    return capitalised(asText(m_route.refusal));
}

QString RouteProbe::heightNote() const
{
    if (const Waypoint* at = underCursor()) {
        return tr("%1 m at %2").arg(numberText(at->pos.z, 1), lengthText(at->alongM));
    }
    double climbM = 0;
    for (std::size_t index = 1; index < m_path.size(); ++index) {
        climbM += std::max(0.0, m_path[index].pos.z - m_path[index - 1].pos.z);
    }
    return tr("Climbs %1").arg(lengthText(climbM));
}

QString RouteProbe::speedNote() const
{
    if (const Waypoint* at = underCursor()) {
        return tr("%1 at %2").arg(speedText(at->speedMps), lengthText(at->alongM));
    }
    const Travel travel = m_route.travel.value_or(Travel());
    return travel.milliseconds > 0 ? tr("Mean %1").arg(speedText(travel.lengthM() / travel.seconds()))
                                   : QString();
}

} // namespace kerbside::editor
