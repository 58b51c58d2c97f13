#include "app/editor/tools/select_tool.h"

#include "app/editor/editor.h"
#include "app/editor/tools/picking.h"

namespace kerbside::editor {

ToolLabel SelectTool::label() const
{
    return {Editor::tr("Select"), "inspect", "V"};
}

QString SelectTool::hint() const
{
    return Editor::tr("Click to inspect, drag to pan, scroll to zoom");
}

Qt::CursorShape SelectTool::cursor() const
{
    return editor().selection().hovered() == Subject() ? Qt::ArrowCursor : Qt::PointingHandCursor;
}

void SelectTool::hover(const Pointer& pointer)
{
    editor().selection().hover(pick(town(), editor().fleet()->frame(), pointer.view, pointer.screen));
}

void SelectTool::click(const Pointer& pointer)
{
    editor().select(pick(town(), editor().fleet()->frame(), pointer.view, pointer.screen));
}

} // namespace kerbside::editor
