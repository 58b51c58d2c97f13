// Click to select what is under the cursor; drag to pan.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/tools/tool.h"

#include <optional>

namespace kerbside::editor {

class Editor;

class InspectTool : public Tool {
public:
    explicit InspectTool(Editor& editor) : m_editor(editor) {}

    QString hint() const override;
    Qt::CursorShape cursor() const override;
    void hover(Vec2 screen) override;
    void leave() override;
    void press(Vec2 screen) override;
    void drag(Vec2 screen) override;
    void release(Vec2 screen) override;
    void cancel() override;

private:
    Subject subjectAt(Vec2 screen) const;

    Editor& m_editor;
    /// Where the button went down or, in a pan, last was.
    std::optional<Vec2> m_held;
    bool m_panning = false;
};

} // namespace kerbside::editor
