// Street names, landmarks and house numbers. Each is painted once, then bent along its street as a strip.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/canvas/map_layer.h"
#include "app/editor/layers/label_placing.h"

#include <map>

namespace kerbside::editor {

class LabelLayer : public MapLayer {
public:
    void anticipate(const TownPtr& town) override;
    void prepare(const SceneSnapshot& scene) override;
    QSGNode* paint(QSGNode* node, QQuickWindow& window) override;
    BackgroundJob* job() override { return &m_job; }
    bool isBehind() const override { return m_job.running(); }

private:
    Vec2 sizeOf(LabelKind kind, const std::string& text);

    std::shared_ptr<const Stops> m_stops;
    MapNames m_names;
    std::map<std::pair<LabelKind, std::string>, Vec2> m_sizes;
    /// The view that the labels were placed for.
    std::optional<View> m_view;
    SceneryLook m_scenery;
    std::vector<Label> m_labels;
    bool m_moved = false;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
