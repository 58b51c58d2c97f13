#include "app/editor/workspaces/fleet/stress_bench.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/symbols.h"
#include "core/fleet/same_run.h"
#include "core/project/setting_list.h"

#include <algorithm>
#include <map>

namespace kerbside::editor {
namespace {

constexpr double markPx = 5;
/// Zoomed out further than this, a failed edge has only its mark.
constexpr double lanesFromPxPerM = 0.4;

bool stressesTheSame(const Bake& before, const Bake& after)
{
    return vehiclesDriveTheSame(before, after) && before.settings.review == after.settings.review;
}

Row rowOf(const Bake& bake, const StressFailure& failure)
{
    const Road& road = bake.level->roads[bake.graph->edges[failure.edge].road];
    return {.title = StressBench::tr("%1 on %2").arg(codeText(failure.kind), asText(roadInWords(road))),
            .value = StressBench::tr("edge %1").arg(failure.edge.index()),
            .detail = StressBench::tr("Entered %1").arg(asText(stressEntries.at(failure.entry).words)),
            .icon = "error",
            .colour = style::error};
}

std::vector<Row> figuresOf(const Bake& bake, const StressReport& report, std::optional<std::size_t> before)
{
    const QString failed = countText(report.failures.size());
    std::vector<Row> rows{
        {.title = StressBench::tr("Driver"),
         .value = asText(settingWithKey("driver.profile")->read(bake.settings))},
        {.title = StressBench::tr("Runs"), .value = countText(report.runs)},
        {.title = StressBench::tr("Failed"),
         .value = before ? StressBench::tr("%1, was %2").arg(failed, countText(*before)) : failed}};
    std::map<std::string_view, std::size_t> ofKind;
    for (const StressFailure& failure : report.failures) {
        ++ofKind[failure.kind];
    }
    for (const auto& [kind, count] : ofKind) {
        rows.push_back({.title = codeText(kind), .value = countText(count)});
    }
    return rows;
}

} // namespace

StressBench::StressBench(const Document& document) : m_document(document), m_replayed(document)
{
    connect(&document, &Document::townChanged, this, &StressBench::forgetIfStale);
    connect(&document, &Document::opened, this, [this] {
        m_failedBefore.reset();
        m_notice.clear();
        emit changed();
    });
    connect(&m_job, &BackgroundJob::ended, this, &StressBench::changed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) { m_notice = message; });
    connect(&m_job, &BackgroundJob::progressed, this, [this](const QString& /*step*/, double fraction) {
        m_progress = fraction;
        emit progressChanged();
    });
    connect(&m_failures, &RowList::chosen, this, &StressBench::replay);
}

void StressBench::start()
{
    if (!m_document.hasTown()) {
        return;
    }
    adopt(nullptr);
    m_bake = m_document.town()->bake;
    m_notice.clear();
    m_progress = 0;
    m_job.start([this, bake = m_bake](const Progress& progress) {
        return
            [this, report = std::make_shared<const StressReport>(stress(*bake, progress))] { adopt(report); };
    });
    emit progressChanged();
    emit changed();
}

void StressBench::cancel()
{
    m_job.cancel();
}

void StressBench::closeReplay()
{
    m_chosen = -1;
    m_replayed.clear();
    emit changed();
}

void StressBench::adopt(const std::shared_ptr<const StressReport>& report)
{
    if (m_report) {
        m_failedBefore = m_report->failures.size();
    }
    m_report = report;
    m_chosen = -1;
    m_replayed.clear();
    m_failedEdges.clear();
    const int count = report ? static_cast<int>(report->failures.size()) : 0;
    for (int row = 0; row < count; ++row) {
        const EdgeId edge = failureAt(row).edge;
        if (row == 0 || edge != failureAt(row - 1).edge) {
            // A little way in, so that the edges that leave one junction are told apart.
            const Lane& lane = m_bake->graph->edges[edge].lane;
            m_failedEdges.push_back({lane.at(std::min(lane.lengthM() / 2, 10.0)).pos.xy(), row});
        }
        ++m_failedEdges.back().count;
    }
    m_figures.show(report ? Rows::of(figuresOf(*m_bake, *report, m_failedBefore)) : Rows());
    m_failures.show({static_cast<std::size_t>(count), [bake = m_bake, report](std::size_t row) {
                         return rowOf(*bake, report->failures.at(row));
                     }});
    emit changed();
}

void StressBench::forgetIfStale()
{
    if (m_bake && !stressesTheSame(*m_bake, *m_document.town()->bake)) {
        m_notice =
            m_report || running() ? tr("The town or its driver has changed. Run the test again.") : m_notice;
        m_job.cancel();
        m_bake.reset();
        adopt(nullptr);
    }
}

void StressBench::setShown(bool shown)
{
    if (shown != m_shown) {
        m_shown = shown;
        emit changed();
    }
}

QString StressBench::note() const
{
    if (running()) {
        return tr("Driving every edge…");
    }
    if (m_report) {
        return tr("All %1 runs passed.").arg(countText(m_report->runs));
    }
    return m_notice.isEmpty()
               ? tr("Drives every edge from a clean start and from bad entries: at speed, 3 m off "
                    "lane and 120° off heading.")
               : m_notice;
}

QString StressBench::story() const
{
    if (m_chosen < 0) {
        return {};
    }
    const StressFailure& failure = failureAt(m_chosen);
    const Row row = rowOf(*m_bake, failure);
    return tr("%1. %2. %3").arg(row.title, row.detail, asText(failure.message));
}

void StressBench::replay(int row)
{
    m_chosen = row;
    m_replayed.load(m_bake, failureAt(row));
    emit changed();
}

int StressBench::rowAt(const Pointer& pointer) const
{
    const auto gapM = [&pointer](const FailedEdge& edge) { return distance(edge.pos, pointer.spot()); };
    const auto nearest = std::ranges::min_element(m_failedEdges, {}, gapM);
    if (!m_shown || nearest == m_failedEdges.end() || gapM(*nearest) > pointer.metres(2 * markPx)) {
        return -1;
    }
    const bool hasNext = m_chosen >= nearest->first && m_chosen + 1 < nearest->first + nearest->count;
    return hasNext ? m_chosen + 1 : nearest->first;
}

QString StressBench::noteAt(const Pointer& pointer) const
{
    const int row = rowAt(pointer);
    if (row < 0) {
        return {};
    }
    const Row words = rowOf(*m_bake, failureAt(row));
    return tr("%1. %2. Click to replay").arg(words.title, words.detail);
}

void StressBench::draw(const View& view, Colour accent, Mesh& mesh) const
{
    if (!m_shown) {
        return;
    }
    // The rest stand back while one is replayed.
    const Colour colour = m_replayed.loaded() ? style::ground.towards(style::error, 0.5) : style::error;
    const Box area = view.area(2 * markPx);
    const auto inView = [&area](Vec2 point) { return area.overlaps(Box::around(point, 0)); };
    for (const FailedEdge& edge : m_failedEdges) {
        const Lane& lane = m_bake->graph->edges[failureAt(edge.first).edge].lane;
        if (view.pxPerM >= lanesFromPxPerM && std::ranges::any_of(lane.waypoints, [&](const Waypoint& point) {
                return inView(point.pos.xy());
            })) {
            mesh.line(simplified(pathOf(lane), 0.3 / view.pxPerM), {colour.faded(0.6), 0, 0.8});
        }
    }
    for (const FailedEdge& edge : m_failedEdges) {
        if (inView(edge.pos)) {
            drawPin(mesh, edge.pos, {colour, 0, view.pxPerM >= 2 ? markPx : markPx * 0.6});
        }
    }
    m_replayed.draw(view, accent, mesh);
}

} // namespace kerbside::editor
