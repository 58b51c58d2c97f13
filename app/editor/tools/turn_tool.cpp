#include "app/editor/tools/turn_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/edit_symbols.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/scene/selection.h"
#include "core/base/units.h"

namespace kerbside::editor {
namespace {

constexpr double arrowRadiusPx = 11;
constexpr double arrowSpacingPx = 26;
/// Keeps the arrows of different approaches apart when the junction is small on screen.
constexpr double leastFromMiddlePx = 36;

Colour colourOf(const TurnChoice& turn)
{
    if (!turn.closed) {
        return style::stop;
    }
    return turn.closed == ClosedTurn::Why::Edit || turn.closed == ClosedTurn::Why::TurnRule ? style::error
                                                                                            : style::note;
}

/// An open turn is a filled disc and a closed one a hollow ring, so that they differ by more than colour.
void drawTurnArrow(Mesh& mesh, const TurnTool::Arrow& arrow, bool pointed)
{
    const Pen disc{colourOf(arrow.turn), 0, arrowRadiusPx};
    mesh.dot(arrow.pose.pos, disc.outline(pointed ? style::white : style::shadow, 1.5));
    mesh.dot(arrow.pose.pos, disc);
    if (arrow.turn.closed) {
        mesh.dot(arrow.pose.pos, disc.outline(style::ground, -1.5));
    }
    const Pen ink = arrow.turn.closed ? disc : disc.coloured(style::shadow);
    const double side = arrow.turn.angle > 0 ? 1 : -1;
    const Vec2 out = direction(arrow.turn.angle);
    std::vector<Vec2> line{{-0.55, -0.22 * out.y}, {0.2 * std::abs(out.y), -0.22 * out.y}};
    line.push_back(line.back() + out * (0.55 + 0.15 * std::abs(out.y)));
    if (std::abs(arrow.turn.angle) > fromDegrees(150)) {
        line = {{-0.45, -0.3 * side}, {0.25, -0.3 * side}, {0.47, -0.13 * side},
                {0.47, 0.1 * side},   {0.25, 0.27 * side}, {-0.45, 0.27 * side}};
    }
    for (std::size_t index = 1; index < line.size(); ++index) {
        mesh.stroke(arrow.pose, line[index - 1], line[index], 0.085, ink);
    }
    for (const double barb : {-0.24, 0.24}) {
        mesh.stroke(arrow.pose, line.back() - out * 0.28 + out.left() * barb, line.back(), 0.085, ink);
    }
}

} // namespace

ToolLabel TurnTool::label() const
{
    return {QObject::tr("Ban and allow turns"), "turn", "T"};
}

QString TurnTool::hint() const
{
    return QObject::tr("Click a junction, then an arrow to ban or allow that turn");
}

Qt::CursorShape TurnTool::cursor() const
{
    return m_pointed || selection().hovered() != Subject() ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

CursorNote TurnTool::note() const
{
    if (!m_pointed) {
        return {};
    }
    if (m_pointed->closed == ClosedTurn::Why::TooTight) {
        return {QObject::tr("%1, which swings wide of the road").arg(m_pointed->stepName())};
    }
    const bool byRule = m_pointed->closed == ClosedTurn::Why::TurnRule;
    return {byRule ? QObject::tr("%1, which the level bans").arg(m_pointed->stepName())
                   : m_pointed->stepName()};
}

std::vector<TurnTool::Arrow> TurnTool::arrows(const View& view) const
{
    std::vector<Arrow> arrows;
    const auto* junction = std::get_if<JunctionId>(&selection().selected());
    if (junction == nullptr) {
        return arrows;
    }
    const Vec2 middle = town().graph().junctions[*junction].pos.xy();
    const double side = sideSign(town().bake->settings.rules.driveOn);
    double backPx = 0;
    for (const TurnChoice& turn : turnChoices(town(), *junction)) {
        const Waypoint& mouth = town().graph().edges[turn.from].lane.waypoints.back();
        const Vec2 forward = direction(mouth.heading);
        if (arrows.empty() || arrows.back().turn.from != turn.from) {
            const double mouthPx = (middle - mouth.pos.xy()).dot(forward) * view.pxPerM;
            backPx = std::max(arrowSpacingPx / 2, leastFromMiddlePx - mouthPx);
        }
        const double asidePx = std::max(0.0, arrowRadiusPx - mouth.kerbM * view.pxPerM) * side;
        const Vec2 offsetPx = forward.left() * asidePx - forward * backPx;
        arrows.push_back({turn, {mouth.pos.xy() + offsetPx * (1 / view.pxPerM), forward}});
        backPx += arrowSpacingPx;
    }
    return arrows;
}

void TurnTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_pointed) {
        const Path& path = m_pointed->path;
        const Pen pen{colourOf(*m_pointed), 0.25, 2};
        mesh.line(path, pen.outline(style::shadow, 1));
        mesh.line(path, pen);
        drawChevron(mesh, poseAlong(path, path.back().alongM), {pen.colour, 1, 7});
    }
    for (const Arrow& arrow : arrows(scene.view)) {
        drawTurnArrow(mesh, arrow,
                      m_pointed && m_pointed->from == arrow.turn.from && m_pointed->to == arrow.turn.to);
    }
}

void TurnTool::hover(const Pointer& pointer)
{
    m_pointed.reset();
    for (const Arrow& arrow : arrows(pointer.view)) {
        if (distance(arrow.pose.pos, pointer.spot()) <= pointer.metres(arrowSpacingPx / 2)) {
            m_pointed = arrow.turn;
        }
    }
    const JunctionId junction = junctionAt(pointer);
    selection().hover(junction && !m_pointed ? Subject(junction) : Subject());
}

void TurnTool::leave()
{
    m_pointed.reset();
}

void TurnTool::click(const Pointer& pointer)
{
    hover(pointer);
    if (!m_pointed) {
        selection().select(selection().hovered());
    } else {
        apply(m_pointed->stepName(),
              [this](Project& project, const Bake& bake) { m_pointed->toggle(project, bake); });
    }
}

} // namespace kerbside::editor
