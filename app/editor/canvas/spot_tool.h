// A tool that is lent for one click on the map.
#pragma once

#include "app/editor/canvas/tool.h"

#include <functional>

namespace kerbside::editor {

class SpotTool : public Tool {
public:
    SpotTool(QString hint, std::function<void(Vec2)> take) : m_hint(std::move(hint)), m_take(std::move(take))
    {
    }

    QString hint() const override { return m_hint; }
    void click(const Pointer& pointer) override { m_take(pointer.spot()); }

private:
    QString m_hint;
    std::function<void(Vec2)> m_take;
};

} // namespace kerbside::editor
