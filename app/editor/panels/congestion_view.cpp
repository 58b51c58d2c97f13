#include "app/editor/panels/congestion_view.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/mesh.h"
#include "core/graph/junction_name.h"
#include "core/runtime/network/lane_id.h"

namespace kerbside::editor {
namespace {

constexpr std::size_t mostJunctions = 30;

/// The least delay for each vehicle in each class. The colours rise steadily in lightness.
constexpr std::array<std::pair<double, Colour>, 4> classes{
    {{3, {0x7a4fb8}}, {10, {0xd9578f}}, {30, {0xf59a23}}, {60, {0xfde95a}}}};

std::optional<Colour> colourOf(double delayS)
{
    const auto above = std::ranges::upper_bound(classes, delayS, {}, &std::pair<double, Colour>::first);
    return above == classes.begin() ? std::nullopt : std::optional(std::prev(above)->second);
}

} // namespace

CongestionView::CongestionView(MapCanvas& canvas, const QObject* owner, bool lately) : m_lately(lately)
{
    std::vector<Row> rows;
    rows.reserve(classes.size());
    for (const auto& [fromS, colour] : classes) {
        rows.push_back(
            {.title = tr("%1 s or more for each vehicle").arg(fromS), .icon = "minus", .colour = colour});
    }
    rows.push_back(
        {.title = tr("The thick part is the queue"), .icon = "swatch", .colour = classes[2].second});
    m_legend.show(Rows::of(rows));
    canvas.add(
        LayerDepth::Overlays, [this](const SceneSnapshot& scene, Mesh& mesh) { draw(scene, mesh); }, owner);
    connect(this, &CongestionView::asked, this, &CongestionView::refresh);
    connect(this, &CongestionView::changed, &canvas, &MapCanvas::changed);
    connect(&m_junctions, &RowList::chosen, &canvas.scene(),
            [this, &canvas](int row) { canvas.scene().camera()->show(m_junctions.row(row).area); });
}

void CongestionView::show(std::shared_ptr<const Bake> bake, const Congestion& congestion)
{
    m_bake = std::move(bake);
    m_congestion = congestion;
    if (m_shown) {
        refresh();
    }
}

void CongestionView::refresh()
{
    m_lanes.clear();
    std::vector<Row> rows;
    if (m_shown && m_bake) {
        const Graph& graph = *m_bake->graph;
        const auto delayS = [this](const LaneCongestion& one) {
            return m_lately ? one.recentMeanDelayS() : one.meanDelayS();
        };
        const auto queueM = [this](const LaneCongestion& one) {
            return m_lately ? one.queueM : one.longestQueueM;
        };
        for (const auto& [id, lane] : m_congestion.lanes) {
            if (const std::optional<Colour> colour = colourOf(delayS(lane))) {
                const Path path = simplified(pathOf(Lanes(graph)[id]), 0.1);
                m_lanes.push_back({path, boundsOf(path), *colour, queueM(lane)});
            }
        }
        for (const auto& [junction, total] : worstJunctions(graph, m_congestion, m_lately, mostJunctions)) {
            const QString queue = m_lately ? tr("queue of %1") : tr("longest queue %1");
            rows.push_back({.title = capitalised(asText(junctionInWords(*m_bake->level, graph, junction))),
                            .value = tr("%1 s each").arg(numberText(delayS(total), 0)),
                            .detail = tr("%1 lost in all, %2")
                                          .arg(clockText(m_lately ? total.recentDelayS : total.delayS),
                                               queueM(total) > 0 ? queue.arg(lengthText(queueM(total)))
                                                                 : tr("no queue")),
                            .icon = graph.junctions[junction].control == Control::Signals ? "signals" : "dot",
                            .colour = colourOf(delayS(total)).value_or(style::note),
                            .area = Box::around(graph.junctions[junction].pos.xy(), 70)});
        }
    }
    m_junctions.show(Rows::of(rows));
    emit changed();
}

void CongestionView::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (!m_bake || scene.town->bake->graph != m_bake->graph) {
        return;
    }
    const Box area = scene.view.area(8);
    for (const HeldLane& lane : m_lanes) {
        if (!area.overlaps(lane.area)) {
            continue;
        }
        mesh.line(lane.path, {lane.colour, 0.3, 1.1}, Ends::Flat);
        if (const double lengthM = lane.path.back().alongM; lane.queueM > 0) {
            mesh.line(partOf(lane.path, std::max(lengthM - lane.queueM, 0.0), lengthM),
                      {lane.colour, 1.35, 2.6}, Ends::Flat);
        }
    }
}

} // namespace kerbside::editor
