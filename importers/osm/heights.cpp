#include "importers/osm/heights.h"

#include "core/geometry/box_index.h"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>
#include <unordered_map>

namespace kerbside::osm {
namespace {

constexpr double layerHeightM = 6;
/// A steep but ordinary approach: 75 m to climb one layer.
constexpr double rampGrade = 0.08;
/// Where a ramp has to come down in time to pass under its own bridge.
constexpr double steepestGrade = 0.16;
constexpr double sampleSpacingM = 6;
/// A sample this close to the line between its neighbours adds nothing.
constexpr double flatEnoughM = 0.01;

/// Height is built from four fields. Each is the highest of some cones, which fall away along the roads
/// from their peaks, so each is continuous everywhere. Decks give `Lift` and tunnels `Sink`. A road under a
/// deck gives `Ceiling`, stored negated, and a road over a tunnel gives `Floor`.
enum Field : std::size_t { Lift, Sink, Ceiling, Floor, FieldCount };

using Fields = std::array<double, FieldCount>;

constexpr Fields grades{rampGrade, rampGrade, steepestGrade, steepestGrade};
/// Below any layer, so that a cone which has fallen this far no longer matters.
constexpr double unbounded = -10 * layerHeightM;
constexpr Fields untouched{0, 0, unbounded, unbounded};

struct Peak {
    Field field;
    double value;
    double alongM;
};

struct Span {
    std::size_t from;
    std::size_t to;
    Vec2 start;
    Vec2 end;
    double heightM;
    std::vector<Peak> peaks;

    double length() const { return distance(start, end); }
};

double heightFrom(const Fields& fields)
{
    return std::max(std::min(fields[Lift] - fields[Sink], 0 - fields[Ceiling]), fields[Floor]);
}

/// How far along `a` it crosses `b`.
std::optional<double> crossingAlong(const Span& a, const Span& b)
{
    const Vec2 alongA = a.end - a.start;
    const Vec2 alongB = b.end - b.start;
    const double area = alongA.cross(alongB);
    if (area == 0 || a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to) {
        return std::nullopt;
    }
    const double onA = (b.start - a.start).cross(alongB) / area;
    const double onB = (b.start - a.start).cross(alongA) / area;
    return onA >= 0 && onA <= 1 && onB >= 0 && onB <= 1 ? std::optional(onA * a.length()) : std::nullopt;
}

class Relief {
public:
    Relief(const Table<RoadId, int>& layers, const Table<RoadId, Road>& roads)
    {
        for (const RoadId id : roads.ids()) {
            addSpans(roads[id], layers[id] * layerHeightM);
        }
        findCrossings();
        for (const Span& span : m_spans) {
            m_fields[span.from] = fieldsAt(span, 0);
            m_fields[span.to] = fieldsAt(span, span.length());
        }
        for (const Field field : {Lift, Sink, Ceiling, Floor}) {
            spread(field);
        }
    }

    void apply(Table<RoadId, Road>& roads) const
    {
        auto span = m_spans.begin();
        for (Road& road : roads) {
            std::vector<RoadPoint> points;
            for (std::size_t index = 0; index < road.points.size(); ++index) {
                const bool last = !road.closed && index + 1 == road.points.size();
                points.push_back(road.points[index]);
                points.back().pos.z = heightFrom(m_fields[last ? std::prev(span)->to : span->from]);
                if (!last) {
                    addBends(*span++, points);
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

    void addSpans(const Road& road, double heightM)
    {
        const std::size_t count = road.points.size();
        std::size_t from = vertexFor(road.points.front());
        for (std::size_t index = 1; index < count + (road.closed ? 1 : 0); ++index) {
            const RoadPoint& point = road.points[index % count];
            const std::size_t to = vertexFor(point);
            m_spansAt[from].push_back(m_spans.size());
            m_spansAt[to].push_back(m_spans.size());
            m_spans.push_back({from, to, road.points[index - 1].pos.xy(), point.pos.xy(), heightM, {}});
            from = to;
        }
    }

    /// Of two roads that cross, the one nearer the ground is held at its own layer.
    void findCrossings()
    {
        const auto boxOf = [](const Span& span) {
            Box box;
            box.include(span.start);
            box.include(span.end);
            return box;
        };
        std::vector<const Span*> offGround;
        std::vector<Box> boxes;
        for (const Span& span : m_spans) {
            if (span.heightM != 0) {
                offGround.push_back(&span);
                boxes.push_back(boxOf(span));
            }
        }
        const BoxIndex index(boxes);
        std::vector<std::size_t> near;
        for (Span& span : m_spans) {
            index.search(boxOf(span), near);
            for (const std::size_t position : near) {
                const Span& other = *offGround[position];
                const auto along = crossingAlong(span, other);
                if (along && span.heightM >= 0 && other.heightM > span.heightM) {
                    span.peaks.push_back({Ceiling, -span.heightM, *along});
                } else if (along && span.heightM <= 0 && other.heightM < span.heightM) {
                    span.peaks.push_back({Floor, span.heightM, *along});
                }
            }
        }
    }

    Fields fieldsAt(const Span& span, double alongM) const
    {
        Fields fields{std::max(span.heightM, 0.0), std::max(0 - span.heightM, 0.0), unbounded, unbounded};
        for (const Field field : {Lift, Sink, Ceiling, Floor}) {
            fields[field] = std::max({fields[field], m_fields[span.from][field] - grades[field] * alongM,
                                      m_fields[span.to][field] - grades[field] * (span.length() - alongM)});
        }
        for (const Peak& peak : span.peaks) {
            const double value = peak.value - grades[peak.field] * std::abs(alongM - peak.alongM);
            fields[peak.field] = std::max(fields[peak.field], value);
        }
        return fields;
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
    void addBends(const Span& span, std::vector<RoadPoint>& points) const
    {
        const auto level = [this](std::size_t vertex) {
            return m_fields[vertex][Lift] == 0 && m_fields[vertex][Sink] == 0;
        };
        if (level(span.from) && level(span.to)) {
            return;
        }
        const int steps = static_cast<int>(span.length() / sampleSpacingM);
        const auto height = [&](int step) {
            return heightFrom(fieldsAt(span, span.length() * step / steps));
        };
        for (int step = 1; step < steps; ++step) {
            if (std::abs(height(step) - (height(step - 1) + height(step + 1)) / 2) > flatEnoughM) {
                points.emplace_back().pos =
                    atHeight(mix(span.start, span.end, static_cast<double>(step) / steps), height(step));
            }
        }
    }

    std::vector<Span> m_spans;
    std::vector<Fields> m_fields;
    std::vector<std::vector<std::size_t>> m_spansAt;
    std::unordered_map<NodeKey, std::size_t> m_vertexOfNode;
};

} // namespace

void setHeights(const Table<RoadId, int>& layers, Table<RoadId, Road>& roads)
{
    if (std::ranges::any_of(layers, [](int layer) { return layer != 0; })) {
        Relief(layers, roads).apply(roads);
    }
}

} // namespace kerbside::osm
