#include "app/editor/layers/town_layers.h"

#include "app/editor/canvas/tiled_layer.h"
#include "app/editor/layers/bus_artist.h"
#include "app/editor/layers/cab_layer.h"
#include "app/editor/layers/control_layers.h"
#include "app/editor/layers/edit_artist.h"
#include "app/editor/layers/highlight_layer.h"
#include "app/editor/layers/label_layer.h"
#include "app/editor/layers/place_artist.h"
#include "app/editor/layers/problem_artist.h"
#include "app/editor/layers/road_artist.h"
#include "app/editor/layers/scenery_artist.h"
#include "app/editor/layers/verdict_artist.h"

namespace kerbside::editor {

void addTownLayers(MapCanvas& canvas)
{
    canvas.add(LayerDepth::Roads, std::make_unique<LayerOf<SceneryArtist>>());
    canvas.add(LayerDepth::Roads, std::make_unique<LayerOf<GroundRoadArtist>>());
    canvas.add(LayerDepth::Roads, std::make_unique<CabsUnderBridges>());
    canvas.add(LayerDepth::Roads, std::make_unique<LayerOf<BridgeArtist>>());
    canvas.add(LayerDepth::Places, std::make_unique<LayerOf<ControlArtist>>());
    canvas.add(LayerDepth::Places, std::make_unique<LightLayer>());
    canvas.add(LayerDepth::Places, std::make_unique<LayerOf<PlaceArtist>>());
    canvas.add(LayerDepth::Places, std::make_unique<LayerOf<BusArtist>>());
    canvas.add(LayerDepth::Places, std::make_unique<LayerOf<EditArtist>>());
    canvas.add(LayerDepth::Places, std::make_unique<LayerOf<VerdictArtist>>());
    canvas.add(LayerDepth::Highlights, std::make_unique<HighlightLayer>());
    canvas.add(LayerDepth::Labels, std::make_unique<LabelLayer>());
    canvas.add(LayerDepth::Problems, std::make_unique<LayerOf<ProblemArtist>>());
    canvas.add(LayerDepth::Vehicles, std::make_unique<CabLayer>());
}

} // namespace kerbside::editor
