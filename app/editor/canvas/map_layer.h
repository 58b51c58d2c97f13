// One layer of the map, and what every layer is given to draw from.
#pragma once

#include "app/editor/base/map_style.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"
#include "app/editor/runs/fleet_frame.h"
#include "app/editor/scene/selection.h"
#include "app/editor/scene/view.h"

#include <functional>

class QQuickWindow;
class QSGNode;

namespace kerbside::editor {

class BackgroundJob;
class Mesh;

/// The scene as it is for one frame of one map.
struct SceneSnapshot {
    /// Never null.
    TownPtr town;
    View view;
    const FleetFrame& fleet;
    const Selection& selection;
    Colour accent;
    MapLook look;
};

class MapLayer {
public:
    virtual ~MapLayer() = default;

    /// May start background work for a town that the next frame will show, so that the work can be in that
    /// frame.
    virtual void anticipate(const TownPtr& /*town*/) {}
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

/// A live layer that is one function.
class FunctionLayer : public LiveLayer {
public:
    using Draw = std::function<void(const SceneSnapshot&, Mesh&)>;

    explicit FunctionLayer(Draw draw) : m_draw(std::move(draw)) {}

private:
    void draw(const SceneSnapshot& scene, Mesh& mesh) const override { m_draw(scene, mesh); }

    Draw m_draw;
};

} // namespace kerbside::editor
