// One layer of the map, and what every layer is given to draw from.
#pragma once

#include "app/editor/canvas/map_look.h"
#include "app/editor/base/map_style.h"
#include "app/editor/scene/view.h"
#include "app/editor/runs/fleet_run.h"
#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"

class QQuickWindow;
class QSGNode;

namespace kerbside::editor {

class BackgroundJob;
class Mesh;
class Selection;
class Tool;

struct Scene {
    /// Never null.
    TownPtr town;
    View view;
    const FleetFrame& fleet;
    Subject selected;
    Subject hovered;
    Colour accent;
    /// These two are never null.
    const Selection* selection = nullptr;
    const Tool* tool = nullptr;
    MapLook look;
};

class MapLayer {
public:
    virtual ~MapLayer() = default;

    /// On the GUI thread, before each frame.
    virtual void prepare(const SceneSnapshot& scene) = 0;
    /// On the render thread, while the GUI thread waits. `node` is null, or what the last call returned.
    virtual QSGNode* paint(QSGNode* node, QQuickWindow& window) = 0;
    /// Its work in the background, if it has any. The map is drawn again when that ends.
    virtual BackgroundJob* job() { return nullptr; }
    /// It still shows an older bake than the one that it was last prepared for.
    virtual bool isBehind() const { return false; }
};

/// A layer small enough to draw afresh for every frame.
class LiveLayer : public MapLayer {
public:
    void prepare(const SceneSnapshot& scene) final;
    QSGNode* paint(QSGNode* node, QQuickWindow& window) final;

private:
    virtual void draw(const SceneSnapshot& scene, Mesh& mesh) const = 0;

    View m_view;
    std::shared_ptr<Mesh> m_mesh;
};

} // namespace kerbside::editor
