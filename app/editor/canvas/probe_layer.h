// The probed route, which stays on the map under any tool.
#pragma once

#include "app/editor/canvas/map_layer.h"
#include "app/editor/panels/route_probe.h"

namespace kerbside::editor {

class ProbeLayer : public LiveLayer {
public:
    explicit ProbeLayer(const RouteProbe& probe) : m_probe(probe) {}

private:
    void draw(const Scene& scene, Mesh& mesh) const override { m_probe.draw(scene, mesh); }

    const RouteProbe& m_probe;
};

} // namespace kerbside::editor
