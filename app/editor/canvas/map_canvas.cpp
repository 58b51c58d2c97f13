#include "app/editor/canvas/map_canvas.h"

#include "app/editor/base/background_job.h"

#include <algorithm>

namespace kerbside::editor {

MapCanvas::MapCanvas(Scene& scene) : m_scene(scene), m_tools(scene)
{
    add(LayerDepth::Tool,
        [this](const SceneSnapshot& snapshot, Mesh& mesh) { m_tools.tool().draw(snapshot, mesh); });
    connect(&scene, &Scene::townArriving, this, [this](const TownPtr& town) {
        for (const Entry& entry : m_layers) {
            if (shows(entry)) {
                entry.layer->anticipate(town);
            }
        }
    });
    connect(&scene, &Scene::townChanged, this, &MapCanvas::changed);
    connect(scene.camera(), &Camera::moved, this, &MapCanvas::changed);
    connect(scene.playhead(), &Playhead::frameChanged, this, &MapCanvas::changed);
    connect(&scene.selection(), &Selection::selectedChanged, this, &MapCanvas::changed);
    connect(&scene.selection(), &Selection::hoveredChanged, this, &MapCanvas::changed);
    connect(&m_tools, &ToolBox::changed, this, &MapCanvas::changed);
}

void MapCanvas::add(LayerDepth depth, std::unique_ptr<MapLayer> layer, const QObject* owner)
{
    if (const BackgroundJob* job = layer->job()) {
        connect(job, &BackgroundJob::ended, this, &MapCanvas::changed);
    }
    m_layers.insert(std::ranges::upper_bound(m_layers, depth, {}, &Entry::depth),
                    {depth, std::move(layer), owner});
}

void MapCanvas::add(LayerDepth depth, FunctionLayer::Draw draw, const QObject* owner)
{
    add(depth, std::make_unique<FunctionLayer>(std::move(draw)), owner);
}

void MapCanvas::setLook(const MapLook& look)
{
    m_look = look;
    emit changed();
}

void MapCanvas::setFrontOwner(const QObject* owner, std::optional<std::shared_ptr<const RoadShades>> shades)
{
    m_frontOwner = owner;
    m_ownerShades = std::move(shades);
    emit changed();
}

SceneSnapshot MapCanvas::snapshot(Colour accent) const
{
    MapLook look = m_look;
    look.verdicts = look.verdicts && m_scene.editable();
    if (m_ownerShades) {
        const std::shared_ptr<const RoadShades>& shades = *m_ownerShades;
        look.shades = shades && shades->graph == m_scene.town()->bake->graph ? shades : nullptr;
    }
    return {m_scene.town(), m_scene.camera()->view(), m_scene.frame(), m_scene.selection(), accent, look};
}

void MapCanvas::collectFinishedWork()
{
    for (const Entry& entry : m_layers) {
        if (BackgroundJob* job = entry.layer->job(); job != nullptr && job->running()) {
            job->deliverNow();
        }
    }
}

bool MapCanvas::busy() const
{
    return std::ranges::any_of(m_layers, [](const Entry& entry) {
        return entry.layer->job() != nullptr && entry.layer->job()->running();
    });
}

} // namespace kerbside::editor
