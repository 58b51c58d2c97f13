#include "app/editor/tools/door_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/scene/selection.h"
#include "core/editing/door_placing.h"
#include "core/editing/stop_editing.h"

#include <algorithm>

namespace kerbside::editor {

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
    return (pointer.shift() ? newLandmarkAt : newAddressAt)(project(), *town().bake, pointer.spot());
}

Vec3 DoorTool::movedDoor(PlaceId id) const
{
    const Vec3 door = town().level().places[id].pos;
    return doorMovedTo(*town().bake, door, door.xy() + m_movedBy);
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
        m_form.run("rename");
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
