#include "app/editor/tools/lane_tool.h"

#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/scene/titles.h"
#include "core/editing/control_editing.h"
#include "core/runtime/network/lane_id.h"

namespace kerbside::editor {
namespace {

constexpr double mouthPx = 7;
/// Further out, the mouths of neighbouring lanes cannot be told apart.
constexpr double usableFromPxPerM = 2.5;

} // namespace

ToolLabel LaneTool::label() const
{
    return {QObject::tr("Link lanes"), "lanes", "Y"};
}

QString LaneTool::hint() const
{
    return picked() ? QObject::tr("Click a lane that leads out to link it or unlink it. Esc lets go")
                    : QObject::tr("Zoom in and click a junction, then a lane that comes in");
}

Qt::CursorShape LaneTool::cursor() const
{
    return m_pointed || selection().hovered() != Subject() ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

std::vector<LaneTool::Mouth> LaneTool::mouths() const
{
    std::vector<Mouth> all;
    const auto* id = std::get_if<JunctionId>(&selection().selected());
    if (id == nullptr) {
        return all;
    }
    const Lanes lanes(town().graph());
    const Junction& junction = town().graph().junctions[*id];
    for (const bool isEntry : {true, false}) {
        for (const EdgeId edge : isEntry ? junction.in : junction.out) {
            for (std::size_t lane = 0; lane < lanes.count(edge); ++lane) {
                const std::vector<Waypoint>& line = lanes[lanes.of(edge, lane)].waypoints;
                const Waypoint& end = isEntry ? line.back() : line.front();
                all.push_back(
                    {edge, static_cast<int>(lane), isEntry, {end.pos.xy(), direction(end.heading)}});
            }
        }
    }
    return all;
}

std::optional<LaneTool::Mouth> LaneTool::picked() const
{
    // A change of turns may move a junction's mouths along their roads.
    constexpr double acrossM = 1;
    for (const Mouth& mouth : m_picked ? mouths() : std::vector<Mouth>()) {
        if (mouth.isEntry && mouth.pose.forward.dot(m_picked->forward) > 0.9 &&
            std::abs(m_picked->forward.cross(mouth.pose.pos - m_picked->pos)) < acrossM) {
            return mouth;
        }
    }
    return std::nullopt;
}

bool LaneTool::isLinked(const Mouth& from, const Mouth& to) const
{
    return std::ranges::count(laneLinksOf(town().graph(), from.edge, to.edge), LanePair{from.lane, to.lane}) >
           0;
}

CursorNote LaneTool::note() const
{
    if (!m_pointed) {
        return {};
    }
    const QString lane =
        QObject::tr("lane %1 of %2").arg(m_pointed->lane + 1).arg(edgeName(town(), m_pointed->edge));
    const std::optional<Mouth> from = picked();
    if (m_pointed->isEntry) {
        return {QObject::tr("From %1").arg(lane)};
    }
    if (!from) {
        return {QObject::tr("First click a lane that comes in"), true};
    }
    return {(isLinked(*from, *m_pointed) ? QObject::tr("Unlink %1") : QObject::tr("Link to %1")).arg(lane)};
}

void LaneTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (scene.view.pxPerM < usableFromPxPerM) {
        return;
    }
    const Graph& graph = town().graph();
    const std::optional<Mouth> from = picked();
    for (const TurnId turn : from ? graph.edges[from->edge].exits : std::vector<TurnId>()) {
        Lanes(graph).forEachWayThrough(turn, [&](const LaneTurn& way) {
            if (way.fromLane == from->lane) {
                mesh.line(pathOf(Lanes(graph)[way.lane]), {style::stop, 0.25, 2});
            }
        });
    }
    for (const Mouth& mouth : mouths()) {
        const bool isOn = from && (mouth.isEntry ? mouth.pose.pos == from->pose.pos : isLinked(*from, mouth));
        const bool isPointed = m_pointed && m_pointed->pose.pos == mouth.pose.pos;
        const Pen disc{isOn ? style::stop : style::marking, 0, mouthPx};
        mesh.dot(mouth.pose.pos, disc.outline(isPointed ? style::white : style::shadow, 1.5));
        mesh.dot(mouth.pose.pos, disc);
        // A lane that is not linked is hollow, so that it differs by more than colour.
        if (!mouth.isEntry && !isOn) {
            mesh.dot(mouth.pose.pos, disc.outline(style::ground, -1.5));
        }
        drawChevron(mesh, mouth.pose,
                    {mouth.isEntry || isOn ? style::shadow : style::marking, 0, 0.55 * mouthPx});
    }
}

void LaneTool::hover(const Pointer& pointer)
{
    m_pointed.reset();
    double nearestM = pointer.view.pxPerM < usableFromPxPerM ? 0 : pointer.metres(1.5 * mouthPx);
    for (const Mouth& mouth : mouths()) {
        if (const double awayM = distance(mouth.pose.pos, pointer.spot()); awayM < nearestM) {
            nearestM = awayM;
            m_pointed = mouth;
        }
    }
    const JunctionId junction = m_pointed ? JunctionId() : junctionAt(pointer);
    selection().hover(junction ? Subject(junction) : Subject());
}

void LaneTool::click(const Pointer& pointer)
{
    hover(pointer);
    const std::optional<Mouth> from = picked();
    if (!m_pointed) {
        m_picked.reset();
        selection().select(selection().hovered());
    } else if (m_pointed->isEntry) {
        m_picked = m_pointed->pose;
    } else if (from) {
        std::vector<LanePair> pairs = laneLinksOf(town().graph(), from->edge, m_pointed->edge);
        if (const LanePair pair{from->lane, m_pointed->lane}; std::erase(pairs, pair) == 0) {
            pairs.push_back(pair);
        }
        apply(note().text, [&](Project& project, const Bake& bake) {
            setLaneLinks(project, bake, from->edge, m_pointed->edge, pairs);
        });
    }
}

bool LaneTool::cancel()
{
    return std::exchange(m_picked, std::nullopt).has_value();
}

} // namespace kerbside::editor
