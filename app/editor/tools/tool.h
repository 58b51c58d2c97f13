// What the left mouse button does on the map. Zooming and the other buttons work the same under every tool.
#pragma once

#include "core/geometry/vec.h"

#include <QString>

namespace kerbside::editor {

/// Positions are in the map's pixels.
class Tool {
public:
    virtual ~Tool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const = 0;

    virtual void hover(Vec2 screen) = 0;
    virtual void leave() = 0;
    virtual void press(Vec2 screen) = 0;
    virtual void drag(Vec2 screen) = 0;
    virtual void release(Vec2 screen) = 0;
    /// Esc, or the loss of the mouse.
    virtual void cancel() = 0;
};

} // namespace kerbside::editor
