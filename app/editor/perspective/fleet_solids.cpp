#include "app/editor/perspective/fleet_solids.h"

#include "app/editor/perspective/daylight.h"
#include "core/anchors/road_anchors.h"
#include "core/runtime/base/angles.h"
#include "core/runtime/careful/lights.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// Within these distances a vehicle has its wheels and lamps, and is drawn at all.
constexpr double nearM = 70;
constexpr double farM = 320;
constexpr double blinkS = 0.7;

/// The rise of the road under a vehicle for each metre east and north. A vehicle that is not on its road is
/// level.
Vec2 slopeUnder(const Graph& graph, const Landscape* landscape, const Sample& sample,
                const LaneReading& reading)
{
    constexpr double onRoadM = 0.7;
    if (std::abs(sample.pos.z - reading.believed.z) > onRoadM || reading.errorM > reading.waypoint->widthM) {
        return {};
    }
    const Lane& lane = Lanes(graph)[reading.lane];
    const double alongM = reading.waypoint->alongM + planDistance(reading.waypoint->pos, reading.believed);
    const Vec3 chord = lane.at(alongM + 1.4).pos - lane.at(alongM - 1.4).pos;
    Vec2 slope = chord.xy() * (chord.z / std::max(chord.xy().dot(chord.xy()), 0.01));
    const Edge& edge = graph.edges[sample.edge];
    if (landscape != nullptr && landscape->isBanked(edge.stretch)) {
        const Stretch& stretch = graph.stretches[edge.stretch];
        const double bank =
            landscape->bankAt(edge.stretch, nearestOn(stretch.centre, sample.pos.xy()).alongM);
        slope = slope + reading.forward.left() * (stretch.forward == sample.edge ? bank : -bank);
    }
    return slope;
}

Placement standingOn(Vec3 pos, Vec2 forward, Vec2 slope)
{
    const auto unit = [](Vec3 vector) { return vector * (1 / vector.length()); };
    return {pos, unit(atHeight(forward, slope.dot(forward))),
            unit(atHeight(forward.left(), slope.dot(forward.left()))), unit(atHeight(-slope, 1))};
}

Colour paintOf(VehicleRole role, const Sample& sample)
{
    constexpr std::array<Colour, 5> cars{{{0x8590a0}, {0x4d5866}, {0xb9bec6}, {0x7a5d59}, {0x56707a}}};
    return role == VehicleRole::Car ? cars.at(sample.vehicle.index() % cars.size())
                                    : style::vehicle(role, sample.state);
}

} // namespace

PosedVehicle FleetSolids::pose(const TownPtr& town, const Landscape* landscape, const FleetFrame& frame,
                               const Sample& sample)
{
    const Graph& graph = town->graph();
    if (std::exchange(m_town, town) != town) {
        m_gauge.emplace(graph);
        m_wheels.clear();
    }
    // For a moment after an edit, the frame is still of the town before it.
    const bool isOfThisTown =
        graph.edges.contains(sample.edge) && (!sample.turn || graph.turns.contains(sample.turn));
    const LaneReading reading =
        isOfThisTown ? m_gauge.value().read(sample) : LaneReading{.believed = sample.pos};
    const Vec2 forward = direction(sample.heading);
    Wheels& wheels = m_wheels.try_emplace(sample.vehicle, Wheels{sample.pos.xy()}).first->second;
    wheels.rolledM += (sample.pos.xy() - std::exchange(wheels.at, sample.pos.xy())).dot(forward);

    const auto index = static_cast<std::size_t>(frame.find(sample.vehicle) - &*frame.cabs.begin());
    Lamps lamps = index < frame.lamps.size() ? frame.lamps[index] : Lamps();
    if (!lamps.indicator && reading.turn) {
        lamps.indicator =
            runtime::sideOfTurn(graph.turns[reading.turn], graph, town->bake->settings.rules.driveOn);
    }
    if (frame.t / blinkS - std::floor(frame.t / blinkS) > 0.6) {
        lamps.indicator.reset();
    }
    const VehicleRole role = frame.roleOf(sample.vehicle);
    return {sample,
            reading,
            {standingOn(sample.pos, forward,
                        isOfThisTown ? slopeUnder(graph, landscape, sample, reading) : Vec2{}),
             town->sizeOf(sample.type), role, paintOf(role, sample), sample.steering, wheels.rolledM, lamps}};
}

void FleetSolids::addVehicles(Solids& picture, const Eye& eye, const TownPtr& town,
                              const Landscape* landscape, const FleetFrame& frame, VehicleId except)
{
    for (const Sample& sample : frame.cabs) {
        const double awayM = (sample.pos - eye.pos()).length();
        if (sample.vehicle != except && awayM < std::max(farM, eye.farM * 0.7) &&
            eye.sees(sample.pos, town->sizeOf(sample.type).lengthM)) {
            const PosedVehicle vehicle = pose(town, landscape, frame, sample);
            addVehicle(picture, vehicle.look, awayM < nearM);
            addShadow(picture, vehicle);
        }
    }
}

void addShadow(Solids& picture, const PosedVehicle& vehicle)
{
    Placement ground = vehicle.look.body;
    if (vehicle.reading.errorM < 3) {
        ground.origin.z = std::min(ground.origin.z, vehicle.reading.believed.z);
    }
    const double aheadM = vehicle.look.size.lengthM / 2;
    const double leftM = vehicle.look.size.widthM / 2 + 0.08;
    picture.flat({ground({-aheadM, leftM, 0.02}), ground({aheadM, leftM, 0.02}),
                  ground({aheadM, -leftM, 0.02}), ground({-aheadM, -leftM, 0.02})},
                 daylight::shade, Coat::Shadow);
}

void addSignals(Solids& picture, const Eye& eye, const Landscape& landscape, const SignalLights& lights)
{
    constexpr double mostAwayM = 200;
    constexpr double poleM = 2.4;
    constexpr double lampM = 0.34;
    for (const SignalHead& head : landscape.heads) {
        if ((head.pos - eye.pos()).length() > mostAwayM || !eye.sees(head.pos, 2 * poleM)) {
            continue;
        }
        const Placement post = Placement::level(head.pos, head.facing);
        picture.rod(head.pos, head.pos + upBy(poleM), 0.06, daylight::trim);
        picture.block(post, {-0.14, -0.2, poleM}, {0.14, 0.2, poleM + 3 * lampM + 0.06}, daylight::rubber);
        const bool isKnown = lights.contains(head.set) && head.group < lights[head.set].size();
        for (const Light light : {Light::Green, Light::Amber, Light::Red}) {
            std::array<Vec3, 8> lens;
            for (std::size_t corner = 0; corner < lens.size(); ++corner) {
                const Vec2 round = direction(pi * static_cast<double>(corner) / 4) * (lampM * 0.44);
                lens.at(corner) =
                    post({0.15, round.x, poleM + 0.03 + (static_cast<int>(light) + 0.5) * lampM + round.y});
            }
            const bool isLit = isKnown && lights[head.set][head.group] == light;
            picture.flat(lens, style::light(light).towards(daylight::rubber, isLit ? 0 : 0.84), Coat::Paint);
        }
    }
}

} // namespace kerbside::editor
