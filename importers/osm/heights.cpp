#include "importers/osm/heights.h"

#include "importers/osm/crossings.h"

#include <algorithm>
#include <array>
#include <map>
#include <queue>
#include <unordered_map>

namespace kerbside::osm {
namespace {

/// From the surface of a road to that of the road over it.
constexpr double clearanceM = 6;
/// A steep but ordinary approach: 75 m to climb over a road.
constexpr double rampGrade = 0.08;
/// Where a ramp has to come down in time to pass under its own bridge.
constexpr double steepestGrade = 0.16;
/// A road stays level for this far either side of a crossing, which takes it past the other road's kerbs.
constexpr double levelReachM = 8;
constexpr double sampleSpacingM = 6;
/// A sample this close to the line between its neighbours adds nothing.
constexpr double flatEnoughM = 0.01;

/// Height is built from four fields. Each is the highest of some cones, which fall away along the roads
/// from their peaks, so each is continuous everywhere. At a crossing, the road that moves gets `Lift` or
/// `Sink`. Then `Ceiling`, stored negated, holds the lower road down, and `Floor` holds the upper road up.
enum Field : std::size_t { Lift, Sink, Ceiling, Floor, FieldCount };

using Fields = std::array<double, FieldCount>;

constexpr Fields grades{rampGrade, rampGrade, steepestGrade, steepestGrade};
/// Below the deepest stack of layers, so that a cone which has fallen this far no longer matters.
constexpr double unbounded = -11 * clearanceM;
constexpr Fields untouched{0, 0, unbounded, unbounded};

struct Peak {
    Field field;
    double value;
    double alongM;
};

double heightFrom(const Fields& fields)
{
    return std::max(std::min(fields[Lift] - fields[Sink], 0 - fields[Ceiling]), fields[Floor]);
}

class Relief {
public:
    Relief(const Table<RoadId, int>& layers, const Table<RoadId, Road>& roads)
    {
        for (const RoadId id : layers.ids()) {
            addSpans(id, roads[id], layers[id]);
        }
        m_peaks.resize(m_spans.size());
    }

    const std::vector<Span>& spans() const { return m_spans; }

    /// Dips are made from the top down and then climbs from the bottom up, so that each is measured from a
    /// road whose height is settled.
    void separate(const std::vector<Crossing>& crossings, const Progress& progress)
    {
        std::map<std::pair<bool, int>, std::vector<Crossing>> rounds;
        for (const Crossing& crossing : crossings) {
            const int order =
                crossing.dips ? -m_spans[crossing.lower.span].layer : m_spans[crossing.upper.span].layer;
            rounds[{!crossing.dips, order}].push_back(crossing);
        }
        for (const auto& [order, round] : rounds) {
            std::vector<std::pair<std::size_t, Peak>> peaks;
            for (const Crossing& crossing : round) {
                progress.throwIfCancelled();
                addPeaks(crossing, peaks);
            }
            for (const auto& [span, peak] : peaks) {
                m_peaks[span].push_back(peak);
            }
            spreadPeaks();
        }
    }

    void apply(Table<RoadId, Road>& roads, const Progress& progress) const
    {
        for (std::size_t span = 0; span < m_spans.size();) {
            progress.throwIfCancelled();
            Road& road = roads[m_spans[span].road];
            std::vector<RoadPoint> points;
            for (std::size_t index = 0; index < road.points.size(); ++index) {
                const bool last = !road.closed && index + 1 == road.points.size();
                points.push_back(road.points[index]);
                points.back().pos.z = heightFrom(m_fields[last ? m_spans[span - 1].to : m_spans[span].from]);
                if (!last) {
                    addBends(span++, points);
                }
            }
            road.points = std::move(points);
        }
    }

private:
    std::size_t vertexFor(const RoadPoint& point)
    {
        const std::size_t fresh = m_fields.size();
        const std::size_t vertex =
            point.node ? m_vertexOfNode.try_emplace(*point.node, fresh).first->second : fresh;
        if (vertex == fresh) {
            m_fields.push_back(untouched);
            m_spansAt.emplace_back();
        }
        return vertex;
    }

    void addSpans(RoadId id, const Road& road, int layer)
    {
        const std::size_t count = road.points.size();
        std::size_t from = vertexFor(road.points.front());
        for (std::size_t index = 1; index < count + (road.closed ? 1 : 0); ++index) {
            const RoadPoint& point = road.points[index % count];
            const std::size_t to = vertexFor(point);
            m_spansAt[from].push_back(m_spans.size());
            m_spansAt[to].push_back(m_spans.size());
            m_spans.push_back({id, from, to, road.points[index - 1].pos.xy(), point.pos.xy(), layer});
            from = to;
        }
    }

    void addPeaks(const Crossing& crossing, std::vector<std::pair<std::size_t, Peak>>& peaks) const
    {
        const auto add = [&peaks](SpanPoint at, Field field, double value) {
            peaks.emplace_back(at.span, Peak{field, value, at.alongM});
        };
        const Fields upper = fieldsAt(crossing.upper);
        const Fields lower = fieldsAt(crossing.lower);
        double upperM = heightFrom(upper);
        double lowerM = heightFrom(lower);
        if (crossing.dips) {
            lowerM = std::min(lowerM, upperM - clearanceM);
            add(crossing.lower, Sink, lower[Lift] - lowerM);
        } else {
            upperM = std::max(upperM, lowerM + clearanceM);
            add(crossing.upper, Lift, upperM + upper[Sink]);
        }
        add(crossing.lower, Ceiling, -lowerM);
        add(crossing.upper, Floor, upperM);
    }

    Fields fieldsAt(SpanPoint at) const
    {
        const Span& span = m_spans[at.span];
        Fields fields = untouched;
        for (const Field field : {Lift, Sink, Ceiling, Floor}) {
            fields[field] =
                std::max({fields[field], m_fields[span.from][field] - grades[field] * at.alongM,
                          m_fields[span.to][field] - grades[field] * (span.length() - at.alongM)});
        }
        for (const Peak& peak : m_peaks[at.span]) {
            const double awayM = std::max(0.0, std::abs(at.alongM - peak.alongM) - levelReachM);
            fields[peak.field] = std::max(fields[peak.field], peak.value - grades[peak.field] * awayM);
        }
        return fields;
    }

    void spreadPeaks()
    {
        for (std::size_t index = 0; index < m_spans.size(); ++index) {
            if (!m_peaks[index].empty()) {
                m_fields[m_spans[index].from] = fieldsAt({index, 0});
                m_fields[m_spans[index].to] = fieldsAt({index, m_spans[index].length()});
            }
        }
        for (const Field field : {Lift, Sink, Ceiling, Floor}) {
            spread(field);
        }
    }

    void spread(Field field)
    {
        std::priority_queue<std::pair<double, std::size_t>> highest;
        for (std::size_t vertex = 0; vertex < m_fields.size(); ++vertex) {
            if (m_fields[vertex][field] > untouched[field]) {
                highest.emplace(m_fields[vertex][field], vertex);
            }
        }
        while (!highest.empty()) {
            const auto [value, vertex] = highest.top();
            highest.pop();
            if (value < m_fields[vertex][field]) {
                continue;
            }
            for (const std::size_t index : m_spansAt[vertex]) {
                const Span& span = m_spans[index];
                const std::size_t next = span.from == vertex ? span.to : span.from;
                const double reached = value - grades[field] * span.length();
                if (reached > m_fields[next][field]) {
                    m_fields[next][field] = reached;
                    highest.emplace(reached, next);
                }
            }
        }
    }

    /// Adds a point at each sample where the slope changes.
    void addBends(std::size_t index, std::vector<RoadPoint>& points) const
    {
        const Span& span = m_spans[index];
        const auto onTheGround = [this](std::size_t vertex) {
            return m_fields[vertex][Lift] == 0 && m_fields[vertex][Sink] == 0;
        };
        if (onTheGround(span.from) && onTheGround(span.to) && m_peaks[index].empty()) {
            return;
        }
        const int steps = static_cast<int>(span.length() / sampleSpacingM);
        const auto height = [&](int step) {
            return heightFrom(fieldsAt({index, span.length() * step / steps}));
        };
        for (int step = 1; step < steps; ++step) {
            if (std::abs(height(step) - (height(step - 1) + height(step + 1)) / 2) > flatEnoughM) {
                points.emplace_back().pos =
                    atHeight(mix(span.start, span.end, static_cast<double>(step) / steps), height(step));
            }
        }
    }

    std::vector<Span> m_spans;
    /// For each span.
    std::vector<std::vector<Peak>> m_peaks;
    /// For each vertex.
    std::vector<Fields> m_fields;
    std::vector<std::vector<std::size_t>> m_spansAt;
    std::unordered_map<NodeKey, std::size_t> m_vertexOfNode;
};

} // namespace

void setHeights(const Table<RoadId, int>& layers, Level& level, const Progress& progress)
{
    if (std::ranges::all_of(layers, [](int layer) { return layer == 0; })) {
        return;
    }
    Relief relief(layers, level.roads);
    relief.separate(findCrossings(relief.spans(), level, progress), progress);
    relief.apply(level.roads, progress);
}

} // namespace kerbside::osm
