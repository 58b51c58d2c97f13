// The stress test's failures and its replay, as a layer of the map.
#pragma once

#include "app/editor/canvas/map_layer.h"
#include "app/editor/stress/stress_bench.h"

namespace kerbside::editor {

class StressLayer : public LiveLayer {
public:
    explicit StressLayer(const StressBench& bench) : m_bench(bench) {}

private:
    void draw(const Scene& scene, Mesh& mesh) const override { m_bench.draw(scene.view, scene.accent, mesh); }

    const StressBench& m_bench;
};

} // namespace kerbside::editor
