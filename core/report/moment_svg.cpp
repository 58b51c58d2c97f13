#include "core/report/moment_svg.h"

#include "core/project/vehicle_types.h"
#include "core/report/svg.h"
#include "core/report/svg_sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

constexpr Vec2 pictureSize{480, 320};
/// The track is drawn for this long on either side of the moment.
constexpr double aroundS = 8;
constexpr double leastSideM = 36;
constexpr double mostSideM = 300;
constexpr const char* beliefInk = "#35b896";
constexpr const char* faultInk = "#f4713b";

struct TrackPoint {
    Sample sample;
    LaneReading reading;
};

struct Moment {
    const Incident* incident = nullptr;
    std::vector<TrackPoint> track;
    /// Every vehicle's last sample up to the moment.
    std::map<VehicleId, Sample> vehicles;

    void add(const Sample& sample, LaneGauge& gauge)
    {
        const double sinceS = sample.t - incident->worstT;
        if (sample.vehicle == incident->vehicle && std::abs(sinceS) <= aroundS) {
            track.push_back({sample, gauge.read(sample)});
        }
        if (sinceS > -2 && sinceS < 1e-3) {
            vehicles[sample.vehicle] = sample;
        }
    }

    const TrackPoint& worst() const
    {
        return *std::ranges::min_element(track, {}, [this](const TrackPoint& point) {
            return std::abs(point.sample.t - incident->worstT);
        });
    }
};

/// The vehicle is always in it, and its track and belief as far as they fit.
SvgSheet sheetFor(const Moment& moment)
{
    const Vec2 pos = moment.worst().sample.pos.xy();
    Box area = Box::around(pos, 6);
    for (const TrackPoint& point : moment.track) {
        if (std::abs(point.sample.t - moment.incident->worstT) < aroundS / 3) {
            for (const Vec3 spot : {point.sample.pos, point.reading.believed}) {
                area.include(pos + (spot.xy() - pos).unit() * std::min(distance(pos, spot.xy()), mostSideM));
            }
        }
    }
    const Vec2 size = area.grown(5).size();
    return {
        pictureSize, area.centre(),
        std::min(pictureSize.x / std::max(size.x, leastSideM), pictureSize.y / std::max(size.y, leastSideM))};
}

std::string surroundings(const Bake& bake, const SvgSheet& sheet)
{
    std::string svg =
        sheet.areas(*bake.level) + R"(<g fill="none" stroke-linecap="round" stroke-linejoin="round">)";
    std::multimap<double, std::string> byHeight;
    for (const Stretch& stretch : bake.graph->stretches) {
        const double z = stretch.centre[stretch.centre.size() / 2].pos.z;
        byHeight.emplace(z, sheet.road(stretch, 0x434b58, 1, roadInWords(bake.level->roads[stretch.road])));
    }
    for (const auto& [z, road] : byHeight) {
        svg += road;
    }
    svg += "</g>";
    for (const Obstacle& obstacle : bake.level->obstacles) {
        if (const Vec2 spot = sheet.spotOf(obstacle.pos); Box{{}, pictureSize}.overlaps({spot, spot})) {
            svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="#b8a48c"/>)", spot.x,
                               spot.y, std::max(obstacle.radiusM * sheet.pxPerM, 1.5));
        }
    }
    return svg;
}

std::string polyline(const std::vector<Vec2>& spots, bool isBelief)
{
    std::string points;
    for (const Vec2 spot : spots) {
        points += fmt::format("{:.1f},{:.1f} ", spot.x, spot.y);
    }
    return fmt::format(
        R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="1.6" stroke-dasharray="{}"/>)", points,
        isBelief ? beliefInk : "#fff", isBelief ? "6 4" : "none");
}

/// The track and then the belief, each placed by `spotOf(t, position)`.
std::string tracks(const Moment& moment, const std::function<Vec2(double, Vec3)>& spotOf)
{
    std::vector<Vec2> actual;
    std::vector<Vec2> believed;
    for (const TrackPoint& point : moment.track) {
        actual.push_back(spotOf(point.sample.t, point.sample.pos));
        believed.push_back(spotOf(point.sample.t, point.reading.believed));
    }
    return polyline(actual, false) + polyline(believed, true);
}

/// Pointed at the front.
std::string body(const SvgSheet& sheet, Vec3 pos, Vec2 forward, const CabSettings& size,
                 const std::string& paint)
{
    constexpr double leastLengthPx = 12;
    const double scale = std::max(sheet.pxPerM, leastLengthPx / size.lengthM) / 2;
    const Vec2 ahead = Vec2{forward.x, -forward.y} * (size.lengthM * scale);
    const Vec2 side = Vec2{forward.y, forward.x} * (size.widthM * scale);
    std::string points;
    for (const Vec2 corner : {side - ahead, side + ahead * 0.7, ahead, ahead * 0.7 - side, -side - ahead}) {
        const Vec2 spot = sheet.spotOf(pos) + corner;
        points += fmt::format("{:.1f},{:.1f} ", spot.x, spot.y);
    }
    return fmt::format(R"(<polygon points="{}" {}/>)", points, paint);
}

std::string bodies(const Moment& moment, const SvgSheet& sheet, const VehicleTypes& types)
{
    const auto sizeOf = [&types](const Sample& one) {
        return types[types.contains(one.type) ? one.type : cabType].size;
    };
    const auto solid = [&](const Sample& one, const char* ink) {
        return body(sheet, one.pos, direction(one.heading), sizeOf(one),
                    fmt::format(R"(fill="{}" fill-opacity="0.9" stroke="#07090c")", ink));
    };
    std::string svg;
    for (const auto& [id, other] : moment.vehicles) {
        const Vec2 spot = sheet.spotOf(other.pos);
        if (id != moment.incident->vehicle && Box{{}, pictureSize}.grown(40).overlaps({spot, spot})) {
            svg += solid(other, std::ranges::count(moment.incident->others, id) > 0 ? "#e9b43c" : "#99a2b0");
        }
    }
    const auto& [own, reading] = moment.worst();
    return svg + solid(own, faultInk) +
           body(sheet, reading.believed, reading.forward, sizeOf(own),
                fmt::format(R"(fill="none" stroke="{}")", beliefInk));
}

/// Height against time, in a corner. Empty where the vehicle is at its lane's height.
std::string sideView(const Moment& moment, double limitM)
{
    constexpr Vec2 size{170, 90};
    constexpr double marginPx = 10;
    const double aboveM = moment.worst().sample.pos.z - moment.worst().reading.believed.z;
    if (std::abs(aboveM) < limitM / 2) {
        return {};
    }
    Box range;
    for (const TrackPoint& point : moment.track) {
        range.include({point.sample.t, point.sample.pos.z});
        range.include({point.sample.t, point.reading.believed.z});
    }
    const auto spotOf = [&range, size](double t, Vec3 pos) {
        return Vec2{marginPx + (t - range.low.x) / std::max(range.size().x, 1.0) * (size.x - 2 * marginPx),
                    size.y - marginPx - (pos.z - range.low.y) / range.size().y * (size.y - 4 * marginPx)};
    };
    const Vec2 spot = spotOf(moment.worst().sample.t, moment.worst().sample.pos);
    return fmt::format(
        R"svg(<g transform="translate({} 8)"><rect width="{}" height="{}" rx="4" fill="#0e1014"/>)svg"
        R"(<text x="10" y="18" fill="#dfe3ea">{:.1f} m {} its lane</text>{})"
        R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" fill="{}"/></g>)",
        pictureSize.x - size.x - 8, size.x, size.y, std::abs(aboveM), aboveM > 0 ? "above" : "below",
        tracks(moment, spotOf), spot.x, spot.y, faultInk);
}

std::string pictureOf(const Bake& bake, const Moment& moment)
{
    if (moment.track.empty()) {
        return {};
    }
    const SvgSheet sheet = sheetFor(moment);
    return sheet.start(moment.incident->message) + surroundings(bake, sheet) +
           tracks(moment, [&sheet](double, Vec3 pos) { return sheet.spotOf(pos); }) +
           bodies(moment, sheet, vehicleTypes(bake.settings)) +
           sideView(moment, bake.settings.review.heightM) + sheet.scaleBar() + "</svg>\n";
}

} // namespace

std::vector<std::string> momentSvgs(const RunReport& report, std::span<const Incident* const> incidents,
                                    const PlayRun& play)
{
    std::vector<Moment> moments;
    moments.reserve(incidents.size());
    for (const Incident* incident : incidents) {
        moments.push_back({incident});
    }
    LaneGauge gauge(*report.bake->graph);
    if (play && !moments.empty()) {
        play([&](std::span<const Sample> samples) {
            for (Moment& moment : moments) {
                const double t = moment.incident->worstT;
                for (auto sample = std::ranges::lower_bound(samples, t - aroundS, {}, &Sample::t);
                     sample != samples.end() && sample->t <= t + aroundS; ++sample) {
                    moment.add(*sample, gauge);
                }
            }
        });
    }
    std::vector<std::string> pictures;
    pictures.reserve(moments.size());
    for (const Moment& moment : moments) {
        pictures.push_back(pictureOf(*report.bake, moment));
    }
    return pictures;
}

} // namespace kerbside
