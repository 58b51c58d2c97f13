#include "app/editor/layers/road_colouring.h"

#include "app/editor/base/path.h"
#include "app/editor/base/round_step.h"
#include "core/base/units.h"
#include "core/runtime/routing/router.h"

#include <QString>
#include <algorithm>
#include <functional>

namespace kerbside::editor {
namespace {

std::string rangeText(double from, double to, const char* unit)
{
    return QString("%1 to %2 %3").arg(from).arg(to).arg(unit).toStdString();
}

/// Rises steadily in lightness, so that it reads in order with any kind of colour vision.
constexpr std::array<Colour, 7> ramp{
    {{0x5b4bb3}, {0x3f70b8}, {0x2b93a8}, {0x2aad8c}, {0x6cc75e}, {0xbcd93c}, {0xfde95a}}};
constexpr Colour unmeasured{0x3a414c};
constexpr double sampleM = 4;
/// The value of a spot that has none.
constexpr double never = std::numeric_limits<double>::infinity();

using LaneValue = std::function<double(LanePoint)>;
/// For each stretch, the values at the middles of equal parts of its centre.
using Samples = Table<StretchId, std::vector<double>>;

Samples sample(const Graph& graph, const std::function<std::function<double(double)>(const Stretch&)>& along)
{
    Samples samples;
    for (const Stretch& stretch : graph.stretches) {
        const double lengthM = stretch.centre.back().alongM;
        const int count = std::max(1, static_cast<int>(lengthM / sampleM));
        const auto valueAt = along(stretch);
        std::vector<double>& values = samples[samples.add({})];
        for (int index = 0; index < count; ++index) {
            values.push_back(valueAt(lengthM * (index + 0.5) / count));
        }
    }
    return samples;
}

/// The lesser of the two directions' values, where there are two.
Samples sampleLanes(const Graph& graph, const LaneValue& value)
{
    return sample(graph, [&](const Stretch& stretch) -> std::function<double(double)> {
        if (stretch.insideJunction()) {
            double least = never;
            for (const EdgeId edge : graph.junctions[stretch.from].out) {
                least = std::min(least, value({edge, 0}));
            }
            return [least](double) { return least; };
        }
        // Lanes stop short of the centre's ends, at the junctions' mouths.
        const Lane& lane = graph.edges[stretch.forward].lane;
        double fromM = nearestOn(stretch.centre, lane.waypoints.front().pos.xy()).alongM;
        double toM = nearestOn(stretch.centre, lane.waypoints.back().pos.xy()).alongM;
        if (toM <= fromM) {
            fromM = 0;
            toM = std::max(stretch.centre.back().alongM, 0.01);
        }
        return [&graph, &stretch, &value, fromM, toM](double alongM) {
            const auto on = [&](EdgeId edge, double share) {
                return edge ? value({edge, share * graph.edges[edge].lane.lengthM()}) : never;
            };
            const double fraction = std::clamp((alongM - fromM) / (toM - fromM), 0.0, 1.0);
            return std::min(on(stretch.forward, fraction), on(stretch.backward, 1 - fraction));
        };
    });
}

Samples travelSeconds(const Bake& bake, const std::vector<LanePoint>& departures, const Progress& progress)
{
    const Graph& graph = *bake.graph;
    std::vector<LanePoint> starts;
    starts.reserve(graph.edges.size());
    for (const EdgeId edge : graph.edges.ids()) {
        starts.push_back({edge, 0});
    }
    Router router(graph, *bake.routing);
    std::vector<double> toStart(starts.size(), never);
    for (const LanePoint from : departures) {
        progress.throwIfCancelled();
        const std::vector<std::optional<Travel>> travels = router.travel(from, starts);
        for (std::size_t edge = 0; edge < travels.size(); ++edge) {
            toStart[edge] = std::min(toStart[edge], travels[edge] ? travels[edge]->seconds() : never);
        }
    }
    return sampleLanes(graph, [&](LanePoint at) {
        const Lane& lane = graph.edges[at.edge].lane;
        const double afterS = lane.at(at.alongM).afterS;
        double seconds = toStart[at.edge.index()] + afterS;
        for (const LanePoint from : departures) {
            if (from.edge == at.edge && from.alongM <= at.alongM) {
                seconds = std::min(seconds, std::max(0.0, afterS - lane.at(from.alongM).afterS));
            }
        }
        return seconds;
    });
}

/// `classOf` gives an index into `legend`.
RoadColouring shade(const Bake& bake, const Samples& samples, std::vector<RoadColouring::Key> legend,
                    const std::function<std::size_t(double)>& classOf)
{
    auto shades = std::make_shared<RoadShades>();
    shades->graph = bake.graph;
    for (const StretchId id : samples.ids()) {
        std::vector<RoadShades::Band>& bands = shades->bands[shades->bands.add({})];
        const double stepM =
            bake.graph->stretches[id].centre.back().alongM / static_cast<double>(samples[id].size());
        double toM = 0;
        for (const double value : samples[id]) {
            const Colour colour = value == never ? unmeasured : legend.at(classOf(value)).colour;
            if (bands.empty() || bands.back().colour.rgb != colour.rgb) {
                bands.push_back({0, colour});
            }
            toM += stepM;
            bands.back().toM = toM;
        }
    }
    return {shades, std::move(legend)};
}

/// How a measure is cut into classes of equal width.
struct Scale {
    /// The narrowest round width that is at least this wide.
    double (*roundWidth)(double least);
    std::string (*label)(double from, double width);
};

RoadColouring shadeOnScale(const Bake& bake, const Samples& samples, const Scale& scale)
{
    double low = never;
    double high = -never;
    for (const std::vector<double>& values : samples) {
        for (const double value : values) {
            low = std::min(low, value);
            high = value == never ? high : std::max(high, value);
        }
    }
    if (low == never) {
        return shade(bake, samples, {}, {});
    }
    double width = scale.roundWidth((high - low) / ramp.size());
    while (std::floor(high / width) - std::floor(low / width) >= ramp.size()) {
        width = scale.roundWidth(width * 1.01);
    }
    const double first = std::floor(low / width);
    const auto classOf = [&](double value) {
        return static_cast<std::size_t>(std::floor(value / width) - first);
    };
    const std::size_t last = classOf(high);
    std::vector<RoadColouring::Key> legend;
    for (std::size_t index = 0; index <= last; ++index) {
        legend.push_back({scale.label((first + static_cast<double>(index)) * width, width),
                          ramp.at(last == 0 ? 2 : index * (ramp.size() - 1) / last)});
    }
    return shade(bake, samples, legend, classOf);
}

constexpr Scale speedScale{
    [](double least) { return roundStep(std::max(least, 5.0)); },
    [](double from, double width) { return rangeText(from, from + width - 1, "mph"); }};

constexpr Scale heightScale{[](double least) { return roundStep(std::max(least, 1.0)); },
                            [](double from, double width) { return rangeText(from, from + width, "m"); }};

constexpr Scale timeScale{[](double least) {
                              for (const double seconds : {5, 10, 15, 20, 30, 60, 120, 180, 240}) {
                                  if (seconds >= least) {
                                      return seconds;
                                  }
                              }
                              return 60 * roundStep(least / 60);
                          },
                          [](double from, double width) {
                              return width < 60 ? rangeText(from, from + width, "s")
                                                : rangeText(from / 60, (from + width) / 60, "min");
                          }};

RoadColouring colourByReach(const Bake& bake)
{
    // Negative, so that a road shows the worse of its two directions.
    const Samples reach = sampleLanes(*bake.graph, [&bake](LanePoint at) {
        return -static_cast<double>(static_cast<int>(bake.graph->edges[at.edge].reach));
    });
    return shade(bake, reach,
                 {{"Served", {0x3585bd}},
                  {"Trap: no way out", style::lastResort},
                  {"Island: no way in", style::error}},
                 [](double value) { return static_cast<std::size_t>(-value); });
}

} // namespace

std::vector<LanePoint> departuresFrom(const Bake& bake, const Subject& subject)
{
    const Graph& graph = *bake.graph;
    std::vector<LanePoint> departures;
    if (const auto* place = std::get_if<PlaceId>(&subject)) {
        if (const std::optional<Stop>& stop = bake.stops->verdicts[*place].stop) {
            departures.push_back(stop->lanePoint);
        }
    } else if (const auto* stretch = std::get_if<StretchId>(&subject)) {
        for (const EdgeId edge : {graph.stretches[*stretch].forward, graph.stretches[*stretch].backward}) {
            if (edge) {
                departures.push_back({edge, graph.edges[edge].lane.lengthM() / 2});
            }
        }
    } else if (const auto* junction = std::get_if<JunctionId>(&subject)) {
        for (const EdgeId edge : graph.junctions[*junction].out) {
            departures.push_back({edge, 0});
        }
    }
    return departures;
}

RoadColouring colourRoads(const Bake& bake, RoadMeasure measure, const std::vector<LanePoint>& departures,
                          const Progress& progress)
{
    const Graph& graph = *bake.graph;
    if (measure == RoadMeasure::Speed) {
        const auto mph = [&graph](LanePoint at) {
            return std::round(toMph(graph.edges[at.edge].lane.at(at.alongM).speedMps));
        };
        return shadeOnScale(bake, sampleLanes(graph, mph), speedScale);
    }
    if (measure == RoadMeasure::Height) {
        const Samples heights = sample(graph, [](const Stretch& stretch) {
            // To the centimetre, so that a flat road does not flicker between two classes.
            return [&stretch](double alongM) {
                return std::round(pointAlong(stretch.centre, alongM).pos.z * 100) / 100;
            };
        });
        return shadeOnScale(bake, heights, heightScale);
    }
    if (measure == RoadMeasure::Reach) {
        return colourByReach(bake);
    }
    RoadColouring colouring = shadeOnScale(bake, travelSeconds(bake, departures, progress), timeScale);
    if (!departures.empty()) {
        colouring.legend.push_back({"No route", unmeasured});
    }
    return colouring;
}

} // namespace kerbside::editor
