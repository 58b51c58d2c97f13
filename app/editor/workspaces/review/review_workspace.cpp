#include "app/editor/workspaces/review/review_workspace.h"

#include "app/editor/document/project_files.h"
#include "app/editor/workspaces/review/heat_shades.h"
#include "app/editor/workspaces/review/review_layer.h"
#include "app/editor/workspaces/review/review_tool.h"
#include "app/storage/run/run_file.h"
#include "importers/logs/game_log.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// From here on roads are wide enough for bright heat to drown the cabs and trails on them.
constexpr double closeUpFromPxPerM = 1.6;

} // namespace

ReviewWorkspace::ReviewWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet)
    : Workspace(tr("Review"), "review", "ReviewLayout.qml"), m_document(document), m_scene(canvas.scene()),
      m_fleet(fleet), m_saver(*this, *document.files()), m_lists(*this, document, *m_scene.camera()),
      m_tool(std::make_unique<ReviewTool>(*this)), m_congestion(canvas, this, false), m_calibration(document)
{
    canvas.add(LayerDepth::Routes, std::make_unique<ReviewLayer>(*this), this);
    connect(&m_congestion, &CongestionView::asked, this, &Workspace::mapContentChanged);
    connect(&m_lists, &ReviewLists::changed, &canvas, &MapCanvas::changed);
    connect(this, &ReviewWorkspace::comfortChanged, &canvas, &MapCanvas::changed);
    connect(&m_series, &VehicleSeries::changed, &canvas, &MapCanvas::changed);
    connect(&m_second, &RunSource::soughtFrameChanged, &canvas, &MapCanvas::changed);

    connect(&document, &Document::townChanged, this, &ReviewWorkspace::offerTown);
    connect(&m_scene.selection(), &Selection::selectedChanged, this, &ReviewWorkspace::takeSelection);
    connect(m_scene.camera(), &Camera::moved, this, [this] {
        const bool closeUp = m_scene.camera()->view().pxPerM >= closeUpFromPxPerM;
        if (std::exchange(m_closeUp, closeUp) != closeUp) {
            shadeRoads();
        }
    });
    connect(&fleet, &RecordedRun::runChanged, this, [this](bool different) {
        if (live()) {
            takeRuns(different);
        }
    });
    connect(&m_first, &RecordedRun::runChanged, this, &ReviewWorkspace::takeRuns);
    connect(&m_second, &RecordedRun::runChanged, this, [this] {
        takeRuns(false);
        m_series.restart(m_reviewed);
    });
    connect(playhead(), &Playhead::moved, this, &ReviewWorkspace::seekGhosts);
    connect(playhead(), &Playhead::frameChanged, this, [this] {
        if (inFront()) {
            emit momentChanged();
        }
    });
    connect(&m_series, &VehicleSeries::changed, this, &ReviewWorkspace::seriesChanged);
}

MapContent ReviewWorkspace::mapContent()
{
    return {.run = live() ? static_cast<RunSource*>(&m_fleet) : &m_first,
            .onlyTool = m_tool.get(),
            .roadShades = m_heat && !m_congestion.shown() ? m_shades : nullptr};
}

bool ReviewWorkspace::busy() const
{
    return m_first.busy() || m_second.busy() || m_series.busy() || m_saver.busy() || m_calibration.busy();
}

QString ReviewWorkspace::unfinishedWriting() const
{
    return m_saver.busy() ? tr("Kerbside last quit while saving from a run, so that file was not saved.")
                          : QString();
}

void ReviewWorkspace::open(const QUrl& file)
{
    bringToFront();
    m_first.open(ProjectFiles::pathOf(file));
}

void ReviewWorkspace::compareWith(const QUrl& file)
{
    bringToFront();
    m_second.open(ProjectFiles::pathOf(file));
}

QList<QUrl> ReviewWorkspace::takeFiles(const QList<QUrl>& urls)
{
    const TownPtr& town = m_document.town();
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
        m_document.setError(tr("Two runs can be reviewed at once, so the rest were not opened."));
    }
    return levels;
}

const RecordedRun& ReviewWorkspace::firstSource() const
{
    return live() ? static_cast<const RecordedRun&>(m_fleet) : m_first;
}

void ReviewWorkspace::enter()
{
    m_fleet.wantRecording(true);
    offerTown();
    takeRuns(false);
    if (live() && m_bookmark.rewoundT && m_bookmark.liveT == m_fleet.frame().t && !playhead()->playing()) {
        playhead()->seek(*m_bookmark.rewoundT);
    }
    m_scene.selection().select(m_reviewed.vehicle ? Subject(m_reviewed.vehicle) : Subject());
    m_scene.setFollowing(m_bookmark.following);
}

void ReviewWorkspace::leave()
{
    const bool rewound = live() && !playhead()->live();
    m_bookmark = {m_scene.following(), rewound ? std::optional(playhead()->t()) : std::nullopt,
                  m_fleet.frame().t};
    playhead()->setLeastLength(0);
    m_fleet.wantRecording(false);
    m_fleet.setShownBy(this, false);
}

void ReviewWorkspace::offerTown()
{
    // Only while in front, so that a long log is not read again for each edit that is made elsewhere.
    if (inFront()) {
        m_first.setTown(m_document.town());
        m_second.setTown(m_document.town());
    }
}

void ReviewWorkspace::takeRuns(bool different)
{
    const ShownRunPtr first = firstSource().run();
    if (different || (m_reviewed.vehicle && !first->report.facts.names.contains(m_reviewed.vehicle))) {
        chooseNothing();
        m_bookmark = {};
    }
    const bool sameSamples = live() || m_first.grows() || first == m_reviewed.first;
    m_calibration.setRun(first, different);
    m_reviewed.first = first;
    m_reviewed.second = m_second.run();
    sameSamples ? m_series.extend(m_reviewed) : m_series.restart(m_reviewed);
    m_congestion.show(first ? first->report.bake : nullptr, first ? first->report.congestion : Congestion());
    // The lists point into the runs, and a change of map content has the tool read them.
    emit runsChanged();
    emit seriesChanged();
    shadeRoads();
    if (inFront()) {
        m_fleet.setShownBy(this, live());
        playhead()->setLeastLength(m_second.span().seconds());
        if (different && live()) {
            playhead()->toEnd();
        }
        seekGhosts();
    }
}

void ReviewWorkspace::seekGhosts()
{
    if (inFront()) {
        m_second.seek(playhead()->t() - m_reviewed.shiftS());
    }
}

void ReviewWorkspace::lookClosely(Vec2 spot)
{
    // Twice as close as a street is shown, since a lane error is a matter of a metre or two.
    Camera& camera = *m_scene.camera();
    camera.show(Box::around(spot, 0));
    camera.zoomAt(camera.view().sizePx * 0.5, 2);
    camera.track(spot);
}

void ReviewWorkspace::shadeRoads()
{
    const bool measured = hasRun() && m_reviewed.first->reviewed;
    m_shades = measured ? heatShades(m_reviewed.first->report, m_closeUp, m_shades) : nullptr;
    emit mapContentChanged();
}

void ReviewWorkspace::setHeat(bool heat)
{
    m_heat = heat;
    emit heatChanged();
    emit mapContentChanged();
}

void ReviewWorkspace::chooseIncident(const Incident& incident)
{
    // The list that holds it may change as the vehicle is chosen.
    Incident chosen = incident;
    showMoment(chosen.vehicle, chosen.t, chosen.pos);
    m_incident = std::move(chosen);
    emit choiceChanged();
}

void ReviewWorkspace::showMoment(VehicleId vehicle, double t, Vec3 pos)
{
    chooseVehicle(vehicle);
    playhead()->seek(t);
    lookClosely(pos.xy());
    m_scene.setFollowing(static_cast<bool>(vehicle));
    emit m_scene.momentChosen(false);
}

void ReviewWorkspace::jumpToIncident()
{
    if (const Incident* chosen = m_lists.chosenIncident()) {
        playhead()->play(0);
        playhead()->seek(chosen->worstT);
        m_scene.setFollowing(true);
        emit m_scene.momentChosen(true);
    }
}

void ReviewWorkspace::lineUpLogs()
{
    m_document.apply(tr("Line up logs"),
                     [](Project& project, const Bake&) { project.settings["log.align"] = "auto"; });
}

std::span<const Jolt> ReviewWorkspace::jolts() const
{
    const RunSeries* series = m_comfort ? m_series.first(m_reviewed) : nullptr;
    return series != nullptr ? series->comfort.jolts() : std::span<const Jolt>();
}

void ReviewWorkspace::chooseVehicle(VehicleId vehicle)
{
    setVehicle(vehicle);
    if (inFront()) {
        m_scene.setFollowing(false);
        m_scene.selection().select(m_reviewed.vehicle ? Subject(m_reviewed.vehicle) : Subject());
    }
}

void ReviewWorkspace::takeSelection()
{
    if (inFront() && m_scene.vehicle() != m_reviewed.vehicle) {
        setVehicle(m_scene.vehicle());
    }
}

void ReviewWorkspace::setVehicle(VehicleId vehicle)
{
    const bool known = m_reviewed.first && m_reviewed.first->report.facts.names.contains(vehicle);
    const VehicleId chosen = known ? vehicle : VehicleId();
    m_incident.reset();
    if (std::exchange(m_reviewed.vehicle, chosen) != chosen) {
        m_series.restart(m_reviewed);
    }
    emit choiceChanged();
}

void ReviewWorkspace::followVehicle(int index)
{
    const VehicleId vehicle(static_cast<std::size_t>(index));
    chooseVehicle(vehicle);
    if (!m_reviewed.vehicle) {
        return;
    }
    const StateStrips& strips = m_reviewed.first->report.strips;
    if (const Sample* there = m_scene.frame().find(vehicle)) {
        lookClosely(there->pos.xy());
    } else if (strips.contains(vehicle) && !strips[vehicle].empty()) {
        playhead()->seek(strips[vehicle].front().span.fromT);
    }
    m_scene.setFollowing(true);
}

std::optional<Whereabouts> ReviewWorkspace::whereabouts() const
{
    const Sample* vehicle = inFront() ? m_scene.frame().find(m_reviewed.vehicle) : nullptr;
    if (vehicle == nullptr) {
        return std::nullopt;
    }
    if (m_scene.playhead()->live()) {
        return Whereabouts{*vehicle, LaneGauge(m_fleet.town()->graph()).read(*vehicle)};
    }
    const std::optional<Whereabouts>& watched = firstSource().moment().watched;
    return watched && watched->sample.vehicle == m_reviewed.vehicle ? watched : std::nullopt;
}

} // namespace kerbside::editor
