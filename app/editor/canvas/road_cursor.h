// The road coordinates of the spot under the cursor.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/scene/view.h"

namespace kerbside {
struct Bake;
class RoadSpace;
} // namespace kerbside

namespace kerbside::editor {

class RoadCursor {
public:
    /// Indexes the roads again, in the background, where they or their widths have changed.
    void setBake(const std::shared_ptr<const Bake>& bake);
    /// "High Street · section 2 · key 0.25 · 50.0 m · 1.0 m left", or nothing off the road.
    QString textAt(const View& view, Vec2 screen) const;
    const BackgroundJob& job() const { return m_job; }

private:
    std::shared_ptr<const Bake> m_bake;
    std::shared_ptr<const RoadSpace> m_space;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
