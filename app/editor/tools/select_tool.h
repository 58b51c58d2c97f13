// Click to select what is under the cursor.
#pragma once

#include "app/editor/tools/tool.h"

namespace kerbside::editor {

class SelectTool : public Tool {
public:
    using Tool::Tool;

    ToolLabel label() const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
};

} // namespace kerbside::editor
