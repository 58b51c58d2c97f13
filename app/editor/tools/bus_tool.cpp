#include "app/editor/tools/bus_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/traffic_symbols.h"
#include "app/editor/layers/picking.h"
#include "app/editor/scene/titles.h"
#include "core/editing/bus_editing.h"
#include "core/vehicles/services.h"

namespace kerbside::editor {
namespace {

constexpr double clingPx = 24;
constexpr double leastClingM = 5;
constexpr double markerPx = 9;

} // namespace

ToolLabel BusTool::label() const
{
    return {QObject::tr("Draw bus routes"), "bus", "U"};
}

QString BusTool::hint() const
{
    return routeId().empty()
               ? QObject::tr("Click a kerb to start a bus route, or a route's stop to edit that route")
               : QObject::tr("Click each next stop, or Shift+click to put one between two. Drag a stop "
                             "to move it, or click it to remove it. Enter ends the route");
}

Qt::CursorShape BusTool::cursor() const
{
    if (m_isDragging) {
        return placeable() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor;
    }
    return m_call ? Qt::OpenHandCursor : Qt::CrossCursor;
}

std::string BusTool::routeId() const
{
    const auto* selected = std::get_if<BusLineId>(&selection().selected());
    const std::string id = selected != nullptr ? newestTown()->busLines()[selected->index()].id : m_begun;
    return std::ranges::count(project().busRoutes, id, &BusRouteEdit::id) > 0 ? id : "";
}

const BusLine* BusTool::line() const
{
    const std::span<const BusLine> lines = town().busLines();
    const auto found = std::ranges::find(lines, routeId(), &BusLine::id);
    return found == lines.end() || found->id.empty() ? nullptr : &*found;
}

bool BusTool::placeable() const
{
    return m_spot && town().graph().edges[m_spot->lanePoint.edge].reach == Reach::Served;
}

std::optional<std::size_t> BusTool::placeOnRoute() const
{
    if (!m_inserts || line() == nullptr) {
        return std::nullopt;
    }
    const std::vector<BusCall>& calls = line()->calls;
    std::optional<std::size_t> best;
    double leastM = 0;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const std::optional<Stop>& from = calls[index].stop;
        const std::optional<Stop>& to = calls[(index + 1) % calls.size()].stop;
        if (!from || !to) {
            continue;
        }
        const bool passes = index < line()->legs.size() && line()->legs[index] &&
                            std::ranges::count(line()->legs[index]->edges, m_spot->lanePoint.edge) > 0;
        const double furtherM = planDistance(from->pos, m_spot->pos) + planDistance(m_spot->pos, to->pos) -
                                planDistance(from->pos, to->pos);
        // A leg that passes the kerb beats any that does not.
        if (const double costM = passes ? -1 / (1 + furtherM) : furtherM; !best || costM < leastM) {
            leastM = costM;
            best = index + 1;
        }
    }
    return best;
}

CursorNote BusTool::note() const
{
    if (m_call && !m_isDragging && line() != nullptr) {
        return {
            QObject::tr("Remove stop %1, %2").arg(*m_call + 1).arg(asText(line()->calls.at(*m_call).name))};
    }
    if (!m_spot) {
        return m_isDragging ? CursorNote{QObject::tr("There is no kerb here"), true} : CursorNote();
    }
    if (!placeable()) {
        return {QObject::tr("%1 is off the served network")
                    .arg(capitalised(edgeName(town(), m_spot->lanePoint.edge))),
                true};
    }
    const QString name = asText(busCallAt(*town().bake, *m_spot).name);
    return {routeId().empty() ? QObject::tr("Start a route at %1").arg(name)
                              : QObject::tr("Stop at %1").arg(name)};
}

void BusTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_spot) {
        drawBusStop(mesh, m_spot->kerb.xy(), {placeable() ? scene.accent : style::error, 0.7, 6});
    }
}

void BusTool::aim(const Pointer& pointer)
{
    const double reachM = std::max(leastClingM, pointer.metres(clingPx));
    Vec2 spot = pointer.spot();
    // It clings to the level's own bus stops.
    for (const BusStop& stop : town().level().busStops) {
        spot = distance(stop.pos.xy(), pointer.spot()) < pointer.metres(markerPx) ? stop.pos.xy() : spot;
    }
    m_spot = pickKerb(town(), spot, spot == pointer.spot() ? reachM : 3 * leastClingM, std::nullopt);
    m_inserts = pointer.shift();
}

void BusTool::hover(const Pointer& pointer)
{
    leave();
    const BusLine* own = line();
    for (std::size_t index = 0; own != nullptr && index < own->calls.size(); ++index) {
        const std::optional<Stop>& stop = own->calls[index].stop;
        if (stop && distance(stop->kerb.xy(), pointer.spot()) < pointer.metres(markerPx)) {
            m_call = index;
        }
    }
    const auto other = routeId().empty() ? topmost<BusLineId>(pointer) : BusLineId();
    selection().hover(other ? Subject(other) : Subject());
    if (!m_call && !other) {
        aim(pointer);
    }
}

void BusTool::leave()
{
    if (!m_isDragging) {
        m_spot.reset();
        m_call.reset();
    }
}

void BusTool::changeCalls(const QString& step,
                          const std::function<void(std::vector<BusCallEdit>&, const Bake&)>& change)
{
    apply(step, [&, id = routeId()](Project& changed, const Bake& bake) {
        BusRouteEdit route = busRouteWithId(changed, id.empty() ? addBusRoute(changed, bake) : id);
        change(route.calls, bake);
        changeBusRoute(changed, route);
        if (id.empty()) {
            m_begun = route.id;
            selection().select({});
            selection().selectOnArrival(route.id);
        }
    });
}

void BusTool::click(const Pointer& pointer)
{
    hover(pointer);
    if (selection().hovered() != Subject()) {
        selection().inspect(selection().hovered());
    } else if (const std::optional<std::size_t> call = m_call) {
        changeCalls(QObject::tr("remove a bus stop"),
                    [call](std::vector<BusCallEdit>& calls, const Bake& /*bake*/) {
                        if (*call < calls.size()) {
                            calls.erase(calls.begin() + static_cast<std::ptrdiff_t>(*call));
                        }
                    });
    } else if (placeable()) {
        changeCalls(QObject::tr("add a bus stop"), [this](std::vector<BusCallEdit>& calls, const Bake& bake) {
            const std::size_t place = std::min(placeOnRoute().value_or(calls.size()), calls.size());
            calls.insert(calls.begin() + static_cast<std::ptrdiff_t>(place), busCallAt(bake, *m_spot));
        });
    }
}

bool BusTool::grab(const Pointer& pointer)
{
    hover(pointer);
    m_isDragging = m_call.has_value();
    return m_isDragging;
}

void BusTool::drop()
{
    if (placeable()) {
        changeCalls(
            QObject::tr("move a bus stop"), [this](std::vector<BusCallEdit>& calls, const Bake& bake) {
                if (*m_call < calls.size()) {
                    // It keeps its name while it stays on its street.
                    const BusCallEdit moved = busCallAt(bake, *m_spot);
                    BusCallEdit& call = calls[*m_call];
                    call = {moved.kerb.spot.name == call.kerb.spot.name ? call.name : moved.name, moved.kerb};
                }
            });
    }
    m_isDragging = false;
    leave();
}

bool BusTool::key(int key)
{
    return (key == Qt::Key_Return || key == Qt::Key_Enter) && cancel();
}

bool BusTool::cancel()
{
    const bool wasDrawing = !routeId().empty();
    if (!std::exchange(m_isDragging, false) && wasDrawing) {
        m_begun.clear();
        selection().selectOnArrival({});
        selection().select({});
    }
    leave();
    return wasDrawing;
}

} // namespace kerbside::editor
