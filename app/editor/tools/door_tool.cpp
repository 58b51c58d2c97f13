#include "app/editor/tools/door_tool.h"

#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/scene/selection.h"
#include "app/editor/base/wording.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"

#include <algorithm>
#include <charconv>

namespace kerbside::editor {
namespace {

struct Frontage {
    /// Absent where no street is within a walk.
    RoadId road;
    double z = 0;
};

/// The street that a door at `spot` would stand on. Given a height, a street near that height is preferred,
/// so that a door moved under a flyover stays on the ground.
Frontage frontageAt(const Town& town, Vec2 spot, std::optional<double> z)
{
    constexpr double metresAwayPerMetreUp = 4;
    const double walkM = town.bake->settings.stops.maxWalkM;
    std::vector<std::size_t> near;
    town.stretches.search(Box::around(spot, walkM), near);
    Frontage best;
    double bestM = std::numeric_limits<double>::max();
    for (const std::size_t index : near) {
        const Stretch& stretch = town.graph().stretches[StretchId(index)];
        const Vec3 point = nearestOn(stretch.centre, spot).pos;
        const double awayM = distance(point.xy(), spot);
        const double costM = awayM + metresAwayPerMetreUp * std::abs(point.z - z.value_or(point.z));
        if (awayM <= walkM && costM < bestM &&
            town.level().roads[stretch.road].roadClass != RoadClass::Motorway) {
            best = {stretch.road, point.z};
            bestM = costM;
        }
    }
    if (!best.road) {
        best.z = z ? *z : snappedToRoads(*town.bake, spot, 0).z;
    }
    return best;
}

/// The number in `text` between a prefix and a suffix, or 0.
long long numberBetween(std::string_view text, std::string_view prefix, std::string_view suffix)
{
    int number = 0;
    if (text.starts_with(prefix) && text.ends_with(suffix)) {
        std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number);
    }
    return number;
}

} // namespace

ToolLabel DoorTool::label() const
{
    return {QObject::tr("Add and move doors"), "door", "A"};
}

QString DoorTool::hint() const
{
    return m_held.empty()
               ? QObject::tr("Click to add an address, Shift+click a landmark. Drag to move. F2 renames")
               : QObject::tr("Drop to move the door. Esc cancels");
}

Qt::CursorShape DoorTool::cursor() const
{
    return m_offered ? Qt::CrossCursor : Qt::SizeAllCursor;
}

CursorNote DoorTool::note() const
{
    if (!m_held.empty()) {
        return {positionText(town().level().frame, movedDoor(m_held.back()))};
    }
    if (m_offered) {
        return {
            QObject::tr("Add %1").arg(asText(m_offered->landmark ? m_offered->name : m_offered->address))};
    }
    return {};
}

void DoorTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_offered) {
        drawPin(mesh, m_offered->pos.xy(), {m_offered->landmark ? style::landmark : style::door, 0.4, 3.5});
    }
    for (const PlaceId id : m_held) {
        const Vec2 door = town().level().places[id].pos.xy();
        mesh.line(door, door + m_movedBy, {scene.accent.faded(0.5), 0, 0.6});
        drawPin(mesh, door + m_movedBy, {scene.accent, 0.45, 4});
    }
}

AddedPlace DoorTool::placeFor(const Pointer& pointer) const
{
    const Frontage frontage = frontageAt(town(), pointer.spot(), std::nullopt);
    AddedPlace added{.pos = atHeight(pointer.spot(), frontage.z), .landmark = pointer.shift()};
    const std::string street = frontage.road ? town().level().roads[frontage.road].name : "";
    const bool numbered = !added.landmark && !street.empty();
    const std::string word = (added.landmark ? QObject::tr("Landmark") : QObject::tr("Door")).toStdString();
    const std::string prefix = numbered ? "" : word + " ";
    const std::string suffix = numbered ? " " + street : "";
    long long highest = 0;
    const auto count = [&](const auto& place) {
        highest =
            std::max(highest, numberBetween(added.landmark ? place.name : place.address, prefix, suffix));
    };
    std::ranges::for_each(town().level().places, count);
    // The last door added may not be baked yet.
    for (const Edit& edit : project().edits) {
        if (const auto* place = edit.as<AddedPlace>()) {
            count(*place);
        }
    }
    (added.landmark ? added.name : added.address) = prefix + std::to_string(highest + 1) + suffix;
    return added;
}

Vec3 DoorTool::movedDoor(PlaceId id) const
{
    // It keeps its height above its street.
    const Vec3 door = town().level().places[id].pos;
    const Vec2 spot = door.xy() + m_movedBy;
    const double streetZ = frontageAt(town(), door.xy(), door.z).z;
    return atHeight(spot, door.z + frontageAt(town(), spot, streetZ).z - streetZ);
}

void DoorTool::hover(const Pointer& pointer)
{
    const auto place = topmost<PlaceId>(pointer);
    selection().hover(place ? Subject(place) : Subject());
    m_offered = place ? std::nullopt : std::optional(placeFor(pointer));
}

void DoorTool::leave()
{
    m_offered.reset();
}

void DoorTool::click(const Pointer& pointer)
{
    if (const auto place = topmost<PlaceId>(pointer)) {
        pointer.shift() ? selection().toggle(place) : selection().select(place);
        return;
    }
    const AddedPlace added = placeFor(pointer);
    apply(QObject::tr("add %1").arg(asText(added.landmark ? added.name : added.address)),
          [&](Project& project, const Bake& /*bake*/) {
              selection().selectOnArrival(addPlace(project, added));
          });
}

void DoorTool::doubleClick(const Pointer& pointer)
{
    // Never a second door on top of the one that the first click added.
    if (topmost<PlaceId>(pointer)) {
        run("rename");
    }
}

bool DoorTool::grab(const Pointer& pointer)
{
    const auto grabbed = topmost<PlaceId>(pointer);
    if (!grabbed) {
        return false;
    }
    if (!selection().holds(grabbed)) {
        selection().select(grabbed);
    }
    for (const Subject& subject : selection().all()) {
        if (const auto* place = std::get_if<PlaceId>(&subject); place != nullptr && *place != grabbed) {
            m_held.push_back(*place);
        }
    }
    m_held.push_back(grabbed);
    m_grabbedAt = pointer.spot();
    return true;
}

void DoorTool::drag(const Pointer& pointer)
{
    m_movedBy = pointer.spot() - m_grabbedAt;
}

void DoorTool::drop()
{
    const QString what = m_held.size() == 1 ? asText(placeLabel(town().level().places[m_held.back()]))
                                            : QObject::tr("%1 doors").arg(countText(m_held.size()));
    apply(QObject::tr("move %1").arg(what), [this](Project& project, const Bake& bake) {
        for (const PlaceId id : m_held) {
            changePlace(project, bake, id, {.pos = movedDoor(id)});
        }
    });
    cancel();
}

bool DoorTool::cancel()
{
    m_held.clear();
    return false;
}

} // namespace kerbside::editor
