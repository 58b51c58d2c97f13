#include "app/editor/canvas/tool.h"

#include "app/editor/base/wording.h"
#include "app/editor/editor.h"
#include "app/editor/layers/picking.h"

namespace kerbside::editor {

const Town& Tool::town() const
{
    return m_editor.tools()->town();
}

const Project& Tool::project() const
{
    return m_editor.document()->project();
}

Selection& Tool::selection() const
{
    return m_editor.selection();
}

std::vector<Subject> Tool::stackAt(const Pointer& pointer) const
{
    return pickStack(town(), m_editor.fleet()->frame(), pointer.view, pointer.screen);
}

bool Tool::apply(const QString& name, const std::function<void(Project&, const Bake&)>& change) const
{
    return m_editor.document()->apply(
        capitalised(name), [&](Project& project, const Bake& /*newest*/) { change(project, *town().bake); });
}

bool Tool::run(const QString& action) const
{
    return m_editor.form()->run(action);
}

} // namespace kerbside::editor
