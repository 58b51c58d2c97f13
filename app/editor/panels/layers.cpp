#include "app/editor/panels/layers.h"

#include "app/editor/base/wording.h"
#include "app/editor/layers/road_colouring.h"
#include "app/editor/layers/verdict_artist.h"
#include "app/editor/panels/town_rows.h"
#include "app/editor/scene/titles.h"

#include <QSettings>

namespace kerbside::editor {

Layers::Layers(const Document& document, Scene& scene)
{
    const QSettings kept;
    for (const auto& [key, on] : switches()) {
        *on = kept.value(key, *on).toBool();
    }
    m_measure = std::clamp(kept.value("layers/roads").toInt(), 0, static_cast<int>(RoadMeasure::TravelTime));
    m_laneLegend.show(
        Rows::of({{.title = tr("Served"), .icon = "minus", .colour = style::lane},
                  {.title = tr("Trap or island"), .icon = "minus", .colour = style::offNetwork},
                  {.title = tr("Forced U-turn"), .icon = "u-turn", .colour = style::lastResort}}));
    // A new bake moves the selection too, so this one signal covers both.
    connect(&scene.selection(), &Selection::selectedChanged, this, [this, &document, &scene] {
        if (scene.town() && scene.town() == document.town()) {
            show(scene.town(), scene.selection().selected());
        }
    });
    connect(this, &Layers::switched, this, [this] {
        remember();
        colour();
        emit lookChanged();
    });
}

std::vector<std::pair<QString, bool*>> Layers::switches()
{
    return {{"layers/lanes", &m_lanes},       {"layers/waypoints", &m_waypoints},
            {"layers/turns", &m_turns},       {"layers/verdicts", &m_verdicts},
            {"layers/underlay", &m_underlay}, {"layers/buildings", &m_buildings},
            {"layers/water", &m_water},       {"layers/greens", &m_greens},
            {"layers/railways", &m_railways}, {"layers/paths", &m_paths},
            {"layers/barriers", &m_barriers}, {"layers/controls", &m_controls},
            {"layers/buses", &m_buses}};
}

MapLook Layers::look() const
{
    const SceneryLook scenery{m_buildings, m_water, m_greens, m_railways, m_paths, m_barriers};
    return {m_lanes, m_waypoints, m_turns, m_verdicts, m_shades, scenery, m_controls, m_buses};
}

void Layers::showUnderlay()
{
    m_underlay = true;
    emit switched();
}

void Layers::remember()
{
    QSettings kept;
    for (const auto& [key, on] : switches()) {
        kept.setValue(key, *on);
    }
    kept.setValue("layers/roads", m_measure);
}

QStringList Layers::measureNames()
{
    return {tr("Class"), tr("Speed"), tr("Height"), tr("Reachability"), tr("Travel time")};
}

void Layers::show(const TownPtr& town, const Subject& selected)
{
    if (const TownPtr before = std::exchange(m_town, town); before != town) {
        countVerdicts(before.get());
    }
    m_departures = departuresFrom(*town->bake, selected);
    m_departureName = titleOf(*town, selected);
    colour();
}

void Layers::countVerdicts(const Town* before)
{
    const PatchedTable<PlaceId, Verdict> none;
    const PatchedTable<PlaceId, Verdict>& was = before != nullptr ? before->stops().verdicts : none;
    const PatchedTable<PlaceId, Verdict>& now = m_town->stops().verdicts;
    std::vector<std::size_t>& counts = m_verdictCounts;
    counts.resize(verdictStyles.size());
    for (const PlaceId gone : was.unsharedWith(now)) {
        --counts.at(static_cast<std::size_t>(kindOf(was[gone])));
    }
    for (const PlaceId come : now.unsharedWith(was)) {
        ++counts.at(static_cast<std::size_t>(kindOf(now[come])));
    }
    std::vector<Row> rows;
    rows.reserve(counts.size());
    for (const VerdictStyle& kind : verdictStyles) {
        rows.push_back({.title = kind.name,
                        .value = countText(counts.at(rows.size())),
                        .icon = kind.stops ? "dot" : "close",
                        .colour = kind.colour});
    }
    m_verdictLegend.show(Rows::of(rows));
}

void Layers::colour()
{
    if (!m_town) {
        return;
    }
    const auto measure = static_cast<RoadMeasure>(m_measure);
    Colouring wanted{m_measure, m_town->bake->routing, m_town->bake->graph, {}};
    QString note;
    if (measure == RoadMeasure::TravelTime) {
        wanted.departures = m_departures;
        note = m_departures.empty() ? tr("Select a served door, a road or a junction")
                                    : tr("From %1").arg(m_departureName);
    }
    if (std::exchange(m_asked, wanted) == wanted) {
        return;
    }
    if (measure == RoadMeasure::Class) {
        m_job.cancel();
        m_shades.reset();
        m_roadNote.clear();
        m_roadLegend.show(Rows::of(roadKey()));
        emit lookChanged();
        return;
    }
    m_job.start(
        [this, bake = m_town->bake, measure, departures = wanted.departures, note](const Progress& progress) {
            return [this, note, colouring = colourRoads(*bake, measure, departures, progress)] {
                std::vector<Row> rows;
                rows.reserve(colouring.legend.size());
                for (const RoadColouring::Key& key : colouring.legend) {
                    rows.push_back({.title = asText(key.label), .icon = "swatch", .colour = key.colour});
                }
                m_shades = colouring.shades;
                m_roadNote = note;
                m_roadLegend.show(Rows::of(rows));
                emit lookChanged();
            };
        });
}

} // namespace kerbside::editor
