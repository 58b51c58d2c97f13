// The stack of layers over the scene, and the tools that work on it. Workspaces add to both.
#pragma once

#include "app/editor/canvas/map_layer.h"
#include "app/editor/canvas/tool_box.h"
#include "app/editor/scene/scene.h"

#include <memory>
#include <optional>
#include <vector>

namespace kerbside::editor {

/// From the bottom up. Layers at one depth lie in the order that they were added.
enum class LayerDepth {
    Underlay,
    Roads,
    Places,
    Overlays,
    Highlights,
    Routes,
    Vehicles,
    Labels,
    Problems,
    OverVehicles,
    Tool
};

class MapCanvas : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::ToolBox* tools READ tools CONSTANT)

public:
    struct Entry {
        LayerDepth depth = LayerDepth::Overlays;
        std::unique_ptr<MapLayer> layer;
        /// Null for a layer that every workspace shows.
        const QObject* owner = nullptr;
    };

    explicit MapCanvas(Scene& scene);

    Scene& scene() const { return m_scene; }
    ToolBox* tools() { return &m_tools; }

    /// A layer with an owner is drawn only while that is the front owner. Layers are added before the window
    /// opens.
    void add(LayerDepth depth, std::unique_ptr<MapLayer> layer, const QObject* owner = nullptr);
    void add(LayerDepth depth, FunctionLayer::Draw draw, const QObject* owner = nullptr);
    /// From the bottom up.
    const std::vector<Entry>& layers() const { return m_layers; }
    bool shows(const Entry& entry) const { return entry.owner == nullptr || entry.owner == m_frontOwner; }

    /// The designer's choice of layers and road colours.
    void setLook(const MapLook& look);
    /// Whose layers are drawn, and the road colours that it puts in place of the designer's, if any.
    void setFrontOwner(const QObject* owner, std::optional<std::shared_ptr<const RoadShades>> shades);

    /// Needs a town.
    SceneSnapshot snapshot(Colour accent) const;
    bool busy() const;
    /// Before a frame, so that tiles which are ready need not wait for the frame after.
    void collectFinishedWork();

signals:
    /// Whatever draws a layer connects its own changes to this.
    void changed();

private:
    Scene& m_scene;
    ToolBox m_tools;
    std::vector<Entry> m_layers;
    MapLook m_look;
    const QObject* m_frontOwner = nullptr;
    std::optional<std::shared_ptr<const RoadShades>> m_ownerShades;
};

} // namespace kerbside::editor
