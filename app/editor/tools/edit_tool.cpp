#include "app/editor/tools/edit_tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/layers/picking.h"

#include <algorithm>

namespace kerbside::editor {

void EditTool::aimMenu(const Pointer& pointer)
{
    const std::vector<Subject> stack = stackAt(pointer);
    if (std::ranges::none_of(stack, [this](const Subject& subject) { return selection().holds(subject); })) {
        selection().inspect(stack.empty() ? Subject() : stack.front());
    }
}

std::vector<Subject> EditTool::stackAt(const Pointer& pointer) const
{
    return pickStack(town(), m_scene.frame(), pointer.view, pointer.screen);
}

JunctionId EditTool::junctionAt(const Pointer& pointer) const
{
    constexpr double reachPx = 14;
    auto nearest = topmost<JunctionId>(pointer);
    double nearestM = nearest ? 0 : std::max(5.0, pointer.metres(reachPx));
    for (const JunctionId id : town().graph().junctions.ids()) {
        const double awayM = distance(town().graph().junctions[id].pos.xy(), pointer.spot());
        if (awayM < nearestM) {
            nearest = id;
            nearestM = awayM;
        }
    }
    return nearest;
}

bool EditTool::apply(const QString& name, const std::function<void(Project&, const Bake&)>& change) const
{
    return m_document.apply(capitalised(name),
                            [&](Project& project, const Bake& /*newest*/) { change(project, *town().bake); });
}

} // namespace kerbside::editor
