#include "app/editor/tools/select_tool.h"

#include "app/editor/drawing/mesh.h"
#include "app/editor/layers/highlight_layer.h"
#include "app/editor/layers/picking.h"
#include "app/editor/panels/chosen.h"
#include "app/editor/scene/titles.h"

namespace kerbside::editor {
namespace {

constexpr double sameSpotPx = 5;

bool adding(const Pointer& pointer)
{
    return pointer.shift() || pointer.modifiers.testFlag(Qt::ControlModifier);
}

} // namespace

SelectTool::SelectTool(Document& document, Scene& scene, EditForm& form)
    : EditTool(document, scene), m_form(form), m_doorMover(document, scene, form),
      m_stopMover(document, scene), m_standMover(document, scene, StandKind::Rank)
{
}

void SelectTool::setTown(const TownPtr& town)
{
    EditTool::setTown(town);
    m_doorMover.setTown(town);
    m_stopMover.setTown(town);
    m_standMover.setTown(town);
}

ToolLabel SelectTool::label() const
{
    return {QObject::tr("Select"), "inspect", "V"};
}

QString SelectTool::hint() const
{
    return m_mover != nullptr
               ? m_mover->hint()
               : QObject::tr("Click to select, Shift+click to add, Shift+drag for a box. Drag to pan");
}

Qt::CursorShape SelectTool::cursor() const
{
    if (m_mover != nullptr) {
        return m_mover->cursor();
    }
    if (m_corner) {
        return Qt::CrossCursor;
    }
    if (m_canMove) {
        return Qt::SizeAllCursor;
    }
    return selection().hovered() == Subject() ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

CursorNote SelectTool::note() const
{
    return m_mover != nullptr ? m_mover->note() : CursorNote{m_note};
}

void SelectTool::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (m_mover != nullptr) {
        m_mover->draw(scene, mesh);
    }
    if (!m_corner) {
        return;
    }
    drawBriefly(town(), m_boxed, scene, mesh);
    const Vec2 half = m_box.size() * 0.5;
    mesh.box({m_box.centre(), {1, 0}}, {}, half, 0, {scene.accent.faded(0.1), 1});
    const std::array<Vec2, 5> corners{m_box.low, Vec2{m_box.high.x, m_box.low.y}, m_box.high,
                                      Vec2{m_box.low.x, m_box.high.y}, m_box.low};
    for (std::size_t index = 1; index < corners.size(); ++index) {
        mesh.line(corners.at(index - 1), corners.at(index), {scene.accent, 0, 0.6});
    }
}

Subject SelectTool::nextAt(const Pointer& pointer) const
{
    const std::vector<Subject> stack = stackAt(pointer);
    if (stack.empty()) {
        return {};
    }
    const bool again = m_lastClick && distance(*m_lastClick, pointer.spot()) <= pointer.metres(sameSpotPx);
    const auto selected = std::ranges::find(stack, selection().selected());
    if (!again || adding(pointer) || selected == stack.end() || selected + 1 == stack.end()) {
        return stack.front();
    }
    return *(selected + 1);
}

Tool* SelectTool::moverAt(const Pointer& pointer)
{
    if (const auto stand = topmost<StandId>(pointer); stand && selection().holds(stand)) {
        return &m_standMover;
    }
    const auto place = topmost<PlaceId>(pointer);
    if (!place || !selection().holds(place)) {
        return nullptr;
    }
    const std::optional<Stop>& stop = town().stops().verdicts[place].stop;
    const double toDoorM = distance(pointer.spot(), town().level().places[place].pos.xy());
    if (stop && distance(pointer.spot(), stop->kerb.xy()) < toDoorM) {
        return &m_stopMover;
    }
    return &m_doorMover;
}

void SelectTool::hover(const Pointer& pointer)
{
    const Subject next = nextAt(pointer);
    const bool cycling =
        next != Subject() && next != selection().selected() && next != stackAt(pointer).front();
    m_note = cycling ? QObject::tr("Click again for %1").arg(titleOf(town(), next)) : QString();
    m_canMove = !adding(pointer) && moverAt(pointer) != nullptr;
    selection().hover(cycling ? selection().selected() : next);
}

void SelectTool::leave()
{
    m_note.clear();
    m_canMove = false;
}

void SelectTool::click(const Pointer& pointer)
{
    const Subject subject = nextAt(pointer);
    m_lastClick = pointer.spot();
    if (adding(pointer)) {
        selection().toggle(subject);
    } else {
        selection().inspect(subject);
    }
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    const bool onDoor = std::holds_alternative<PlaceId>(selection().selected());
    if (pointer.modifiers != Qt::NoModifier || !m_form.run(onDoor ? "rename" : "wholeRoad")) {
        click(pointer);
    }
}

bool SelectTool::grab(const Pointer& pointer)
{
    if (adding(pointer)) {
        m_corner = pointer.spot();
        return true;
    }
    Tool* mover = moverAt(pointer);
    m_mover = mover != nullptr && mover->grab(pointer) ? mover : nullptr;
    return m_mover != nullptr;
}

void SelectTool::drag(const Pointer& pointer)
{
    if (m_mover != nullptr) {
        m_mover->drag(pointer);
        return;
    }
    m_box = Box::around(*m_corner, 0);
    m_box.include(pointer.spot());
    m_boxView = pointer.view;
    m_boxed = pickWithin(town(), pointer.view, m_box);
    m_note = m_boxed.empty() ? QString() : tally(m_boxed);
}

void SelectTool::drop()
{
    if (m_mover != nullptr) {
        m_mover->drop();
    } else {
        // A bake may have arrived during the drag.
        std::vector<Subject> subjects = selection().all();
        const auto boxed = pickWithin(*newestTown(), m_boxView, m_box);
        subjects.insert(subjects.end(), boxed.begin(), boxed.end());
        selection().selectAll(subjects);
    }
    cancel();
}

bool SelectTool::cancel()
{
    if (Tool* mover = std::exchange(m_mover, nullptr)) {
        mover->cancel();
        mover->leave();
    }
    m_corner.reset();
    m_boxed.clear();
    m_note.clear();
    return false;
}

} // namespace kerbside::editor
