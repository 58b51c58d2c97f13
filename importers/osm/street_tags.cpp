#include "importers/osm/street_tags.h"

#include "core/base/text.h"
#include "core/runtime/base/angles.h"
#include "importers/common/account.h"
#include "importers/common/words.h"

#include <algorithm>
#include <utility>

namespace kerbside::osm {
namespace {

/// A lane with no arrow, or one that merges, carries on ahead.
double angleOfArrow(std::string_view word)
{
    constexpr std::array<std::pair<std::string_view, double>, 7> arrows{{{"slight_left", 35},
                                                                         {"left", 90},
                                                                         {"sharp_left", 135},
                                                                         {"slight_right", -35},
                                                                         {"right", -90},
                                                                         {"sharp_right", -135},
                                                                         {"reverse", 180}}};
    const auto* const found = std::ranges::find(arrows, word, &std::pair<std::string_view, double>::first);
    return found == arrows.end() ? 0 : fromDegrees(found->second);
}

/// From "left|through;right". A lane between two bars may be empty.
std::vector<std::vector<double>> parseArrows(std::string_view text)
{
    std::vector<std::vector<double>> lanes;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t bar = std::min(text.find('|', start), text.size());
        std::vector<double>& lane = lanes.emplace_back();
        std::ranges::transform(splitList(text.substr(start, bar - start), ';'), std::back_inserter(lane),
                               angleOfArrow);
        lane.resize(std::max<std::size_t>(lane.size(), 1));
        start = bar + 1;
    }
    return lanes;
}

} // namespace

std::optional<Control> controlAt(const Tags& node)
{
    const std::string_view highway = node["highway"];
    if (highway == "traffic_signals") {
        const bool isForOthers =
            isOneOf(node["traffic_signals"], {"crossing", "crossing_only", "pedestrian_crossing", "emergency",
                                              "level_crossing", "ramp_meter", "bridge", "blinker"});
        return isForOthers ? std::nullopt : std::optional(Control::Signals);
    }
    if (highway == "mini_roundabout") {
        return Control::Roundabout;
    }
    return highway == "stop" && node["stop"] == "all" ? std::optional(Control::AllStop) : std::nullopt;
}

void addLaneArrows(const Tags& way, bool reversed, const Road& first, const Road& last,
                   const std::string& label, Level& level)
{
    const auto add = [&](std::string_view text, int stated, Vec3 before, Vec3 end) {
        if (text.empty()) {
            return;
        }
        if (auto lanes = parseArrows(text); std::cmp_equal(lanes.size(), std::max(stated, 1))) {
            level.laneArrows.push_back({{end, (end - before).xy().unit()}, std::move(lanes)});
        } else {
            skip(level, "turn:lanes tag", "it does not list as many lanes as the road has", label);
        }
    };
    if (last.closed) {
        return;
    }
    const std::string_view ahead = way[reversed ? "turn:lanes:backward" : "turn:lanes:forward"];
    add(ahead.empty() && last.oneWay ? way["turn:lanes"] : ahead, last.lanesForward,
        last.points[last.points.size() - 2].pos, last.points.back().pos);
    if (!first.oneWay) {
        add(way["turn:lanes:backward"], first.lanesBackward, first.points[1].pos, first.points[0].pos);
    }
}

void addBusStops(const Map& map, Level& level)
{
    for (const auto& [id, tags] : map.data.taggedNodes) {
        const bool isStop =
            tags["highway"] == "bus_stop" || (tags["public_transport"] == "platform" && tags.has("bus"));
        if (const std::optional<Vec2> pos = isStop ? map.position(id) : std::nullopt) {
            level.busStops.push_back({objectName('n', id), atHeight(*pos, 0), std::string(tags["name"])});
        }
    }
}

} // namespace kerbside::osm
