#include "app/editor/workspaces/review/review_workspace.h"

#include "app/editor/document/project_files.h"
#include "app/editor/base/wording.h"
#include "app/editor/editor.h"
#include "app/storage/run/run_file.h"
#include "core/report/run_figures.h"
#include "importers/logs/game_log.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double reachPx = 10;
/// From here on roads are wide enough for bright heat to drown the cabs and trails on them.
constexpr double closeUpFromPxPerM = 1.6;
constexpr double closeUpDimming = 0.66;

} // namespace

ReviewWorkspace::ReviewWorkspace(Editor& editor)
    : m_editor(editor), m_saver(*this, *editor.document()->files()),
      m_lists(*this, *editor.document(), *editor.camera())
{
    connect(&editor, &Editor::workspaceChanged, this, &ReviewWorkspace::showWorkspace);
    connect(editor.document(), &Document::townChanged, this, &ReviewWorkspace::showWorkspace);
    connect(editor.document(), &Document::opened, this, [this] {
        m_townBounds = m_editor.document()->town()->bounds;
        frameTown();
    });
    connect(editor.tools(), &ToolBox::chosen, this, [this] {
        if (showing() && m_editor.tools()->current() != 0) {
            m_editor.setWorkspace(Editor::Map);
        }
    });
    connect(editor.camera(), &Camera::steered, this, [this] { setFollowing(false); });
    connect(editor.camera(), &Camera::moved, this, [this] {
        const bool closeUp = m_editor.camera()->view().pxPerM >= closeUpFromPxPerM;
        if (std::exchange(m_closeUp, closeUp) != closeUp) {
            shadeRoads();
        }
    });
    connect(editor.fleet(), &LiveFleet::figuresChanged, this, &ReviewWorkspace::takeLiveRun);
    connect(editor.fleet(), &LiveFleet::frameChanged, this, [this] {
        if (showing() && m_atPresent) {
            m_playhead.track(m_editor.fleet()->frame().t);
        }
    });
    connect(editor.fleet(), &LiveFleet::playingChanged, this, [this] {
        if (live() && m_editor.fleet()->playing()) {
            setAtPresent(true);
        }
    });
    connect(&m_first, &RunSlot::runChanged, this, &ReviewWorkspace::takeRuns);
    connect(&m_second, &RunSlot::runChanged, this, [this] {
        takeRuns(false);
        m_series.restart(m_reviewed);
    });
    connect(&m_playhead, &Playhead::taken, this, [this] { setAtPresent(false); });
    connect(&m_playhead, &Playhead::ranOut, this, [this] { setAtPresent(live()); });
    connect(&m_playhead, &Playhead::moved, this, [this] { m_moments.find(m_reviewed, m_playhead.t()); });
    connect(&m_moments, &Moments::found, this, &ReviewWorkspace::showMoment);
    connect(&m_series, &VehicleSeries::changed, this, &ReviewWorkspace::seriesChanged);
}

bool ReviewWorkspace::busy()
{
    return m_first.busy() || m_second.busy() || m_moments.busy() || m_series.busy() ||
           m_saver.job()->running();
}

void ReviewWorkspace::open(const QUrl& file)
{
    m_editor.setWorkspace(Editor::Review);
    m_first.open(ProjectFiles::pathOf(file));
}

void ReviewWorkspace::compareWith(const QUrl& file)
{
    m_editor.setWorkspace(Editor::Review);
    m_second.open(ProjectFiles::pathOf(file));
}

QList<QUrl> ReviewWorkspace::openRunsAmong(const QList<QUrl>& urls)
{
    const TownPtr& town = m_editor.document()->town();
    QList<QUrl> runs;
    QList<QUrl> levels;
    for (const QUrl& url : urls) {
        const QString path = ProjectFiles::pathOf(url);
        (isRunFile(path) ||
                 looksLikeLog(path.toStdString(), town ? town->bake->settings.log : defaultSettings().log)
             ? runs
             : levels)
            .append(url);
    }
    if (!runs.isEmpty()) {
        open(runs[0]);
    }
    if (runs.size() > 1) {
        compareWith(runs[1]);
    }
    if (runs.size() > 2) {
        m_editor.document()->setError(tr("Two runs can be reviewed at once, so the rest were not opened."));
    }
    return levels;
}

bool ReviewWorkspace::showing() const
{
    return m_editor.workspace() == Editor::Review;
}

void ReviewWorkspace::showWorkspace()
{
    m_editor.fleet()->wantRecording(showing());
    if (showing()) {
        // Only now, so that a long log is not read again for each edit that is made in the Map workspace.
        m_first.setTown(m_editor.document()->town());
        m_second.setTown(m_editor.document()->town());
        // Nothing is left selected, or in hand, that a key could edit unseen.
        m_editor.selection().select({});
        if (m_editor.tools()->current() != 0) {
            m_editor.tools()->choose(0);
        }
        setAtPresent(m_atPresent);
    } else {
        m_playhead.play(0);
    }
    frameTown();
    emit modeChanged();
    emit runsChanged();
}

void ReviewWorkspace::takeLiveRun()
{
    const FleetFigures& figures = m_editor.fleet()->figures();
    if (figures.recorded == m_liveRun || (!figures.recorded && figures.t > 0)) {
        return;
    }
    const bool different = !figures.recorded || !m_liveRun;
    m_liveRun = figures.recorded;
    if (live()) {
        takeRuns(different);
    }
}

void ReviewWorkspace::takeRuns(bool different)
{
    const ShownRunPtr first = live() ? m_liveRun : m_first.run();
    if (different || (m_reviewed.vehicle && !first->report.facts.names.contains(m_reviewed.vehicle))) {
        chooseVehicle({});
        m_moments.forget();
    }
    m_reviewed.first = first;
    m_reviewed.second = m_second.run();
    TimeSpan whole = m_reviewed.first ? m_reviewed.first->report.span : TimeSpan();
    if (m_reviewed.second) {
        whole.toT = std::max(whole.toT, whole.fromT + m_reviewed.second->report.span.seconds());
    }
    if (different) {
        m_playhead.reset(whole, m_reviewed.first ? m_reviewed.first->report.clockZero() : 0);
        setAtPresent(live());
    } else {
        m_playhead.setWhole(whole);
        live() ? m_series.extend(m_reviewed) : m_series.restart(m_reviewed);
    }
    if (m_atPresent) {
        m_playhead.track(m_editor.fleet()->frame().t);
    }
    shadeRoads();
    frameTown();
    emit runsChanged();
    emit seriesChanged();
}

void ReviewWorkspace::setAtPresent(bool atPresent)
{
    m_atPresent = atPresent;
    if (atPresent) {
        m_playhead.play(0);
        m_playhead.track(m_editor.fleet()->frame().t);
    } else if (showing()) {
        m_editor.fleet()->setPlaying(false);
    }
    emit modeChanged();
}

void ReviewWorkspace::goToEnd()
{
    live() ? setAtPresent(true) : m_playhead.toEnd();
}

void ReviewWorkspace::frameTown()
{
    if (const TownPtr shown = town()) {
        const Box& bounds = shown->bounds;
        m_editor.camera()->setTownBounds(bounds);
        // A level that has only been edited keeps the view. One of another size altogether does not.
        const double movedM =
            distance(bounds.low, m_townBounds.low) + distance(bounds.high, m_townBounds.high);
        if (!m_townBounds.empty() && movedM > bounds.size().length() / 2 && (m_first.run() || m_framedARun)) {
            m_editor.camera()->fitAtOnce();
        }
        m_townBounds = bounds;
        m_framedARun = m_first.run() != nullptr;
    }
}

void ReviewWorkspace::lookClosely(Vec2 spot)
{
    // Twice as close as a street is shown, since a lane error is a matter of a metre or two.
    Camera& camera = *m_editor.camera();
    camera.show(Box::around(spot, 0));
    camera.zoomAt(camera.view().sizePx * 0.5, 2);
    camera.track(spot);
}

void ReviewWorkspace::shadeRoads()
{
    if (!hasRun() || !m_reviewed.first->reviewed) {
        m_shades.reset();
        return;
    }
    const RunReport& report = m_reviewed.first->report;
    Table<StretchId, std::uint32_t> colours = heatMap(report);
    for (std::uint32_t& rgb : colours) {
        rgb = m_closeUp && rgb != undrivenRgb ? Colour{rgb}.towards(style::ground, closeUpDimming).rgb : rgb;
    }
    const auto colourOf = [](const std::vector<RoadShades::Band>& bands) { return bands.front().colour.rgb; };
    // New shades have every tile of the map drawn again.
    if (m_shades && m_shades->graph == report.bake->graph &&
        std::ranges::equal(m_shades->bands, colours, {}, colourOf)) {
        return;
    }
    const auto shades = std::make_shared<RoadShades>();
    shades->graph = report.bake->graph;
    for (const StretchId id : colours.ids()) {
        shades->bands.add({{shades->graph->stretches[id].centre.back().alongM, {colours[id]}}});
    }
    m_shades = shades;
}

void ReviewWorkspace::chooseIncident(const Incident& incident)
{
    chooseVehicle(incident.vehicle);
    m_incident = incident;
    m_playhead.seek(incident.t);
    lookClosely(incident.pos.xy());
    m_following = static_cast<bool>(incident.vehicle);
    emit modeChanged();
    emit choiceChanged();
}

void ReviewWorkspace::chooseVehicle(VehicleId vehicle)
{
    m_incident.reset();
    setFollowing(false);
    if (vehicle != m_reviewed.vehicle) {
        m_reviewed.vehicle = vehicle;
        m_series.restart(m_reviewed);
        m_moments.find(m_reviewed, m_playhead.t());
    }
    emit choiceChanged();
}

void ReviewWorkspace::followVehicle(int index)
{
    const VehicleId vehicle(static_cast<std::size_t>(index));
    if (!m_reviewed.first || !m_reviewed.first->report.facts.names.contains(vehicle)) {
        return;
    }
    chooseVehicle(vehicle);
    const StateStrips& strips = m_reviewed.first->report.strips;
    const auto& cabs = frame().cabs;
    if (const auto there = std::ranges::find(cabs, vehicle, &Sample::vehicle); there != cabs.end()) {
        lookClosely(there->pos.xy());
    } else if (strips.contains(vehicle) && !strips[vehicle].empty()) {
        m_playhead.seek(strips[vehicle].front().span.fromT);
    }
    setFollowing(true);
}

VehicleId ReviewWorkspace::vehicleAt(QPointF point) const
{
    if (!m_reviewed.first) {
        return {};
    }
    const View& view = m_editor.camera()->view();
    double nearestM =
        std::max(reachPx / view.pxPerM, m_reviewed.first->report.bake->settings.cab.lengthM / 2);
    VehicleId nearest;
    for (const Sample& cab : frame().cabs) {
        if (const double awayM = distance(cab.pos.xy(), view.toWorld({point.x(), point.y()}));
            awayM < nearestM) {
            nearestM = awayM;
            nearest = cab.vehicle;
        }
    }
    return nearest;
}

const Incident* ReviewWorkspace::incidentAt(QPointF point) const
{
    const View& view = m_editor.camera()->view();
    double nearestPx = reachPx;
    const Incident* nearest = nullptr;
    for (const Incident* incident : m_lists.listed()) {
        const double awayPx = distance(view.toScreen(incident->pos.xy()), {point.x(), point.y()});
        if (awayPx < nearestPx) {
            nearestPx = awayPx;
            nearest = incident;
        }
    }
    return nearest;
}

void ReviewWorkspace::chooseAt(QPointF point)
{
    const VehicleId vehicle = vehicleAt(point);
    const Incident* incident = vehicle ? nullptr : incidentAt(point);
    incident != nullptr ? chooseIncident(*incident) : chooseVehicle(vehicle);
}

QString ReviewWorkspace::nameAt(QPointF point) const
{
    if (const VehicleId vehicle = vehicleAt(point)) {
        return asText(m_reviewed.first->report.facts.names[vehicle]);
    }
    const Incident* incident = incidentAt(point);
    return incident != nullptr ? asText(incident->message) : QString();
}

void ReviewWorkspace::dragMap(QPointF byPx)
{
    m_editor.camera()->drag({byPx.x(), byPx.y()});
}

void ReviewWorkspace::setHeat(bool heat)
{
    m_heat = heat;
    emit modeChanged();
}

void ReviewWorkspace::setFollowing(bool following)
{
    if (following != m_following) {
        m_following = following;
        showMoment();
        emit modeChanged();
    }
}

void ReviewWorkspace::showMoment()
{
    if (const std::optional<Whereabouts> chosen = whereabouts(); chosen && m_following && showing()) {
        m_editor.camera()->track(chosen->sample.pos.xy());
    }
    emit momentChanged();
}

QString ReviewWorkspace::credit() const
{
    return town() ? asText(town()->level().credit) : QString();
}

TownPtr ReviewWorkspace::town() const
{
    return showing() && m_first.run() ? m_first.run()->town : m_editor.document()->town();
}

const FleetFrame& ReviewWorkspace::frame() const
{
    return replaying() ? moment().frame : m_editor.fleet()->frame();
}

std::optional<Whereabouts> ReviewWorkspace::whereabouts() const
{
    if (replaying()) {
        const std::optional<Whereabouts>& chosen = moment().chosen;
        return chosen && chosen->sample.vehicle == m_reviewed.vehicle ? chosen : std::nullopt;
    }
    if (!live() || !m_reviewed.first || !frame().cabs.contains(m_reviewed.vehicle)) {
        return std::nullopt;
    }
    const Sample& cab = frame().cabs[m_reviewed.vehicle];
    return Whereabouts{cab, LaneGauge(*m_reviewed.first->report.bake->graph).read(cab)};
}

} // namespace kerbside::editor
